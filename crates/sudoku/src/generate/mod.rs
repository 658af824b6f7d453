//! Making puzzles. A number gives the same puzzle in every release, so the results here are frozen.
//!
//! A `numbered` puzzle is made in two stages: `fill` a grid, with random `shapes` for regions or
//! cages, then `dig` givens out of it, or add those of a `hard_killer`. `dig_classic` is a faster `dig`.
//! An extreme one is kept if short `chains` finish it. `clues`
//! deals the variants that have those, `practice` makes puzzles that need one technique, and `design`
//! those whose givens are laid out to order.

mod chains;
mod clues;
mod design;
mod dig;
mod dig_classic;
mod fill;
mod hard_killer;
mod numbered;
mod practice;
mod shapes;

pub use design::{BadDesign, Design};
pub use numbered::{BadPuzzleId, PuzzleId};
pub use practice::{BadPracticeId, PracticeId};
