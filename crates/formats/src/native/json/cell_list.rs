//! A list of cells that each state their place, as in a save of GNOME Sudoku.

use hanbeon_sudoku::{Geometry, Mark};
use serde_json::Value;

use super::fault::bad;
use super::value::{self, number, numbers, switch};
use crate::model::error::BadPuzzle;

pub(super) fn is_list(value: &Value) -> bool {
    value.get(0).is_some_and(|cell| place(cell).is_some() && field(cell, &DIGIT).is_some())
}

const DIGIT: [&str; 4] = ["value", "digit", "val", "number"];

fn field<'a>(cell: &'a Value, names: &[&str]) -> Option<&'a Value> {
    let is_named = |key: &str| names.iter().any(|name| name.eq_ignore_ascii_case(key));
    cell.as_object()?.iter().find(|(key, _)| is_named(key)).map(|(_, value)| value)
}

fn place(cell: &Value) -> Option<[usize; 2]> {
    if let Some(pair) = cell.get("position") {
        return numbers(pair)?.try_into().ok();
    }
    let coordinate = |names| number(field(cell, names)?);
    Some([coordinate(&["row", "r", "y"])?, coordinate(&["column", "col", "c", "x"])?])
}

/// Whether rows and columns count from 0 or from 1, if the list shows it.
fn first_line(list: &Value, size: usize) -> Option<usize> {
    let has = |line| {
        list.as_array().into_iter().flatten().filter_map(place).flatten().any(|other| other == line)
    };
    match (has(0), has(size)) {
        (false, true) => Some(1),
        (true, _) => Some(0),
        _ => list[0].get("earmarks").map(|_| 0),
    }
}

/// The notes of a list that [`text`] has read; none for any other value.
pub(super) fn notes(list: &Value, geometry: &Geometry) -> Vec<Mark> {
    let Some((cells, first)) = list.as_array().zip(first_line(list, geometry.size())) else {
        return Vec::new();
    };
    let marks = |cell| {
        let [row, column] = place(cell)?.map(|line| line.saturating_add(1 - first));
        let digits = numbers(field(cell, &["earmarks", "notes", "pencilmarks", "candidates"])?)?;
        Some(digits.into_iter().filter_map(move |digit| geometry.mark(row, column, digit)))
    };
    cells.iter().filter_map(marks).flatten().collect()
}

/// All the cells of the grid as words, with `+` before an entry.
pub(super) fn text(list: &Value, size: usize) -> Result<String, BadPuzzle> {
    let fault = || bad("each cell", "a digit in a place of its own on the grid");
    let cells = list.as_array().ok_or_else(fault)?;
    let places: Vec<_> = cells.iter().map(place).collect::<Option<_>>().ok_or_else(fault)?;
    let first = first_line(list, size).ok_or_else(|| {
        bad("each cell", "listed, or it is unclear whether rows count from 0 or 1")
    })?;
    let mut words = vec![None; size * size];
    for (cell, place) in cells.iter().zip(places) {
        let [row, column] = place.map(|line| line - first);
        let digit =
            field(cell, &DIGIT).map_or(Some(String::new()), value::text).ok_or_else(fault)?;
        let is_given = field(cell, &["fixed", "given", "isGiven", "isFixed", "locked"]);
        let word = match (digit.as_str(), is_given.and_then(switch)) {
            ("" | "0", _) => ".".to_owned(),
            (_, Some(false)) => format!("+{digit}"),
            _ => digit,
        };
        if row >= size || column >= size || words[row * size + column].replace(word).is_some() {
            return Err(fault());
        }
    }
    Ok(words.iter().map(|word| word.as_deref().unwrap_or(".")).collect::<Vec<_>>().join(" "))
}
