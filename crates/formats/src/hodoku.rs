//! HoDoKu's position lines: `:code:digits:grid:deleted:...`.

use hanbeon_sudoku::{Mark, Setup};

use crate::Cause;
use crate::error::excerpt;
use crate::fields::DELIMITERS;
use crate::list::List;

/// The position on a line: alone, in quotes, or in a table's column of puzzles.
pub(crate) fn find<'a>(line: &'a str, list: &List) -> Option<&'a str> {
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

pub(crate) fn parse(line: &str, list: &List) -> Result<Setup, Cause> {
    let mut fields = line.split(':').skip(3);
    let setup = list.puzzle(fields.next().unwrap_or_default())?;
    without(setup, fields.next().unwrap_or_default().split_whitespace())
}

/// Takes the removed candidates of a position that has lost its start: `<81 cells>:213 229`.
/// `after` follows the cells. One number alone is a count or an id, unless the line shows a position.
pub(crate) fn with_tail(setup: Setup, after: &str) -> Result<Setup, Cause> {
    let Some(tail) = after.strip_prefix(':') else { return Ok(setup) };
    let field =
        tail.split([':', ';', '\t', '"', '\'', '`', '|', '#', '<']).next().unwrap_or_default();
    let is_number = |word: &&str| word.starts_with(|first: char| first.is_ascii_digit());
    // Commas part the candidates only where spaces do not.
    let field = field.split(',').next().filter(|first| first.trim().contains(' ')).unwrap_or(field);
    let words = || field.split([' ', ',']).filter(|word| !word.is_empty()).take_while(is_number);
    let is_candidate =
        |word: &&str| matches!(word.as_bytes(), [b'1'..=b'9', b'1'..=b'9', b'1'..=b'9']);
    let is_position = !setup.entries.is_empty() || tail[field.len()..].starts_with("::");
    match words().filter(is_candidate).count() {
        0 => Ok(setup),
        1 if !is_position => Ok(setup),
        _ => without(setup, words()),
    }
}

fn without<'a>(mut setup: Setup, words: impl Iterator<Item = &'a str>) -> Result<Setup, Cause> {
    let geometry = setup.givens.geometry().clone();
    for word in words {
        let mark = match *word.as_bytes() {
            [digit, row, column] => {
                let value = |byte: u8| usize::from(byte.wrapping_sub(b'0'));
                geometry.mark(value(row), value(column), value(digit))
            }
            _ => None,
        };
        setup.removed.push(mark.ok_or_else(|| Cause::Candidate(excerpt(word)))?);
    }
    Ok(setup)
}

/// The setup as one line that [`read`](crate::read) takes back: 81 cells, with `+` before an entry,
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
