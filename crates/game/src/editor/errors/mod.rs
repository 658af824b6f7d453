//! Why a text or a link holds no puzzle, in the page's words.
//!
//! The reader's own messages are English, and some name flags, which the page does not have.

// A new kind of error must not fall into the arm that `non_exhaustive` calls for.
#![deny(
    clippy::wildcard_enum_match_arm,
    reason = "word each variant in an arm of its own; the suggested `| _` turns this check off"
)]

// Each module imports only from those in the groups above it.
mod clues;

mod puzzle;

mod link;
mod variant;

mod text;

#[cfg(test)]
mod tests;

pub(super) use clues::doubt;
pub use link::{bad_link, link_fault};
pub(super) use text::malformed;
