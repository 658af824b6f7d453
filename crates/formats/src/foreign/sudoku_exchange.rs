//! The `s` parameter of a link to Sudoku Exchange.

use hanbeon_sudoku::Setup;

use crate::generic::list::ListReader;
use crate::model::error::Cause;

/// 81 digits, or their short form.
pub(super) fn read(digits: &str, list: &ListReader) -> Result<Setup, Cause> {
    let expanded = expand_runs(digits).filter(|cells| cells.len() == 81);
    list.puzzle(expanded.as_deref().unwrap_or(digits))
}

/// The short form: a character in base 62 is a digit and up to five zeros after it.
fn expand_runs(text: &str) -> Option<String> {
    let run = |symbol: char| {
        let value =
            symbol.to_digit(36)? as usize + if symbol.is_ascii_lowercase() { 26 } else { 0 };
        Some(format!("{}{}", value % 10, "0".repeat(value / 10)))
    };
    text.chars().map(run).collect()
}
