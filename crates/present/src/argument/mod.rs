//! An argument as a drawing. A step becomes a [`Diagram`] of tints and annotations, and that a scene.
//!
//! As in `words`, clippy fails here as soon as a known variant falls into a last arm `_`, and so
//! names each place where a new pattern needs its drawing.

#![deny(
    clippy::wildcard_enum_match_arm,
    clippy::match_wildcard_for_single_variants,
    reason = "name each variant in an arm; the suggested `| _` turns this check off"
)]

// Each module uses only those in the groups above it.
mod annotation;
mod area;

mod diagram;

mod blockers;
mod candidates;
mod figures;
mod spacing;
mod suppositions;

mod counts;
mod overlay;
mod tridagons;

mod steps;

mod pages;
mod picture;

pub(crate) use area::{area, conditions_in_view};
pub use diagram::{Diagram, Tint};
pub use picture::ShownCandidates;
