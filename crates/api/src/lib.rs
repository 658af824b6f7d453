//! Hanbeon's commands as functions. Each returns a typed document, which serializes to the JSON that
//! the command line prints, or a [`Refusal`].
//!
//! ```
//! use hanbeon_api::{About, Options};
//! use hanbeon_sudoku::{Level, PuzzleId, Setup};
//!
//! let setup = Setup::from(hanbeon_api::generate(PuzzleId::new(Level::Hard, 4711)?).givens);
//! let options = Options::default();
//! let explanation = hanbeon_api::explain(&setup, &options)?;
//! assert_eq!(explanation.level, Level::Hard);
//!
//! let json = serde_json::to_vec(&About::new(&setup, &explanation))?;
//! assert!(hanbeon_api::verify(&json, &options).valid);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Later releases add fields to the documents and to [`Options`], so all are `#[non_exhaustive]`.

// Each module imports only from those above it.
mod json;

mod options;

mod commands;

#[doc(hidden)]
pub use commands::series;
pub use commands::{
    Argument, BadLink, Candidates, Clashing, Consequences, Count, Discovery, Drawing, Elements,
    Example, Explanation, Generated, Grade, Hint, Inspection, Instances, Judgement, Judgements,
    Logic, Move, NoEstimate, ShapeJson, Solution, Standing, Subject, Trace, TracedStep, Verdict,
    Why, candidates, count, discover, draw, explain, generate, generate_designed, generate_needing,
    grade, hint, inspect, judge, prove, solve, solve_all, steps, trace, verify, why,
};
pub use json::{
    About, ClueJson, EquationJson, ProofJson, Refusal, RefusalKind, SetAside, StepJson, Steps,
    SumJson, Triple, read_mark,
};
#[doc(hidden)]
pub use json::{KnownSingles, NO_PUZZLE, puzzle_line};
pub use options::{Options, Style};

/// The parts of [`discover`], for the command line, which streams. They promise nothing.
#[doc(hidden)]
pub mod surveying {
    pub use crate::commands::discover::{example, remarks, walk};
}

/// Runs the examples of the library guide.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct Guide;
