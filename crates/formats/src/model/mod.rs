//! What reading gives: a `record` for each puzzle, with any `notes` and its `origin`, or an
//! `error`. `setups` has the questions that every format asks about a puzzle it has read.

pub(crate) mod error;
pub(crate) mod notes;
pub(crate) mod origin;
pub(crate) mod record;
pub(crate) mod setups;
