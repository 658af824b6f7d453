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

// Each module imports only from those in the groups above it. A folder that adds methods to
// `Position` does so in one block.
mod model;
mod random;

mod canonical;
mod compile;
mod narrow;

mod solve;
mod step;

pub mod patterns;
mod proof;

mod prove;
mod techniques;

mod discover;
mod generate;
mod rating;
mod teach;

mod inspect;

#[cfg(test)]
mod primitive_tests;

pub use compile::Unit;
pub use generate::{BadDesign, BadPracticeId, BadPuzzleId, Design, PracticeId, PuzzleId};
pub use hanbeon_hitting as hitting;
pub use hanbeon_hitting::{Budget, GaveUp};
pub use model::{
    BadLayout, BadLine, BadMove, Balance, Cage, Cell, Clash, Clue, ClueFault, ClueKind, Digit,
    Digits, Geometry, Grid, Layout, Mark, Position, Preface, Rule, Setup, Symbols, Symmetry,
    UnknownId, Variant, Zone, ZoneKind,
};
pub use proof::{BadStep, ClueName, ClueProof, Proof, Rejection, SumProof};
pub use rating::{Rating, Unrated};
pub use solve::{Flaw, Puzzle};
pub use step::{Level, Pattern, Step, StrongLink, Technique};
pub use teach::{Effort, Grade, Reason};

/// What Hanbeon's own crates read of a rule, to draw and word it. It promises nothing: any release
/// may change or remove it.
#[doc(hidden)]
pub mod rules {
    pub use crate::model::{
        AsDrawn, ClueDefinition, Constraint, Definition, Drawing, Ends, Figure, Form, Frame, Hue,
        Look, Marking, Naming, Part, Primitives, Shape, Source, Stroke, Value, Words, Zones,
        fill_in,
    };
    pub use crate::narrow::Equation;
    pub use crate::step::{Fitting, Narrowing, Partner, Trial, Turn};
}

/// What `hanbeon-api` and the studio tell a setter. It promises nothing, like [`rules`].
#[doc(hidden)]
pub mod setting {
    pub use crate::inspect::{Contradiction, Inspector, Reach, Suspect};
    pub use crate::model::Element;
    pub use crate::solve::Census;
}

/// What `prove` and the workbench make of a person's truths and links. It promises nothing, like
/// [`rules`].
#[doc(hidden)]
pub mod proving {
    pub use crate::prove::{BadPremises, Claim, Finding, Findings, Premises};
}

/// The shapes of proofs, for `hanbeon-api` and the learning pages. It promises nothing, like [`rules`].
#[doc(hidden)]
pub mod discovery {
    pub use hanbeon_hitting::discover::*;

    pub use crate::discover::{named_shapes, named_shapes_along, solved_marks, techniques_with};
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/theory.md")]
struct Theory;
