//! Hints, reasons and reviews. The worker makes them, and the page only shows them.

// Each module imports only from those in the groups above it.
mod advice;
mod links;

mod adviser;
mod alphabet;
mod combinations;

mod mistake;
mod notes;
mod review;

mod hint;

pub(crate) use advice::{Advice, PlainMark, mark_of, plain};
pub use advice::{Page, Remedy, Stage};
pub(crate) use alphabet::in_alphabet;
pub use combinations::Combinations;
pub(crate) use combinations::{combinations, has_sum};
pub(crate) use hint::{hint, why};
pub use links::{address_of, contents_link, lesson_link, workbench_link};
pub(crate) use review::review;
