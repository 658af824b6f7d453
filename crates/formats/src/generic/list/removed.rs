//! Removed candidates after a puzzle's cells, each as digit, row and column: `436`.

use hanbeon_sudoku::Setup;

use crate::model::error::{Cause, excerpt};

/// Reads the end of `<81 cells>:213 229`; `after` is the text after the cells. A single number is
/// a count or an id, unless the puzzle has entries or the line ends like HoDoKu's, in `::`.
pub(super) fn apply_tail(setup: Setup, after: &str) -> Result<Setup, Cause> {
    let Some(tail) = after.strip_prefix(':') else { return Ok(setup) };
    let field =
        tail.split([':', ';', '\t', '"', '\'', '`', '|', '#', '<']).next().unwrap_or_default();
    let is_number = |word: &&str| word.starts_with(|first: char| first.is_ascii_digit());
    // Commas separate the candidates only where spaces do not.
    let field = field.split(',').next().filter(|first| first.trim().contains(' ')).unwrap_or(field);
    let words = || field.split([' ', ',']).filter(|word| !word.is_empty()).take_while(is_number);
    let is_candidate =
        |word: &&str| matches!(word.as_bytes(), [b'1'..=b'9', b'1'..=b'9', b'1'..=b'9']);
    let is_position = !setup.entries.is_empty() || tail[field.len()..].starts_with("::");
    match words().filter(is_candidate).count() {
        0 => Ok(setup),
        1 if !is_position => Ok(setup),
        _ => apply(setup, words()),
    }
}

/// Removes the candidates that the words name.
pub(crate) fn apply<'a>(
    mut setup: Setup,
    words: impl Iterator<Item = &'a str>,
) -> Result<Setup, Cause> {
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
