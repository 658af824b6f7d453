//! A deduction as data: no search, no prose, no colours.
//!
//! `technique` is the table of levels and techniques. A step, in `conclusions`, joins a technique
//! to a `pattern` and to what follows from it. The larger patterns are in `chain`, `clues`, `count`,
//! `tridagon` and `extreme`, and are made of `parts`.

mod chain;
mod clues;
mod conclusions;
mod count;
mod extreme;
mod parts;
mod pattern;
mod technique;
mod tridagon;

pub use chain::{Chain, Ground, Inference, Node, Reach};
pub use clues::{Fitting, Narrowing, Partner, Trial, Turn};
pub use conclusions::Step;
pub use count::Count;
pub use extreme::{Blossom, Deadly, FinnedFish, MultiColoring, SueDeCoq, Template};
pub use parts::{CellSet, StrongLink};
pub use pattern::Pattern;
pub use technique::{Level, Technique};
pub use tridagon::{Branch, Tridagon};
