//! Reads and writes Sudoku puzzles. [`read`] tells the format and the encoding from the content:
//! lists, grids, tables, pencilmarks, other programs' files, links and JSON. [`Format`] writes.
//!
//! ```
//! let text = format!("# a comment\n+5{}\n1234{}\n", ".".repeat(80), ".".repeat(76));
//! let mut records = hanbeon_formats::read(text.as_bytes());
//!
//! let setup = records.next().expect("line 2")?.setup()?;
//! assert_eq!(setup.entries.len(), 1);
//!
//! let error = records.next().expect("line 3")?.setup().unwrap_err();
//! assert_eq!(error.to_string(), "line 3: 80 cells, expected 81");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod binary;
mod brackets;
mod cells;
mod compat;
mod detect;
mod encoding;
mod error;
mod fields;
mod grid;
mod hodoku;
mod json;
mod latex;
mod lines;
mod link;
mod list;
mod normalize;
mod notes;
mod plain;
mod reader;
mod record;
mod sdk;
mod sites;
mod sizes;
mod squares;
mod strays;
mod symbols;
mod write;
mod xml;

pub use error::{Cause, Malformed};
pub use hodoku::to_line;
pub use json::{from_json, to_json};
pub use link::{BadLink, Link};
pub use reader::{Options, Reader, read};
pub use record::Record;
pub use symbols::{BadPuzzle, read_cells, write_cells};
pub use write::{Format, Unwritable};

/// Runs the examples of the library guide.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct Guide;
