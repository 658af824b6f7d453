//! The layouts that people and scripts write, which belong to no program.
//!
//! `list` reads a puzzle a line and `grid` a row a line. `unusual` takes the grids that `grid`
//! would misread, `brackets` splits nested lists and JSON, and `strays` reports the lines left
//! over.

pub(crate) mod brackets;
pub(crate) mod grid;
pub(crate) mod list;
pub(crate) mod strays;
pub(crate) mod unusual;
