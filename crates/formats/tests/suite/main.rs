//! Reading and writing, through the public interface.
#![cfg(test)]

mod clues;
mod common;
mod corpus;
mod grids;
mod json;
mod programs;
mod reading;
mod writing;
