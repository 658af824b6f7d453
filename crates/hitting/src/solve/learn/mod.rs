//! Conflict-driven clause learning (CDCL), with at-most-one groups built in.
//!
//! This is public only so that `hanbeon-sudoku` can call it. It promises nothing: any release may
//! change or remove it.
//!
//! `problem` is the input, `solver` the search, and `order` its choice of the next variable.
//!
//! Every function here is `#[inline]`, so that it is compiled with its caller and at the caller's
//! optimisation level. The browser's build compiles this crate for speed, but the caller, which is
//! in the page's first load, for size.

mod order;
mod problem;
mod solver;

pub use problem::{Literal, Problem};
pub use solver::{Outcome, Solver};
