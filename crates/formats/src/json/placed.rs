//! A list of cells that each state their place, as in a save of GNOME Sudoku.

use serde_json::Value;

use super::rules::switch;
use super::{bad, number, numbers};
use crate::BadPuzzle;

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

/// All the cells of the grid as words, with `+` before an entry. Notes are passed over.
pub(super) fn text(list: &Value, size: usize) -> Result<String, BadPuzzle> {
    let fault = || bad("each cell", "a digit in a place of its own on the grid");
    let cells = list.as_array().ok_or_else(fault)?;
    let places: Vec<_> = cells.iter().map(place).collect::<Option<_>>().ok_or_else(fault)?;
    let has = |line| places.iter().flatten().any(|&other| other == line);
    let first = match (has(0), has(size)) {
        (false, true) => 1,
        (true, _) => 0,
        _ if list[0].get("earmarks").is_some() => 0,
        _ => {
            return Err(bad(
                "each cell",
                "listed, or it is unclear whether rows count from 0 or 1",
            ));
        }
    };
    let mut words = vec![None; size * size];
    for (cell, place) in cells.iter().zip(places) {
        let [row, column] = place.map(|line| line - first);
        let digit =
            field(cell, &DIGIT).map_or(Some(String::new()), super::text).ok_or_else(fault)?;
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
