//! Names, rules, steps and verdicts as Korean and English sentences.
//!
//! The engine's enums are `non_exhaustive`, so every match on one needs a last arm `_`. Clippy fails
//! here as soon as a known variant falls into that arm, and so names each place where a new
//! technique, pattern or level needs words. The arm itself serves only a build against a later
//! release of the engine.

#![deny(
    clippy::wildcard_enum_match_arm,
    clippy::match_wildcard_for_single_variants,
    reason = "word each variant in an arm of its own; the suggested `| _` turns this check off"
)]

// Each module uses only those in the groups above it.
mod korean;

mod voice;

mod shapes;

mod names;

mod clues;
mod figures;
mod techniques;

mod post;
mod proofs;
mod rules;
mod surroundings;
mod technical;
mod typed_chain;
mod variants;

mod remarks;
mod setting;
mod steps;

pub use typed_chain::BadChain;
pub use voice::{Language, Notation, Voice};
