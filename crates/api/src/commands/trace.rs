//! `trace`.

use hanbeon_sudoku::{Level, Position, Setup, Step, Technique};
use serde::Serialize;

use super::explain::{Explanation, explain};
use crate::json::{Refusal, Triple, as_text, triples};
use crate::options::{Options, Style};

/// The result of [`trace`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Trace {
    /// The level of the hardest step; extreme if the steps get stuck.
    #[serde(serialize_with = "as_text")]
    pub level: Level,
    /// Whether the steps fill the grid.
    pub solved: bool,
    /// The steps, in order.
    pub steps: Vec<TracedStep>,
}

/// A step of a [`Trace`], and the position before it. Cells go in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TracedStep {
    /// The technique.
    #[serde(serialize_with = "as_text")]
    pub technique: Technique,
    /// The marks that are shown to be true.
    pub place: Vec<Triple>,
    /// The marks that are shown to be false, besides those that a placed digit rules out.
    pub eliminate: Vec<Triple>,
    /// The digit of each cell, or 0.
    pub digits: Vec<u8>,
    /// The candidates of each cell, in which bit 0 is the digit 1. A filled cell has none.
    pub candidates: Vec<u16>,
}

impl TracedStep {
    fn new(before: &Position, step: &Step) -> Self {
        let geometry = before.geometry();
        let digit = |cell| before.digit(cell).map_or(0, |digit| digit.value() as u8);
        let bits =
            |cell| before.candidates(cell).iter().map(|it| 1 << (it.value() - 1)).sum::<u16>();
        Self {
            technique: step.technique(),
            place: triples(geometry, step.placements()),
            eliminate: triples(geometry, step.eliminations()),
            digits: geometry.cells().map(digit).collect(),
            candidates: geometry.cells().map(bits).collect(),
        }
    }
}

/// The steps of [`explain`] without sentences or proofs, each with the position before it.
pub fn trace(setup: &Setup, options: &Options) -> Result<Trace, Refusal> {
    let options = Options { style: Style::Words, ..options.clone() };
    let Explanation { level, solved, steps, .. } = explain(setup, &options)?;
    Ok(Trace { level, solved, steps: steps.map(TracedStep::new).collect() })
}
