//! The steps of a result.

use std::ops::Deref;
use std::sync::Arc;

use hanbeon_present::Voice;
use hanbeon_sudoku::{Position, Step};
use serde::ser::SerializeSeq;
use serde::{Serialize, Serializer};

use super::known_singles::KnownSingles;
use super::step::StepJson;

/// A slice of [`Step`]s that knows where they start. It serializes as a list of [`StepJson`], whose
/// proofs and sentences are made only then, so a caller who draws or counts steps pays for neither.
#[derive(Clone, Debug)]
pub struct Steps {
    start: Position,
    steps: Vec<Step>,
    /// Whether each step follows on the one before. If not, all are found in `start`.
    is_sequence: bool,
    voice: Voice,
    known: Option<Arc<KnownSingles>>,
}

impl Steps {
    pub(crate) fn in_sequence(start: &Position, steps: Vec<Step>, voice: Voice) -> Self {
        Self { start: start.clone(), steps, is_sequence: true, voice, known: None }
    }

    pub(crate) fn side_by_side(start: &Position, steps: Vec<Step>, voice: Voice) -> Self {
        Self { start: start.clone(), steps, is_sequence: false, voice, known: None }
    }

    /// The position before the first step.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The voice that the steps are worded in.
    pub fn voice(&self) -> Voice {
        self.voice
    }

    /// From now on it writes singles from `known`, which only `serde_json` understands. This is for
    /// the command line, and promises nothing.
    #[doc(hidden)]
    pub fn recall(&mut self, known: Arc<KnownSingles>) {
        self.known = Some(known);
    }

    /// What `visit` makes of each step, in the position that the step was found in.
    pub fn map<T>(&self, mut visit: impl FnMut(&Position, &Step) -> T) -> impl Iterator<Item = T> {
        let mut position = self.start.clone();
        self.steps.iter().map(move |step| {
            let made = visit(&position, step);
            if self.is_sequence {
                position.apply(step);
            }
            made
        })
    }
}

impl Deref for Steps {
    type Target = [Step];

    fn deref(&self) -> &[Step] {
        &self.steps
    }
}

impl Serialize for Steps {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let (mut list, voice) = (out.serialize_seq(Some(self.len()))?, self.voice);
        let write = |position: &Position, step: &Step| {
            let known = self.known.as_ref().and_then(|known| known.json(position, step, voice));
            match known {
                Some(json) => list.serialize_element(json),
                None => list.serialize_element(&StepJson::new(position, step, voice)),
            }
        };
        self.map(write).try_for_each(|written| written)?;
        list.end()
    }
}
