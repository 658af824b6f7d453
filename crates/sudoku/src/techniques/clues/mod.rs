//! The finders that read clues. `cages` has those for killer cages.

pub(super) mod cages;
