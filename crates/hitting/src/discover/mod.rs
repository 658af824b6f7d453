//! Finding strategies: every minimal proof along the way to a solution, grouped by its shape. This
//! is for Hanbeon's own crates, and promises nothing. `docs/discovery.md` has the definitions.
//!
//! A `shape` is a hypergraph in `canonical` form. `minimal` lists the sets of truths that remove a
//! mark, on a `table` of the `undecided` ones, and `links` completes each to a proof and gives its
//! shape. A `walk` does that at each position of a solution, and a `survey` keeps the figures.

// Each module imports only from those above it.
mod set;
mod shape;

mod canonical;
mod undecided;

mod table;

mod links;
mod minimal;

mod survey;

mod walk;

mod plain;

#[cfg(test)]
mod tests;

pub use links::{Instance, Shapeless};
pub use plain::Plain;
pub use shape::{Group, MOST_LINKS, MOST_MARKS, MOST_TRUTHS, Shape};
pub use survey::{Example, Figures, Survey, Totals};
pub use walk::Walker;
