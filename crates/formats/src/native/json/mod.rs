//! Puzzle JSON: one object with a size, rules, givens, and regions, cages or clues. Other
//! programs' objects are read as loose spellings of it.
//!
//! `search` finds each `puzzle` in a value, with the `rules` that the keys around it state. They
//! rest on `vocabulary` (names of rules), `parts` (regions and cages), `clues`, `cell_list`,
//! `value` and `fault`.

mod cell_list;
mod clues;
mod fault;
mod parts;
pub(crate) mod puzzle;
mod rules;
pub(crate) mod search;
pub(crate) mod value;
pub(crate) mod vocabulary;

use hanbeon_sudoku::{Cage, Layout, Mark, Preface, Setup};
use serde_json::{Value, json};

use crate::cells::symbols::write_cells;
use crate::model::error::BadPuzzle;
use crate::native::rule_ids;
use fault::no_puzzle;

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
    match &search::puzzles(object)[..] {
        [Some(puzzle)] if object.is_object() => puzzle.read(None),
        _ => Err(no_puzzle()),
    }
}

/// The setup as an object that [`from_json`] takes back.
pub fn to_json(setup: &Setup) -> Value {
    let geometry = setup.givens.geometry();
    let layout @ Layout { size, regions, cages, preface, .. } = geometry.layout();
    let rules = rule_ids::of(layout);
    let mut object = json!({ "size": size, "rules": rules, "givens": write_cells(setup) });
    if !regions.is_empty() {
        object["regions"] = regions.as_str().into();
    }
    if !cages.is_empty() {
        let cage = |Cage { sum, cells }: &Cage| json!({ "sum": sum, "cells": cells });
        object["cages"] = cages.iter().map(cage).collect();
    }
    if !layout.clues.is_empty() {
        object["clues"] = layout.clues.iter().map(clues::write).collect();
    }
    let Preface { title, author, rules_text, .. } = preface;
    for (key, text) in [("title", title), ("author", author), ("rules_text", rules_text)] {
        if !text.is_empty() {
            object[key] = text.as_str().into();
        }
    }
    if !setup.removed.is_empty() {
        let triple = |&Mark { cell, digit }| {
            json!([geometry.row(cell), geometry.column(cell), digit.value()])
        };
        object["removed"] = setup.removed.iter().map(triple).collect();
    }
    object
}
