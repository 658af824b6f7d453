//! Solves 9x9 Sudoku and counts its solutions: one [`Puzzle`] soon, or a [`Batch`] fast.
//!
//! ```
//! use hanbeon_solver::{Outcome, Puzzle};
//!
//! let inkala =
//!     b"800000000003600000070090200050007000000045700000100030001000068008500010090000400";
//! let puzzle = Puzzle::from_digits(&inkala.map(|symbol| symbol - b'0'));
//! let Outcome::Unique(solution) = puzzle.solve() else { panic!("it has one solution") };
//! assert_eq!(solution[..9], [8, 1, 2, 7, 5, 3, 6, 4, 9]);
//! ```

#![deny(clippy::undocumented_unsafe_blocks)]

mod batch;
mod kernel;
mod lanes;
mod puzzle;
mod single;

pub use batch::{Batch, Outcome};
pub use puzzle::Puzzle;
#[doc(hidden)]
pub use {kernel::Tally, lanes::Spread, puzzle::Cells};
