//! `why`.

use hanbeon_present::Voice;
use hanbeon_sudoku::{Mark, Position, Reason, Setup};
use serde::Serialize;

use super::mistakes::sift;
use crate::json::{Refusal, SetAside, Steps, Triple, read_mark, triple};
use crate::options::Options;

/// The result of [`why`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Why {
    /// The mark that was asked about.
    pub mark: Triple,
    /// Whether the digit goes in the cell, or `None` if no argument was found.
    pub holds: Option<bool>,
    /// The mistakes, and any entry in the mark's own cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub set_aside: Option<SetAside>,
    /// The digit on the board that settles the question without a step.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub on_board: Option<Triple>,
    /// The argument.
    pub steps: Steps,
    /// Its outcome in words.
    pub text: String,
    /// Whether mistakes were set aside. This is not in the JSON.
    #[serde(skip)]
    pub has_mistakes: bool,
}

impl Why {
    /// The argument in a position that is known to hold no mistake, so that nothing has to be
    /// solved. It is for the game, and promises nothing.
    #[doc(hidden)]
    pub fn at(position: &Position, mark: Mark, voice: Voice) -> Self {
        let (geometry, reason) = (position.geometry(), position.why(mark));
        let (holds, text) = voice.verdict(position, mark, &reason);
        let (steps, on_board) = match reason {
            Reason::Steps(steps) => (steps, None),
            Reason::OnBoard(digit) => (Vec::new(), Some(triple(geometry, digit))),
            _ => (Vec::new(), None),
        };
        let (mark, steps) = (triple(geometry, mark), Steps::in_sequence(position, steps, voice));
        Self { mark, holds, set_aside: None, on_board, steps, text, has_mistakes: false }
    }
}

/// Argues for or against one digit in one cell.
pub fn why(setup: &Setup, mark: Triple, options: &Options) -> Result<Why, Refusal> {
    let mark = read_mark(setup.givens.geometry(), mark)?;
    // An entry is no argument for or against itself.
    let mut others = setup.clone();
    others.entries.retain(|entry| entry.cell != mark.cell);
    let (position, mistakes) = sift(&others, options)?;
    let why = options.search(&position, |position| Why::at(position, mark, options.voice))?;
    let set_aside = SetAside::between(setup, &position);
    Ok(Why { set_aside, has_mistakes: !mistakes.is_empty(), ..why })
}
