//! Sudoku as a person solves it: techniques with checked proofs, levels, hints, numbered puzzles.
//!
//! A [`Grid`] holds digits and a [`Setup`] adds a player's progress; neither is checked. A
//! [`Position`] has no clash and offers [`Step`]s. A [`Puzzle`] has exactly one solution.
//!
//! ```
//! use hanbeon_sudoku::{Level, PuzzleId};
//!
//! let puzzle = PuzzleId::new(Level::Hard, 4711)?.generate();
//! assert_eq!(puzzle.start().grade().level(), Level::Hard);
//!
//! let mut position = puzzle.start();
//! while let Some(step) = position.next_step() {
//!     step.check(&position)?;
//!     position.apply(&step);
//! }
//! assert_eq!(position.grid(), *puzzle.solution());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod balance;
mod board;
#[path = "model/cage.rs"]
mod cage;
mod cells;
mod deadly;
mod effort;
#[path = "teach/explanation.rs"]
mod explanation;
#[path = "teach/route_to.rs"]
mod follows;
#[path = "generate/numbered.rs"]
mod generate;
mod geometry;
#[path = "teach/grade.rs"]
mod grade;
mod grid;
#[path = "teach/hint.rs"]
mod hint;
mod layout;
#[path = "model/mark.rs"]
mod mark;
pub mod patterns;
mod position;
mod practice;
#[path = "proof/derive.rs"]
mod proof;
mod puzzle;
mod random;
mod replay;
mod route;
mod search;
mod shapes;
#[path = "step/pattern.rs"]
mod step;
mod sum_proof;
mod symbols;
mod technique;
mod techniques;
#[path = "compile/units.rs"]
mod units;
mod variant;
#[path = "teach/why.rs"]
mod why;

pub use balance::Balance;
pub use effort::Effort;
pub use generate::{BadPuzzleId, PuzzleId};
pub use geometry::{Geometry, Zone, ZoneKind};
pub use grade::Grade;
pub use grid::{BadLine, Clash, Grid};
pub use hanbeon_hitting as hitting;
pub use layout::{BadLayout, Cage, Layout, Rule};
pub use mark::{Cell, Digit, Digits, Mark};
pub use position::{Position, Setup};
pub use practice::{BadPracticeId, PracticeId};
pub use proof::{Proof, Rejection};
pub use puzzle::{Flaw, Puzzle};
pub use replay::BadStep;
pub use step::{Pattern, Step, StrongLink};
pub use sum_proof::SumProof;
pub use symbols::Symbols;
pub use technique::{Level, Technique, UnknownId};
pub use units::Unit;
pub use variant::Variant;
pub use why::Reason;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/theory.md")]
struct Theory;
