//! The puzzles in the bytes of a call, each with its place.

use hanbeon_api::NO_PUZZLE;
use hanbeon_formats::{Options, Record};
use hanbeon_sudoku::Setup;

use crate::call::Call;
use crate::failure::{Failure, Place};
use crate::puzzle::Handover;

/// A puzzle that could be read.
#[derive(Debug)]
pub struct Found {
    /// Where it starts.
    pub place: Place,
    /// The puzzle.
    pub setup: Setup,
    record: Record,
}

/// What stands in the place of a puzzle.
#[derive(Debug)]
pub struct Fault {
    /// Where it is.
    pub place: Place,
    /// What is wrong there.
    pub cause: String,
}

/// Each input gives at least one item. For an array of inputs, `extra` lists their lengths.
pub fn puzzles<'a>(
    call: &'a Call,
    options: &'a Options,
) -> impl Iterator<Item = Result<Found, Fault>> {
    let mut rest = &call.bytes[..];
    let inputs = match call.extra.as_array() {
        None => vec![(None, rest)],
        Some(lengths) => {
            let parts = lengths.iter().map(|length| rest.split_off(..length.as_u64()? as usize));
            (0..).map(Some).zip(parts.flatten()).collect()
        }
    };
    inputs.into_iter().flat_map(move |(index, bytes)| {
        let fault = move |line, cause: String| Fault { place: Place { index, line }, cause };
        let mut items = options.read(bytes).map(move |record| {
            let record = record.map_err(|error| fault(1, error.to_string()))?;
            let setup = record.setup().map_err(|bad| fault(bad.line, reworded(bad.cause)))?;
            Ok(Found { place: Place { index, line: record.line() }, setup, record })
        });
        let first = items.next().unwrap_or_else(|| Err(fault(1, NO_PUZZLE.to_owned())));
        std::iter::once(first).chain(items)
    })
}

/// The reader's advice names the command line's flags, which are the options of `read` here.
fn reworded(cause: impl ToString) -> String {
    let cause = cause.to_string();
    let parts = cause.split('`').map(|part| match part.split_once(' ') {
        Some(("--variant", id)) => format!("read(input, {{ variant: {id:?} }})"),
        Some(("--column", number)) => format!("read(input, {{ column: {number} }})"),
        _ => part.to_owned(),
    });
    Vec::from_iter(parts).join("`")
}

impl Found {
    /// What `convert` says about a puzzle that it writes all the same.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        let doubts = self.record.doubts();
        let left_out = || "its drawings are left out, and may carry further rules".to_owned();
        let note = doubts.note(false).or_else(|| doubts.has_drawings.then(left_out));
        let clash = self.setup.position().err().map(|clash| clash.to_string());
        self.record.account().chain(note).chain(clash)
    }

    /// For a call that takes one puzzle, and passes it to another module.
    pub fn handover(&self) -> Handover {
        Handover::new(&self.record, &self.setup)
    }
}

impl From<Fault> for Failure {
    fn from(Fault { place, cause }: Fault) -> Self {
        Self::invalid(cause).at(place)
    }
}
