//! Exact hitting games, and the one argument behind every solving technique.
//!
//! A [`Game`] is a finite set of marks and a family of units, each a subset of the marks. A puzzle
//! is a [`MarkSet`]: the marks that are still live. A set is solved when it meets every
//! exactly-one unit in one mark and every at-most-one unit in no more than one.
//!
//! ```
//! use hanbeon_hitting::{Conclusion, Game, Mark, Proof, Rule};
//!
//! // One of a and b, one of b and c, and not both a and c.
//! let [a, b, c] = [0, 1, 2].map(Mark::new);
//! let mut game = Game::new(3);
//! let left = game.add_unit(Rule::ExactlyOne, [a, b])?;
//! let right = game.add_unit(Rule::ExactlyOne, [b, c])?;
//! let ends = game.add_unit(Rule::AtMostOne, [a, c])?;
//!
//! let puzzle = game.all_marks();
//! assert!(game.is_well_made(&puzzle));
//! Proof::new([left, right], [ends]).check(&game, &puzzle, Conclusion::Place(b))?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Each module imports only from those above it.
mod bits;
mod budget;

mod marks;

mod game;

mod check;
#[doc(hidden)]
pub mod encode;
mod solve;

mod argue;

#[doc(hidden)]
pub mod count;
#[doc(hidden)]
pub mod discover;
mod strategy;

#[doc(hidden)]
pub use argue::Refutation;
pub use argue::{Deduction, Method, Move, Search};
pub use budget::{Budget, GaveUp};
pub use check::{Count, Proof, Refusal};
pub use game::{Game, Rule, Unit, UnknownMark};
pub use marks::{Conclusion, Mark, MarkSet};
pub use solve::backtrack::Solutions;
#[doc(hidden)]
pub use solve::learn;
pub use strategy::{Law, Violation};
