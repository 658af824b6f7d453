//! What reading gives: a `record` for each puzzle, with any `notes`, or an `error`. `setups` has
//! the questions that every format asks about a puzzle it has read.

pub(crate) mod error;
pub(crate) mod notes;
pub(crate) mod record;
pub(crate) mod setups;
