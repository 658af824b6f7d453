//! The finders of the four levels that need only zones: `singles`, `intersections`, `locked_sets`
//! (subsets and fish), `wings`, patterns of one or two strong `links`, and simple `coloring`.
//!
//! Puzzle numbers depend on exactly what these find. They are in the page's first load.

pub(super) mod coloring;
pub(super) mod intersections;
pub(super) mod links;
pub(super) mod locked_sets;
pub(super) mod singles;
pub(super) mod wings;
