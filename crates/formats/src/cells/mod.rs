//! From the symbols of cells to a puzzle, wherever they stood in the text.
//!
//! `symbols` is the strict reader that links and puzzle JSON use. `token` is the lenient lexer for
//! what people write, `assemble` makes a puzzle of its tokens, and `sizes` infers a puzzle's size.

mod assemble;
pub(crate) mod sizes;
pub(crate) mod symbols;
mod token;

pub(crate) use assemble::{fault, to_setup};
pub(crate) use token::{Token, is_no_value, is_ruled_line, looks_like_cells, tokenize, words};
