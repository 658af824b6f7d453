//! What a command reads: `puzzles` in any format, any other `text`, the JSON `documents` in such a
//! text, a `pattern` of givens, and the `values` of flags.

pub(crate) mod documents;
pub(crate) mod pattern;
mod puzzles;
pub(crate) mod text;
mod values;

pub(crate) use puzzles::{Chunk, Input, Puzzles};
pub(crate) use values::{one_of, parse_triple, puzzle_numbers};
