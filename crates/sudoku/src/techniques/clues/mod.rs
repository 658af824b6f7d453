//! The finders that read clues. `cages` has the two for killer cages, `fitting` those that look at a
//! clue or two, and `trials` the chains and nets. Only `cages` is in the page's own module.

pub(super) mod cages;
pub(super) mod fitting;
pub(super) mod trials;
