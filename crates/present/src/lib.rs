//! Steps as Korean and English sentences, and boards and arguments as drawings.
//!
//! ```
//! use hanbeon_present::{Language, Notation, Voice};
//! use hanbeon_sudoku::Position;
//!
//! let position = Position::new(&format!("12345678{}", ".".repeat(73)).parse()?)?;
//! let step = position.next_step().expect("row 1 lacks only a 9");
//! assert_eq!(
//!     Voice::new(Language::English, Notation::RowColumn).explain(&position, &step),
//!     "The last empty cell of row 1 is r1c9, and the one digit missing is 9.",
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Each module imports only from those in the groups above it.
mod moves;
mod passages;

mod counts;
mod nets;
#[doc(hidden)]
pub mod scene;

mod tridagons;

mod argument;
mod forum;

mod words;

mod picture;

#[doc(hidden)]
pub use argument::ShownCandidates;
pub use argument::{Diagram, Tint};
#[doc(hidden)]
pub use forum::TypedChain;
pub use forum::eureka;
#[doc(hidden)]
pub use picture::Panel;
pub use picture::Picture;
#[doc(inline)]
pub use scene::{board_svg, lines_svg};
#[doc(hidden)]
pub use words::BadChain;
pub use words::{Language, Notation, Voice};
