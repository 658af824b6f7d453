//! What reading gives: a `record` for each puzzle, with any `notes` and its `origin`, or an
//! `error`. A puzzle that is drawn has an `artwork` and a `reading` too.
//! A link to the workbench is a `proof_link`. `setups` has the questions that every format asks about a puzzle it has read.

pub(crate) mod artwork;
pub(crate) mod error;
pub(crate) mod notes;
pub(crate) mod origin;
pub(crate) mod proof_link;
pub(crate) mod reading;
pub(crate) mod record;
pub(crate) mod setups;
