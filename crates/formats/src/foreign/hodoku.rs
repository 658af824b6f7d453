//! HoDoKu's position lines: `:code:digits:grid:deleted:...`.

use hanbeon_sudoku::{Mark, Setup};

use crate::generic::list::{ListReader, removed};
use crate::model::error::Cause;
use crate::text::fields::DELIMITERS;

/// The position on a line: alone, in quotes, or in a table's column of puzzles.
pub(crate) fn find<'a>(line: &'a str, list: &ListReader) -> Option<&'a str> {
    if is_position(line.trim()) {
        return Some(line.trim());
    }
    let is_edge = |symbol| DELIMITERS.contains(&symbol) || matches!(symbol, '"' | '`');
    let text = list.puzzle_field(line).unwrap_or(line);
    text.split(is_edge).map(str::trim).find(|field| is_position(field))
}

/// Frames and Markdown's rules start with a colon too, but no technique's code follows it.
fn is_position(line: &str) -> bool {
    matches!(line.as_bytes(), [b':', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', ..])
        && line.matches(':').count() >= 3
}

pub(crate) fn parse(line: &str, list: &ListReader) -> Result<Setup, Cause> {
    let mut fields = line.split(':').skip(3);
    let setup = list.puzzle(fields.next().unwrap_or_default())?;
    removed::apply(setup, fields.next().unwrap_or_default().split_whitespace())
}

/// The setup as one line that [`read`](crate::read()) takes back: 81 cells, with `+` before an entry,
/// inside a HoDoKu position line if candidates were removed.
///
/// ```
/// let line = format!(":0000:x:1+2{}:313 413:::", ".".repeat(79));
/// let setup = hanbeon_formats::read(line.as_bytes()).next().expect("one line")?.setup()?;
/// assert_eq!(hanbeon_formats::to_line(&setup), line);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn to_line(setup: &Setup) -> String {
    let geometry = setup.givens.geometry();
    let mut grid = String::new();
    for (cell, symbol) in geometry.cells().zip(setup.grid().to_string().chars()) {
        if setup.entries.iter().any(|entry| entry.cell == cell) {
            grid.push('+');
        }
        grid.push(symbol);
    }
    if setup.removed.is_empty() {
        return grid;
    }
    let word =
        |&Mark { cell, digit }| format!("{digit}{}{}", geometry.row(cell), geometry.column(cell));
    format!(":0000:x:{grid}:{}:::", setup.removed.iter().map(word).collect::<Vec<_>>().join(" "))
}
