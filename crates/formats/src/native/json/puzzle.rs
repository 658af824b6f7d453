//! One puzzle of a JSON value: its cells, and the rules that were stated for it.

use hanbeon_sudoku::{Geometry, Grid, Layout, Setup};
use serde_json::{Map, Value};

use super::cell_list;
use super::fault::{bad, no_puzzle, quoted};
use super::rules::StatedRules;
use super::value::{number, numbers, text};
use crate::cells;
use crate::cells::symbols::read_cells;
use crate::model::error::{BadPuzzle, Cause};
use crate::model::record::Content;

/// Cells that were found in a JSON value. In each method, `fallback` has the rules to use if the
/// JSON states none.
#[derive(Debug)]
pub(crate) struct JsonPuzzle<'a> {
    pub(super) key: &'a str,
    /// Null for an empty grid.
    pub(super) cells: &'a Value,
    /// The object with that key, unless the cells are an item of a list.
    pub(super) object: Option<&'a Map<String, Value>>,
    pub(super) stated: StatedRules<'a>,
}

impl JsonPuzzle<'_> {
    /// The cells as text for the general reader, since a string may hold a puzzle in any format.
    /// `None` if only [`Self::read`] can read them.
    pub(crate) fn embedded_text(&self) -> Option<String> {
        match self.cells {
            _ if self.key == "givens" => None,
            Value::String(text) => Some(text.clone()),
            list @ Value::Array(_) if text(list).is_some() => Some(list.to_string()),
            _ => None,
        }
    }

    /// Whether the embedded text is meant as one puzzle, so that it gets one fault at most.
    pub(crate) fn is_single(&self) -> bool {
        !self.key.ends_with('s')
    }

    /// The rules to read the embedded text with, or `None` if its cells may show them.
    pub(crate) fn geometry(
        &self,
        fallback: Option<&Geometry>,
    ) -> Result<Option<Geometry>, BadPuzzle> {
        let cells = text(self.cells).unwrap_or_default();
        let shown = size_of(&cells);
        let is_small =
            matches!(shown, Some(4 | 6)) && cells::words(&cells).map(str::len).sum::<usize>() <= 36;
        if !self.stated.has_rules() && fallback.is_none() && !is_small {
            return Ok(None);
        }
        let size = self.field("size").and_then(number).filter(|&size| Some(size) == shown);
        let size = self.stated.size.or(size).or(self.fallback_size(fallback)).or(shown);
        self.stated.geometry(size.unwrap_or(9), fallback).map(Some)
    }

    pub(crate) fn read(&self, fallback: Option<&Geometry>) -> Result<Setup, BadPuzzle> {
        let is_placed = cell_list::is_list(self.cells);
        let givens = text(self.cells).or(is_placed.then(String::new));
        let givens =
            givens.ok_or_else(|| bad(&quoted(self.key), "a string or a list of numbers"))?;
        let size = match self
            .field("size")
            .filter(|size| self.key == "givens" || number(size) >= Some(4))
        {
            Some(size) => number(size).ok_or_else(|| bad("`size`", "a whole number"))?,
            None => {
                self.stated.size.or(size_of(&givens)).or(self.fallback_size(fallback)).unwrap_or(9)
            }
        };
        let geometry = self.stated.geometry(size, fallback)?;
        let Layout { cages, clues, .. } = geometry.layout();
        let has_clues = self.field("cages").is_some() || !cages.is_empty() || !clues.is_empty();
        if self.cells.is_null() && !has_clues {
            return Err(no_puzzle());
        }
        self.with_removed(match self.cells {
            Value::Null => Grid::empty(&geometry).into(),
            list if is_placed => read_cells(&geometry, &cell_list::text(list, size)?)?,
            _ => read_cells(&geometry, &with_usual_blanks(&givens, size))?,
        })
    }

    /// [`Self::read`], with any notes of the cells.
    pub(crate) fn content(&self, fallback: Option<&Geometry>) -> Result<Content, BadPuzzle> {
        let setup = self.read(fallback)?;
        let notes = cell_list::notes(self.cells, setup.givens.geometry());
        Ok(Content::noted(setup, notes))
    }

    /// Applies the object's `removed` to a puzzle from its embedded text, and checks its rules.
    pub(crate) fn complete(&self, content: Content) -> Result<Content, Cause> {
        if !self.stated.has_rules() && self.field("removed").is_none() {
            return Ok(content);
        }
        let Ok(setup) = content.setup() else { return Ok(content) };
        // A link has rules of its own.
        let layout = setup.givens.geometry().layout();
        let stated = self.stated.geometry(layout.size, Some(setup.givens.geometry()))?;
        let Layout { rules, clues, .. } = stated.layout();
        let lacks_clues = !clues.is_empty() && *clues != layout.clues;
        if lacks_clues || rules.iter().any(|rule| !layout.has(*rule)) {
            return Err(bad(&quoted(self.key), "in agreement with the other rules").into());
        }
        Ok(self.with_removed(setup)?.into())
    }

    fn with_removed(&self, mut setup: Setup) -> Result<Setup, BadPuzzle> {
        let geometry = setup.givens.geometry();
        let mark = |triple| match numbers(triple)?[..] {
            [row, column, digit] => geometry.mark(row, column, digit),
            _ => None,
        };
        // Other programs use the word for the number of cells that their generator emptied.
        let is_meant = |list: &&Value| self.key == "givens" || list[0].get(2).is_some();
        let Some(list) = self.field("removed").filter(is_meant) else { return Ok(setup) };
        let removed: Option<Vec<_>> =
            list.as_array().and_then(|all| all.iter().map(mark).collect());
        let fault = || bad("`removed`", "a list of [row, column, digit] on the grid");
        setup.removed.extend(removed.ok_or_else(fault)?);
        Ok(setup)
    }

    fn field(&self, key: &str) -> Option<&Value> {
        self.object?.get(key).filter(|value| !value.is_null())
    }

    fn fallback_size(&self, fallback: Option<&Geometry>) -> Option<usize> {
        fallback.filter(|_| !self.stated.has_rules()).map(Geometry::size)
    }
}

/// The size that the number of cells shows.
fn size_of(givens: &str) -> Option<usize> {
    let words = cells::words(givens).count();
    let symbols = cells::words(givens).flat_map(str::chars).filter(|&symbol| symbol != '+').count();
    let is_grid = |count: &usize| *count >= 16 && count.isqrt().pow(2) == *count;
    match symbols {
        81 | 729 => Some(9),
        _ if words >= 4 && words * words == symbols => Some(words),
        _ => [words, symbols].into_iter().find(is_grid).map(usize::isqrt),
    }
}

/// With `.` for the blanks that [`read_cells`] does not know: `-1`, `NaN` and `?`.
fn with_usual_blanks(givens: &str, size: usize) -> String {
    // Beside other blanks, `?` is an illegible digit, and `-1` shows that 0 is one.
    let words: Vec<_> = cells::words(givens).collect();
    let is_blank = |word: &str| {
        cells::is_no_value(word)
            || word == "-1" && !words.iter().any(|word| matches!(*word, "0" | "."))
    };
    match words.len() == size * size && words.iter().any(|word| is_blank(word)) {
        true => words
            .iter()
            .map(|word| if is_blank(word) { "." } else { word })
            .collect::<Vec<_>>()
            .join(" "),
        false if givens.contains(['.', '0']) => givens.to_owned(),
        false => givens.replace('?', "."),
    }
}
