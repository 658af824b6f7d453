//! Solving by search, with no regard for how a person would.
//!
//! `solutions` sends classic grids to `hanbeon-solver` and all others to clause learning. A
//! `puzzle` is givens that were found to have one solution.

mod puzzle;
mod solutions;

pub use puzzle::Puzzle;
pub use solutions::Flaw;
