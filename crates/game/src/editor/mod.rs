//! A puzzle from elsewhere, typed in, pasted or read from a file, before it is played.

// Each module imports only from those in the groups above it.
mod board;
mod errors;
mod figures;

mod as_drawn;
mod understood;

pub(crate) mod reading;

mod draft;

pub(crate) use board::DraftBoard;
pub use draft::Draft;
pub(crate) use draft::{Offers, Verdict};
pub use errors::{bad_link, link_fault};
