//! `draw`.

use hanbeon_present::Picture;
use hanbeon_sudoku::{Position, Setup, Step};
use serde::Serialize;

use super::hint::{Hint, hint};
use super::mistakes::sift;
use crate::json::{Refusal, Steps, read_marks};
use crate::options::Options;

/// What [`draw`] shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Subject {
    /// The position as it stands, with any number of solutions.
    #[default]
    Position,
    /// What [`hint`] says: a board for each of its steps, or the mistakes.
    Hint,
    /// The step of [`explain`](crate::explain) with this number, from 1.
    Step(usize),
}

/// The result of [`draw`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Drawing {
    /// For `hanbeon-packs` to paint as SVG or PNG. It is not in the JSON.
    #[serde(skip)]
    pub picture: Picture,
    /// The hint, or the one step. For a position it is empty.
    #[serde(flatten)]
    pub hint: Hint,
}

/// A picture of a position or a step, with all candidates if [`Options::candidates`] is set.
pub fn draw(setup: &Setup, subject: Subject, options: &Options) -> Result<Drawing, Refusal> {
    let mut picture = Picture::new(options.voice, options.candidates);
    let mut shown = Hint { mistakes: Vec::new(), steps: None, text: None };
    match subject {
        Subject::Position => picture.add_position(&setup.position()?),
        Subject::Step(number) => {
            let (position, step) = nth_step(&setup.position()?, number, options)?;
            picture.add_step(&position, &step, Some(number));
            shown.steps = Some(Steps::in_sequence(&position, vec![step], options.voice));
        }
        Subject::Hint => {
            shown = hint(setup, options)?;
            match shown.steps.as_ref().filter(|steps| !steps.is_empty()) {
                Some(steps) => picture.add_steps(steps.start(), steps),
                None => {
                    let marks = read_marks(setup.givens.geometry(), &shown.mistakes)?;
                    let (right, _) = sift(setup, options)?;
                    let remark = shown.text.as_deref().unwrap_or_default();
                    picture.add_mistakes(&right, &setup.grid(), &marks, remark);
                }
            }
        }
    }
    Ok(Drawing { picture, hint: shown })
}

/// The step with this number, and the position before it. No later step is searched for.
fn nth_step(
    start: &Position,
    number: usize,
    options: &Options,
) -> Result<(Position, Step), Refusal> {
    options.search(start, Position::solve)??;
    let most = if number == 0 { usize::MAX } else { number };
    let mut steps: Vec<Step> =
        options.search(start, |start| start.explain().take(most).collect())?;
    let count = steps.len();
    let step = steps.pop().filter(|_| count == number).ok_or_else(|| {
        Refusal::invalid(match count {
            0 => format!("there is no step {number}: the explanation has none"),
            _ => format!("there is no step {number}: the explanation has the steps 1 to {count}"),
        })
    })?;
    let mut position = start.clone();
    steps.iter().for_each(|step| position.apply(step));
    Ok((position, step))
}
