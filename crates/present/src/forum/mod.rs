//! Steps as the Sudoku forums write them, in Eureka notation, and chains read back from it.
//!
//! As in `words`, clippy fails here as soon as a known variant falls into a last arm `_`, and so
//! names each place where a new pattern needs its notation.

#![deny(
    clippy::wildcard_enum_match_arm,
    clippy::match_wildcard_for_single_variants,
    reason = "write each variant in an arm of its own; the suggested `| _` turns this check off"
)]

// Each module uses only those in the groups above it.
mod terms;

mod grid;
mod nets;
mod typed;

mod steps;

pub(crate) use grid::pencilmarks;
pub use steps::eureka;
pub(crate) use terms::{Terms, joined};
pub use typed::TypedChain;
pub(crate) use typed::{Cause, Expected, Fault, read};
