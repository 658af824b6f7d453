//! The errors of puzzle JSON.

use hanbeon_sudoku::BadLayout;

use crate::model::error::BadPuzzle;

pub(super) fn no_puzzle() -> BadPuzzle {
    bad("a puzzle", "an object with `givens` or `cages`")
}

pub(super) fn bad(key: &str, expected: &'static str) -> BadPuzzle {
    BadPuzzle::Key { key: key.to_owned(), expected }
}

pub(super) fn quoted(key: &str) -> String {
    format!("`{}`", key.chars().take(40).collect::<String>())
}

pub(super) fn unknown(name: &str) -> BadPuzzle {
    BadLayout::UnknownRule(name.chars().take(40).collect()).into()
}
