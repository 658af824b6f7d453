//! One call, and its reply.

use hanbeon_api::{About, RefusalKind};
use hanbeon_sudoku::Setup;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::arguments::Arguments;
use crate::failure::Failure;
use crate::puzzle::{Handover, Input, plain};

/// The JSON of a result.
pub type Reply = Result<String, Failure>;

/// A function of the package, with its arguments.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Call {
    /// The function's name.
    pub name: String,
    /// Its options.
    pub options: Arguments,
    /// What it takes besides a puzzle and options.
    pub extra: Value,
    /// The bytes that follow the JSON of the call.
    #[serde(skip)]
    pub bytes: Vec<u8>,
    /// What the command line would say on standard error, beside its answer.
    #[serde(skip)]
    pub warnings: Vec<String>,
    /// Whether the answer shows the puzzle to have no solution, or several.
    #[serde(skip)]
    pub is_flawed: bool,
    /// Unparsed, so that the reader gets to word its faults.
    puzzle: Box<RawValue>,
    handover: Option<Handover>,
}

#[derive(Serialize)]
struct Noted<T> {
    #[serde(flatten)]
    result: T,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<String>,
}

impl Call {
    /// What the command line prints for a command on the call's puzzle. All options have to be
    /// taken by now.
    pub fn answer<T: Serialize>(
        mut self,
        command: impl FnOnce(&Setup, &mut Self) -> Result<T, Failure>,
    ) -> Reply {
        let Input { setup, doubts, warnings } = self.input()?;
        self.warnings = warnings;
        let result = command(&setup, &mut self).map_err(|mut failure| {
            let note = doubts.note(failure.code != RefusalKind::Undecided.id());
            failure.message.extend(note.map(|note| format!("; {note}")));
            failure
        })?;
        let (note, warnings) = (doubts.note(self.is_flawed), self.warnings);
        reply(&About::new(&setup, Noted { result, note, warnings }))
    }

    fn input(&mut self) -> Result<Input, Failure> {
        self.options.finish()?;
        let input = match self.handover.take() {
            Some(handover) => handover.open(),
            None => plain(self.puzzle.get()).map(Input::from),
        };
        input.ok_or_else(Failure::unread)
    }
}

/// A result that is about no one puzzle.
pub fn reply(result: &impl Serialize) -> Reply {
    Ok(serde_json::to_string(result).expect("documents have only text as keys"))
}
