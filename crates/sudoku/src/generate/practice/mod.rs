//! Numbered puzzles that need one technique.
//!
//! An `id` gets its puzzle from a random `search`. For a rare technique it takes one from
//! `seeds.txt`, which the slower `climb` found, and disguises it by a `symmetry`.

mod climb;
mod id;
mod search;
mod symmetry;

pub use id::{BadPracticeId, PracticeId};
