//! Sessions in a browser that is only pretended.
#![cfg(test)]

mod attempts;
mod clues;
mod combinations;
mod common;
mod drafts;
mod drills;
mod imports;
mod notes;
mod play;
mod release;
mod review;
mod saves;
mod screen;
mod symbols;
mod tools;
mod variants;
