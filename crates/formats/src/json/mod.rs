//! Puzzle JSON: one object with a size, rules, givens, and regions or cages.

mod held;
pub(crate) mod objects;
mod parts;
mod placed;
mod rules;
mod vocabulary;

use hanbeon_sudoku::{Cage, Layout, Mark, Setup};
use serde_json::{Value, json};

use crate::{BadPuzzle, write_cells};
pub(crate) use held::Held;

/// Reads one object of puzzle JSON. A key that names a rule is obeyed or refused, however it is
/// spelled. Other keys are passed over.
///
/// ```
/// let object = serde_json::json!({ "size": 4, "rules": ["boxes"], "givens": "12+3............." });
/// let setup = hanbeon_formats::from_json(&object)?;
/// assert_eq!((setup.givens.marks().count(), setup.entries.len()), (2, 1));
/// assert_eq!(hanbeon_formats::to_json(&setup), object);
/// # Ok::<(), hanbeon_formats::BadPuzzle>(())
/// ```
pub fn from_json(object: &Value) -> Result<Setup, BadPuzzle> {
    match &objects::puzzles(object)[..] {
        [Some(puzzle)] if object.is_object() => puzzle.read(None),
        _ => Err(no_puzzle()),
    }
}

/// The setup as an object that [`from_json`] takes back.
pub fn to_json(setup: &Setup) -> Value {
    let geometry = setup.givens.geometry();
    let Layout { size, rules, regions, cages, .. } = geometry.layout();
    let rules: Vec<_> = rules.iter().map(|rule| rule.id()).collect();
    let mut object = json!({ "size": size, "rules": rules, "givens": write_cells(setup) });
    if !regions.is_empty() {
        object["regions"] = regions.as_str().into();
    }
    if !cages.is_empty() {
        let cage = |Cage { sum, cells }: &Cage| json!({ "sum": sum, "cells": cells });
        object["cages"] = cages.iter().map(cage).collect();
    }
    if !setup.removed.is_empty() {
        let triple = |&Mark { cell, digit }| {
            json!([geometry.row(cell), geometry.column(cell), digit.value()])
        };
        object["removed"] = setup.removed.iter().map(triple).collect();
    }
    object
}

fn no_puzzle() -> BadPuzzle {
    bad("a puzzle", "an object with `givens` or `cages`")
}

fn bad(key: &str, expected: &'static str) -> BadPuzzle {
    BadPuzzle::Key { key: key.to_owned(), expected }
}

/// Spreadsheets and data frames write 9 as `"9"` or `9.0`.
fn number(value: &Value) -> Option<usize> {
    let text =
        value.as_str().map(str::to_owned).or_else(|| Some(value.as_number()?.to_string()))?;
    text.trim().strip_suffix(".0").unwrap_or(text.trim()).parse().ok()
}

fn numbers(list: &Value) -> Option<Vec<usize>> {
    list.as_array()?.iter().map(number).collect()
}

/// A string as it is, or the items of a list, or of a list of rows, with spaces between them.
fn text(value: &Value) -> Option<String> {
    let is_blank = |item: &Value| item.is_null() || item == "" || item == " ";
    let item = |item: &Value| if is_blank(item) { Some("0".to_owned()) } else { text(item) };
    match value {
        Value::Null => Some(String::new()),
        Value::String(text) => Some(text.replace(char::is_whitespace, " ")),
        Value::Number(number) => Some(number.to_string().trim_end_matches(".0").to_owned()),
        Value::Array(list) => Some(list.iter().map(item).collect::<Option<Vec<_>>>()?.join(" ")),
        _ => None,
    }
}
