//! The key `puzzle`, which says what a result is about.

use hanbeon_sudoku::Setup;
use serde::{Serialize, Serializer};
use serde_json::Value;

use super::refusal::Refusal;

/// A result or a refusal, with `puzzle` as its first key: a line for a classic puzzle, and puzzle
/// JSON for any other. This is the form that the command line prints and [`verify`](crate::verify)
/// reads.
#[derive(Clone, Debug, Serialize)]
pub struct About<T> {
    puzzle: Value,
    #[serde(flatten)]
    result: T,
}

impl<T> About<T> {
    /// The result that a command gave for this setup.
    pub fn new(setup: &Setup, result: T) -> Self {
        Self { puzzle: puzzle(setup), result }
    }
}

fn puzzle(setup: &Setup) -> Value {
    match setup.givens.geometry().is_classic() {
        true => hanbeon_formats::to_line(setup).into(),
        false => hanbeon_formats::to_json(setup),
    }
}

/// Writes a setup in the form of `puzzle`.
pub(crate) fn as_puzzle<S: Serializer>(setup: &Setup, out: S) -> Result<S::Ok, S::Error> {
    puzzle(setup).serialize(out)
}

/// The value of `puzzle` as a line of text. This is for the command line, and promises nothing.
#[doc(hidden)]
pub fn puzzle_line(setup: &Setup) -> String {
    match puzzle(setup) {
        Value::String(line) => line,
        object => object.to_string(),
    }
}

/// Reads the value of `puzzle` back.
pub(crate) fn read_puzzle(puzzle: &Value) -> Result<Setup, Refusal> {
    let Value::String(line) = puzzle else {
        return hanbeon_formats::from_json(puzzle).map_err(Refusal::invalid);
    };
    let records: Vec<_> = hanbeon_formats::read(line.as_bytes()).take(2).collect();
    let [Ok(record)] = &records[..] else { return Err(Refusal::invalid("it is not one puzzle")) };
    record.setup().map_err(|fault| Refusal::invalid(fault.cause))
}
