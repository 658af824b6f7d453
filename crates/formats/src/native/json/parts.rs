//! The regions and cages of puzzle JSON.

use hanbeon_sudoku::{Cage, Layout};
use serde_json::{Map, Value};

use super::fault::{bad, unknown};
use super::value::{number, numbers, switch, text};
use crate::model::error::BadPuzzle;

/// One for each cell of the largest grid.
pub(super) const MOST_CAGES: usize = 256;
/// Room for a 25x25 with spaces, which is refused for its size.
const LONGEST_REGIONS: usize = 4096;

pub(super) fn are_in(object: &Map<String, Value>) -> bool {
    ["cages", "regions"].iter().any(|key| object.contains_key(*key))
}

/// What a clue in a list of all kinds calls itself.
pub(super) fn kind_of(clue: &Map<String, Value>) -> Option<&str> {
    ["kind", "type", "rule", "name"].iter().find_map(|key| clue.get(*key)?.as_str())
}

pub(super) fn cages(cages: &[&Value]) -> Result<Vec<Cage>, BadPuzzle> {
    let cage = |(place, cage): (usize, &&Value)| {
        if let Some(key) = other_rule_of(cage) {
            return Err(unknown(key));
        }
        let fault = |key, expected| bad(&format!("`{key}` of cage {place}"), expected);
        Ok(Cage {
            sum: number(&cage["sum"]).ok_or_else(|| fault("sum", "a whole number"))?,
            cells: numbers(&cage["cells"])
                .ok_or_else(|| fault("cells", "a list of numbers from 0"))?,
        })
    };
    (1..).zip(cages).map(cage).collect()
}

/// The key by which a cage multiplies, say, or lets digits repeat.
fn other_rule_of(cage: &Value) -> Option<&str> {
    let is_other = |(key, value): &(&String, &Value)| match key.to_ascii_lowercase().as_str() {
        "op" | "operator" | "operation" => value.as_str().is_some_and(|sign| {
            !["", "+", "=", "add", "sum", "plus"].iter().any(|sum| sum.eq_ignore_ascii_case(sign))
        }),
        "unique" | "distinct" => switch(value) == Some(false),
        "repeats" | "allowrepeats" | "allow_repeats" => switch(value) == Some(true),
        _ => false,
    };
    cage.as_object()?.iter().find(is_other).map(|(key, _)| key.as_str())
}

/// A character per cell: from a string, a number per cell, or a list of cells per region.
pub(super) fn regions(value: &Value) -> Option<String> {
    let label = |number: usize| char::from_digit(number.try_into().ok()?, 36);
    let rows =
        value.as_array().and_then(|rows| rows.iter().map(numbers).collect::<Option<Vec<_>>>());
    let labels = match (numbers(value), rows) {
        (Some(numbers), _) if numbers.len() >= 16 => numbers.into_iter().map(label).collect(),
        (_, Some(rows)) => {
            owners(&rows).unwrap_or_else(|| rows.concat()).into_iter().map(label).collect()
        }
        _ => text(value),
    };
    labels.filter(|labels: &String| labels.len() <= LONGEST_REGIONS)
}

/// Each cell's list, if the lists hold every cell once.
fn owners(lists: &[Vec<usize>]) -> Option<Vec<usize>> {
    let mut owners = vec![None; lists.iter().map(Vec::len).sum()];
    for (owner, cells) in lists.iter().enumerate() {
        for &cell in cells {
            *owners.get_mut(cell)? = Some(owner);
        }
    }
    owners.into_iter().collect()
}

/// Whether the value divides a grid into regions that are neither its boxes nor a filled grid's digits.
pub(super) fn is_jigsaw(value: &Value) -> bool {
    let labels: Vec<_> =
        regions(value).unwrap_or_default().chars().filter(|label| !label.is_whitespace()).collect();
    let size = labels.len().isqrt();
    if size < 4 || size * size != labels.len() {
        return false;
    }
    let (height, width) = Layout::new(size, &[]).box_sides();
    let corner = |cell: usize| cell / size / height * height * size + cell % size / width * width;
    let count = |label| labels.iter().filter(|&other| other == label).count();
    labels.iter().all(|label| count(label) == size)
        && labels.chunks(size).any(|row| row.windows(2).any(|pair| pair[0] == pair[1]))
        && (0..labels.len()).any(|cell| labels[cell] != labels[corner(cell)])
}
