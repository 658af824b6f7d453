//! The columns of a table of puzzles, and which of them holds the puzzles.

use crate::text::fields::{self, DELIMITERS};

/// A longer field that is mostly digits is a puzzle, or a damaged one.
pub(crate) const LONGEST_LABEL: usize = 40;

/// What tables and JSON objects call their puzzle, the surest name first.
pub(crate) const NAMES: [&str; 14] = [
    "puzzle",
    "puzzles",
    "givens",
    "quiz",
    "quizzes",
    "question",
    "questions",
    "problem",
    "mission",
    "문제",
    "퍼즐",
    "board",
    "grid",
    "sudoku",
];

/// Where the puzzles of a table stand.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Column {
    /// From 0.
    pub(crate) index: usize,
    /// The header's; there is none if the user chose the column.
    pub(crate) delimiter: Option<char>,
}

impl Column {
    pub(crate) fn named_by(header: &str) -> Option<Self> {
        DELIMITERS.into_iter().find_map(|delimiter| {
            let names = Some(fields::split(header, delimiter)).filter(|names| names.len() > 1)?;
            let place = |wanted| names.iter().position(|name| name.eq_ignore_ascii_case(wanted));
            Some(Self { index: NAMES.into_iter().find_map(place)?, delimiter: Some(delimiter) })
        })
    }
}

/// The columns of a line without a header.
pub(super) fn columns(line: &str) -> Vec<&str> {
    let mut rows =
        DELIMITERS.into_iter().chain([':']).map(|delimiter| fields::split(line, delimiter));
    rows.find(|row| row.len() > 1).unwrap_or_else(|| line.split_whitespace().collect())
}

pub(crate) fn names_a_solution(line: &str) -> bool {
    let line = line.to_ascii_lowercase();
    ["solution", "solved", "answer", "정답", "해답"].iter().any(|word| line.contains(word))
}
