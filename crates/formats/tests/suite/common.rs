//! Puzzles, and ways to lay them out.
#![allow(dead_code, reason = "each test file uses some")]

use std::io::Read;

use hanbeon_formats::{Options, to_json, to_line};

/// Arto Inkala's puzzle of 2012.
pub(crate) const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
pub(crate) const SOLVED: &str =
    "812753649943682175675491283154237896369845721287169534521974368438526917796318452";

/// [`SOLVED`] without the cells that `is_blank` picks by row and column, from 0.
pub(crate) fn solved_without(is_blank: impl Fn(usize, usize) -> bool) -> String {
    let cell = |(index, digit)| if is_blank(index / 9, index % 9) { '.' } else { digit };
    SOLVED.char_indices().map(cell).collect()
}

/// The rows, with `blank` for an empty cell and `between` between cells.
pub(crate) fn rows(puzzle: &str, blank: &str, between: &str) -> Vec<String> {
    let cells: Vec<_> = puzzle.chars().map(|cell| cell.to_string().replace('.', blank)).collect();
    cells.chunks(cells.len().isqrt()).map(|row| row.join(between)).collect()
}

/// Each row as `dress` writes it from its number, on a line of its own.
pub(crate) fn dressed(rows: &[String], dress: impl Fn(usize, &str) -> String) -> String {
    (1..).zip(rows).map(|(number, row)| dress(number, row) + "\n").collect()
}

/// Hands out a few bytes at a time, as a slow pipe does.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let count = self.1.min(buffer.len());
        self.0.read(&mut buffer[..count])
    }
}

pub(crate) fn readings(bytes: impl AsRef<[u8]>) -> Vec<String> {
    readings_with(&Options::new(), bytes)
}

/// Each puzzle as a line, or its fault. Read in small pieces, the text misses every shortcut.
pub(crate) fn readings_with(options: &Options, bytes: impl AsRef<[u8]>) -> Vec<String> {
    let bytes = bytes.as_ref();
    let [whole, in_pieces] = [usize::MAX, 1 + bytes.len() / 2000].map(|step| {
        let reading = |record: std::io::Result<hanbeon_formats::Record>| match record {
            Ok(record) => record.setup().map_or_else(|e| e.to_string(), |setup| to_line(&setup)),
            Err(error) => error.to_string(),
        };
        options.read(Trickle(bytes, step)).map(reading).collect::<Vec<_>>()
    });
    assert_eq!(whole, in_pieces, "{}", String::from_utf8_lossy(&bytes[..bytes.len().min(999)]));
    whole
}

/// Each puzzle with its rules and clues, which a line leaves out.
#[track_caller]
pub(crate) fn as_json(text: &str) -> Vec<serde_json::Value> {
    let records = hanbeon_formats::read(text.as_bytes());
    records.map(|record| to_json(&record.unwrap().setup().expect(text))).collect()
}

/// Checks every text, and lists all that fail.
#[track_caller]
pub(crate) fn check<T: AsRef<[u8]>, E: AsRef<str>>(cases: impl IntoIterator<Item = (T, Vec<E>)>) {
    let mut failures = Vec::new();
    for (text, expected) in cases {
        let found = readings(&text);
        if !found.iter().map(String::as_str).eq(expected.iter().map(AsRef::as_ref)) {
            let text: String = String::from_utf8_lossy(text.as_ref()).chars().take(400).collect();
            failures.push(format!("{text:?}\n  gave {found:?}"));
        }
    }
    assert!(
        failures.is_empty(),
        "{} failed:\n{}",
        failures.len(),
        failures[..failures.len().min(12)].join("\n")
    );
}
