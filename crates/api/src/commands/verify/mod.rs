//! `verify`: replays what a document has `stated`, and words its faults in `messages`.

mod messages;
mod stated;

use std::fmt;

use hanbeon_sudoku::proving::{Claim, Premises};
use hanbeon_sudoku::{BadStep, Mark, Position, Proof, Unit};
use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::json::{Refusal, SetAside, Triple, read_marks, read_puzzle, triples};
use crate::options::Options;
pub(super) use messages::counted;

/// The result of [`verify`]. It displays as one line.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Verdict {
    /// The puzzle, as the document gave it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<Value>,
    /// Whether every step is proved, and the steps go far enough.
    pub valid: bool,
    /// How many steps were accepted.
    pub checked: usize,
    /// The numbers, from 1, of the accepted steps that assume one solution.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub uniqueness_steps: Vec<usize>,
    /// The numbers of the accepted steps by the rule of 45.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub sum_steps: Vec<usize>,
    /// The number of the step that was turned down.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bad_step: Option<usize>,
    /// If its conclusion does not follow: a mark for each truth, and then for each cell of its clues,
    /// that can stand beside the opposite.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counterexample: Option<Vec<Triple>>,
    /// What is wrong, unless the document is valid.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
}

/// Replays the JSON of a result with steps, in its [`About`](crate::About) form. Only the proof
/// checks run, and no finder. They have fixed bounds, so a budget plays no part in the verdict.
pub fn verify(json: &[u8], options: &Options) -> Verdict {
    let mut verdict = Verdict::default();
    verdict.message = verdict.replay(json, options).err();
    verdict.valid = verdict.message.is_none();
    verdict
}

impl Verdict {
    fn replay(&mut self, json: &[u8], options: &Options) -> Result<(), String> {
        let explanation: stated::Explanation = serde_json::from_slice(json)
            .map_err(|error| messages::bad_json(&error, options.lines_before))?;
        self.puzzle = explanation.puzzle;
        let steps = explanation.steps.ok_or_else(|| match explanation.message {
            Some(message) => format!("there are no steps, only the message {message:?}"),
            None => "there are no `steps`".to_owned(),
        })?;
        // What follows from fewer moves follows from all, but a full grid would prove less.
        let set_aside = explanation.set_aside.filter(|_| options.partial);
        let puzzle = self.puzzle.as_ref().ok_or("there is no `puzzle`")?;
        let mut position = start(puzzle, set_aside.as_ref())
            .map_err(|cause| format!("the puzzle cannot be used: {cause}"))?;
        for (number, step) in (1..).zip(steps) {
            self.accept(number, step, &mut position, set_aside.is_some()).map_err(|cause| {
                self.bad_step = Some(number);
                format!("step {number}: {cause}")
            })?;
        }
        let empty = position.geometry().cells().filter(|&cell| position.digit(cell).is_none());
        match empty.count() {
            0 if !position.is_solved() => {
                let rule = if position.geometry().has_clues() { "a clue" } else { "a cage's sum" };
                Err(format!("the full grid breaks {rule}"))
            }
            1.. if options.partial => Ok(()),
            0 => Ok(()),
            empty => Err(format!(
                "the steps stop short of the solution, with {} empty after {}",
                counted(empty, "cell"),
                counted(self.checked, "step")
            )),
        }
    }

    fn accept(
        &mut self,
        number: usize,
        raw: &RawValue,
        position: &mut Position,
        has_set_aside: bool,
    ) -> Result<(), Refusal> {
        let step: stated::StepJson = serde_json::from_str(raw.get())
            .map_err(|error| Refusal::invalid(messages::cause(&error)))?;
        let geometry = position.geometry().clone();
        let marks = |triples| read_marks(&geometry, triples);
        let proof = step.proof.read(&geometry)?;
        let rests_on_uniqueness = matches!(proof, Proof::Unique { .. });
        let refuse = |why| Err(Refusal::invalid(format!("the proof rests on uniqueness, {why}")));
        if rests_on_uniqueness && !step.assumes_unique {
            return refuse("but `assumes_unique` is not set");
        }
        if rests_on_uniqueness && has_set_aside {
            return refuse("which `set_aside` may undo");
        }
        let outcome = position.replay(&proof, &marks(&step.place)?, &marks(&step.eliminate)?);
        if let Err(fault) = outcome {
            let mut message = messages::bad_step(&geometry, &fault);
            if let Some((truths, choice)) = counterexample(position, &proof, &fault) {
                message += &messages::counterexample(&geometry, &truths, &choice);
                self.counterexample = Some(triples(&geometry, &choice));
            }
            return Err(Refusal::invalid(message));
        }
        self.checked = number;
        self.uniqueness_steps.extend(rests_on_uniqueness.then_some(number));
        self.sum_steps.extend(matches!(proof, Proof::Sum(_)).then_some(number));
        Ok(())
    }
}

/// What the proof has to meet, and the mark with which each of those can be met in spite of it.
fn counterexample(
    position: &Position,
    proof: &Proof,
    fault: &BadStep,
) -> Option<(Vec<Unit>, Vec<Mark>)> {
    let claim = match *fault {
        BadStep::Placement(mark, _) => Claim::Place(mark),
        BadStep::Elimination(mark, _) => Claim::Eliminate(mark),
        _ => return None,
    };
    let premises = Premises::of(position, proof)?;
    Some((premises.to_meet(position.geometry()), premises.counterexample(position, claim)?))
}

fn start(puzzle: &Value, set_aside: Option<&SetAside>) -> Result<Position, Refusal> {
    let mut setup = read_puzzle(puzzle)?;
    set_aside.iter().for_each(|moves| moves.take_from(&mut setup));
    Ok(setup.position()?)
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(message) = &self.message {
            return write!(f, "invalid: {message}");
        }
        write!(f, "valid: {}", counted(self.checked, "step"))?;
        for (numbers, kind) in [
            (&self.sum_steps, "by the rule of 45"),
            (&self.uniqueness_steps, "assuming that there is one solution"),
        ] {
            if !numbers.is_empty() {
                let numbers: Vec<_> = numbers.iter().map(usize::to_string).collect();
                write!(f, "; {kind}: {}", numbers.join(", "))?;
            }
        }
        Ok(())
    }
}
