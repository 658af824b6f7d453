//! Backtracking on the primitives of any geometry. `docs/variant-solver.md` explains it.
//!
//! - The state is the `domains` of the cells, kept in the `lanes` of vectors. `peers` says which
//!   cells differ.
//! - `propagators` narrow the domains, and a `network` runs them off an `agenda`.
//! - The `builder` chooses propagators for what the puzzle states, and for each `equation` that is
//!   `implied`.
//! - The `backtracker` guesses where `branching` expects the least work.

mod agenda;
mod backtracker;
mod branching;
mod builder;
mod domains;
mod equation;
mod implied;
mod lanes;
mod network;
mod peers;
mod propagators;

pub(super) use backtracker::{Backtracker, Outcome};
