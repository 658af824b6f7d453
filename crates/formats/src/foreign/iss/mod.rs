//! The text of Interactive Sudoku Solver (ISS): items such as `.Thermo~R1C1~R1C2`.
//!
//! `blocks` finds the puzzles among lines, and `killer` spells out two shorthands. `read` takes each
//! `item` in turn: `clues` has those that Hanbeon has a name for, and `general` the others, among
//! them the automata of `nfa` and `regex`. `write` makes the text. Tables are in `base64`.

mod base64;
mod item;
mod nfa;
mod regex;

mod clues;
mod general;

mod killer;
mod read;
pub(crate) mod write;

pub(crate) mod blocks;
