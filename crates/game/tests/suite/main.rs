//! Sessions in a browser that is only pretended.
#![cfg(test)]

mod common;
mod drafts;
mod drills;
mod goes;
mod play;
mod release;
mod review;
mod saves;
mod variants;
