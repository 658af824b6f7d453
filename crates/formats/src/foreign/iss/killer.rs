//! Two shorthands for a 9x9 killer, from the forums, which ISS reads too.

use std::fmt::Write;

use super::item::cell_name;
use crate::foreign::sketch::groups_of;

/// The line as items, if it is either shorthand.
pub(super) fn spelled_out(line: &str) -> Option<String> {
    arrows(line.as_bytes()).or_else(|| numbers(line))
}

/// A character a cell: the cage's sum from `0` to `9`, `A` to `Z` and `a` to `j`, or an arrow to
/// another cell of the cage.
fn arrows(symbols: &[u8]) -> Option<String> {
    if symbols.len() != 81 || !symbols.contains(&b'^') || !symbols.contains(&b'<') {
        return None;
    }
    let step = |symbol| {
        Some([-10, -9, -8, -1, 1, 8, 9, 10][b"`^'<>,v.".iter().position(|&s| s == symbol)?])
    };
    let head = |mut cell: usize| {
        for _ in 0..81 {
            let Some(step) = step(*symbols.get(cell)?) else { return Some(cell) };
            cell = cell.checked_add_signed(step)?;
        }
        None
    };
    let heads: Vec<_> = (0..81).map(head).collect::<Option<_>>()?;
    let sum = |cell: usize| match symbols[heads[cell]] {
        symbol @ b'a'..=b'j' => Some(usize::from(symbol - b'a') + 36),
        b'k'..=b'z' => None,
        symbol => char::from(symbol).to_digit(36).map(|sum| sum as usize),
    };
    cages(&heads, sum)
}

/// `3x3::k:` and a number a cell: 256 times the cage's sum, plus the cage's own number.
fn numbers(line: &str) -> Option<String> {
    let (diagonals, cells) = line.strip_prefix("3x3:")?.split_once(":k:")?;
    let cells = cells.split_terminator(':').map(|number| number.parse().ok());
    let cells = cells.collect::<Option<Vec<usize>>>().filter(|cells| cells.len() == 81)?;
    // Cells without a sum are in no cage.
    let labels: Vec<_> =
        (0..81).map(|at| if cells[at] < 256 { 256 + at } else { cells[at] % 256 }).collect();
    let rules = if diagonals == "d" { ".Diagonal~1.Diagonal~-1" } else { "" };
    Some(cages(&labels, |cell| Some(cells[cell] / 256))? + rules)
}

fn cages(labels: &[usize], sum: impl Fn(usize) -> Option<usize>) -> Option<String> {
    let mut text = ".Shape~9x9".to_owned();
    for cells in groups_of(9, |cell| Some(labels[cell])) {
        let sum = sum(cells[0])?;
        if sum > 0 || cells.len() > 1 {
            let _ = write!(text, ".Cage~{sum}");
            text.extend(cells.iter().map(|&cell| format!("~{}", cell_name(cell, 9))));
        }
    }
    Some(text)
}
