//! The parts that documents are made of.
//!
//! A `refusal` stands in the place of any result, and `about` puts the puzzle before either. The
//! others build on each other: `mark`, `names`, `clues`, `proof`, `step`, `known_singles`, a list of
//! `steps`, and the moves that such a list has `set_aside`.

mod about;
mod clues;
mod known_singles;
mod mark;
mod names;
mod proof;
mod refusal;
mod set_aside;
mod step;
mod steps;

use std::fmt::Display;

use hanbeon_sudoku::Technique;
use serde::Serializer;

pub use about::{About, puzzle_line};
pub use clues::{ClueJson, EquationJson};
pub use known_singles::KnownSingles;
pub use mark::{Triple, read_mark};
pub use proof::{ProofJson, SumJson};
pub use refusal::{NO_PUZZLE, Refusal, RefusalKind};
pub use set_aside::SetAside;
pub use step::StepJson;
pub use steps::Steps;

pub(crate) use about::{as_puzzle, read_puzzle};
pub(crate) use mark::{read_marks, triple, triples};
pub(crate) use names::look_up;

/// Writes a grid as its line, and a level, technique or variant as its id.
pub(crate) fn as_text<S: Serializer>(value: &impl Display, out: S) -> Result<S::Ok, S::Error> {
    out.collect_str(value)
}

/// [`as_text`] for a key that may have no value.
pub(crate) fn as_optional_text<S: Serializer>(
    value: &Option<impl Display>,
    out: S,
) -> Result<S::Ok, S::Error> {
    match value {
        Some(value) => out.collect_str(value),
        None => out.serialize_none(),
    }
}

pub(crate) fn as_ids<S: Serializer>(techniques: &[Technique], out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(techniques.iter().map(|technique| technique.id()))
}
