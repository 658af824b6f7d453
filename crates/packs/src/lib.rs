//! Packs of puzzles to print, as PDF and SVG, and single pictures as SVG and PNG. The font goes with
//! them, so they need none installed.
//!
//! ```
//! use hanbeon_packs::{FONT, Pack, PerPage, Series};
//! use hanbeon_present::Voice;
//! use hanbeon_sudoku::{Level, Variant};
//!
//! let series = Series::Level(Variant::Six, Level::Easy);
//! let entries = [series.entry(1)?, series.entry(2)?];
//! let pack = Pack::new(FONT, Voice::default())?.title("3학년 2반")?.per_page(PerPage::Two);
//! assert!(pack.answers(true).pdf(&entries)?.starts_with(b"%PDF"));
//! # Ok::<(), hanbeon_packs::BadPack>(())
//! ```

mod drawing;
mod entry;
mod fonts;
mod layout;
mod pack;
mod pdf;
mod picture;
mod qr;
mod scene;
mod svg;
mod wording;

pub use entry::{Entry, Series};
pub use pack::{BadPack, Pack, Paper, PerPage};
#[cfg(feature = "png")]
pub use picture::picture_png;
pub use picture::picture_svg;
#[doc(hidden)]
pub use picture::picture_svg_in;

/// The font for [`Pack::new`]: Latin letters and all modern Hangul. It is an argument there so that
/// a web page can fetch it as a file of its own.
pub static FONT: &[u8] = include_bytes!("../fonts/print-regular.otf");
