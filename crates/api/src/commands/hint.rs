//! `hint`.

use hanbeon_present::{Voice, say};
use hanbeon_sudoku::{Mark, Position, Setup};
use serde::Serialize;

use super::mistakes::sift;
use crate::json::{Refusal, Steps, Triple, triples};
use crate::options::Options;

/// The result of [`hint`]: mistakes or steps, never both.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Hint {
    /// Wrong entries, then true digits that were removed from an empty cell.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub mistakes: Vec<Triple>,
    /// The way to the next digit. It is empty if the grid is full or no step was found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<Steps>,
    /// A line for each mistake, or why there is no step.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

impl Hint {
    /// The hint for a position that is known to hold no mistake, so that nothing has to be solved.
    /// It is for the game, and promises nothing.
    #[doc(hidden)]
    pub fn at(position: &Position, voice: Voice) -> Self {
        let steps = position.hint().unwrap_or_default();
        let text = steps.is_empty().then(|| match position.is_solved() {
            true => say!(voice, "The grid is full.", "모든 칸이 채워져 있습니다."),
            false => voice.stuck(),
        });
        Self { mistakes: Vec::new(), steps: Some(Steps::in_sequence(position, steps, voice)), text }
    }
}

/// The mistakes in a position, or if there are none, the way to the next digit.
pub fn hint(setup: &Setup, options: &Options) -> Result<Hint, Refusal> {
    let (position, mistakes) = sift(setup, options)?;
    let (geometry, voice) = (position.geometry(), options.voice);
    if mistakes.is_empty() {
        return options.search(&position, |position| Hint::at(position, voice));
    }
    let remark = |&mark: &Mark| match setup.entries.contains(&mark) {
        true => voice.wrong_entry(geometry, mark),
        false => voice.lost_digit(geometry, mark),
    };
    let text = mistakes.iter().map(remark).collect::<Vec<_>>().join("\n");
    Ok(Hint { mistakes: triples(geometry, &mistakes), steps: None, text: Some(text) })
}
