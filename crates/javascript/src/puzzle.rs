//! How a puzzle reaches a module that has no reader for other programs' formats.

use hanbeon_formats::{Doubts, Record, from_json, read_cells, to_json};
use hanbeon_sudoku::{Geometry, Grid, Setup, Symbols};
use serde::{Deserialize, Serialize};
use serde_json::Value;

const SYMBOLS: [Symbols; 4] =
    [Symbols::Digits, Symbols::Letters, Symbols::Hexadecimal, Symbols::Numbers];

/// All that a call needs of a puzzle that the module `formats` has read.
#[derive(Debug, Serialize, Deserialize)]
pub struct Handover {
    puzzle: Value,
    /// Puzzle JSON is written in letters, but answers use the input's symbols.
    symbols: usize,
    has_drawings: bool,
    disagrees: bool,
    warnings: Vec<String>,
}

/// A puzzle, and what its reader has to say about it.
pub(crate) struct Input {
    pub(crate) setup: Setup,
    pub(crate) doubts: Doubts,
    pub(crate) warnings: Vec<String>,
}

impl Handover {
    pub(crate) fn new(record: &Record, setup: &Setup) -> Self {
        let Doubts { has_drawings, disagrees, .. } = record.doubts();
        let used = setup.givens.geometry().layout().symbols;
        let symbols = SYMBOLS.iter().position(|&each| each == used).unwrap_or_default();
        let warnings = record.account().collect();
        Self { puzzle: to_json(setup), symbols, has_drawings, disagrees, warnings }
    }

    pub(crate) fn open(self) -> Option<Input> {
        let Self { puzzle, symbols, has_drawings, disagrees, warnings } = self;
        let mut setup = from_json(&puzzle).ok()?;
        let mut layout = setup.givens.geometry().layout().clone();
        if std::mem::replace(&mut layout.symbols, SYMBOLS[symbols]) != SYMBOLS[symbols] {
            let mut givens = Grid::empty(&Geometry::new(layout).ok()?);
            setup.givens.marks().for_each(|mark| givens.set(mark.cell, Some(mark.digit)));
            setup.givens = givens;
        }
        let Input { setup, doubts, .. } = setup.into();
        Some(Input { setup, doubts: Doubts { has_drawings, disagrees, ..doubts }, warnings })
    }
}

impl From<Setup> for Input {
    fn from(setup: Setup) -> Self {
        let has_rules_text = !setup.givens.geometry().layout().preface.rules_text.is_empty();
        Self { setup, doubts: Doubts { has_rules_text, ..Doubts::default() }, warnings: Vec::new() }
    }
}

/// Reads only what can mean nothing else: 81 cells, puzzle JSON, or a result that holds either.
/// The whole reader takes the rest, and words every fault.
pub(crate) fn plain(json: &str) -> Option<Setup> {
    let puzzle = &serde_json::from_str(json).ok()?;
    match puzzle {
        Value::Object(_) => is_ours(puzzle).then(|| from_json(puzzle).ok())?,
        _ => read_cells(&Geometry::classic(), &line(puzzle)?).ok(),
    }
}

fn is_ours(object: &Value) -> bool {
    match (&object["givens"], &object["puzzle"]) {
        (Value::String(_), Value::Null) => true,
        (Value::Null, inner @ Value::Object(_)) => is_ours(inner),
        (Value::Null, cells) => line(cells).is_some(),
        _ => false,
    }
}

/// The cells of a string without separators, of 81 digits, or of nine rows of nine.
fn line(cells: &Value) -> Option<String> {
    fn digits(list: &Value, length: usize) -> Option<String> {
        let digit = |cell: &Value| char::from_digit(cell.as_u64()?.try_into().ok()?, 10);
        list.as_array().filter(|list| list.len() == length)?.iter().map(digit).collect()
    }
    match cells {
        Value::String(text) => {
            let is_plain = |byte| matches!(byte, b'0'..=b'9' | b'.' | b'+');
            let text = text.trim_ascii();
            (text.len() <= 2 * 81 && text.bytes().all(is_plain)).then(|| text.to_owned())
        }
        Value::Array(rows) if rows.len() == 9 => rows.iter().map(|row| digits(row, 9)).collect(),
        _ => digits(cells, 81),
    }
}
