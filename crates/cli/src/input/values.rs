//! Parsers for the values of flags that several commands have.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use hanbeon_api::Triple;
use hanbeon_sudoku::PuzzleId;

pub(crate) fn puzzle_numbers() -> impl TypedValueParser<Value = u32> {
    value_parser!(u32).range(1..=i64::from(PuzzleId::LAST_NUMBER))
}

pub(crate) fn parse_triple(text: &str) -> Result<Triple, &'static str> {
    let number = |part: &str| part.trim().parse().ok().filter(|&number| number > 0);
    let numbers: Option<Vec<usize>> = text.split(',').map(number).collect();
    let triple = numbers.and_then(|numbers| numbers.try_into().ok());
    triple.ok_or("expected row, column and digit, each from 1, as in 3,7,5")
}

/// Accepts the id of any of `all`, and lists those ids in the help.
pub(crate) fn one_of<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    id_of: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|&item| id_of(item))).try_map(move |id| {
        all.iter().copied().find(|&item| id_of(item) == id).ok_or("unknown name")
    })
}
