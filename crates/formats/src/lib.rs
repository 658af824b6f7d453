//! Reads and writes Sudoku puzzles. [`read()`] tells the format and the encoding from the content:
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

// Each module imports only from those in the groups above it.
mod model;
mod text;

mod cells;

mod generic;

mod native;

mod foreign;

mod read;
mod write;

mod pattern;

pub use cells::symbols::{read_cells, write_cells};
pub use foreign::hodoku::to_line;
pub use model::error::{BadLink, BadPuzzle, BadVariant, Cause, Malformed, Wanted};
pub use model::origin::Doubts;
#[doc(hidden)]
pub use model::proof_link::ProofLink;
pub use model::record::Record;
pub use native::json::{from_json, to_json};
pub use native::link::Link;
pub use pattern::{BadPattern, read_pattern};
pub use read::reader::{Options, Reader, read};
pub use write::{Format, Unwritable, pencilmarks};

/// Puzzles that come as drawings and prose. This is for Hanbeon's own crates, and promises nothing.
#[doc(hidden)]
pub mod drawn {
    pub use crate::model::artwork::{Artwork, CELL, Colour, Outline, Point, Shape, Stroke};
    pub use crate::model::reading::{Reason, Sighting, Understood, Unread};
}
