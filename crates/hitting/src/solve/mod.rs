//! Finding solutions.
//!
//! `backtrack` solves a [`Game`](crate::Game) and is quickest where the search tree is the work, as
//! in counting. `learn` learns a clause from each conflict, which pays where plain backtracking
//! would meet the same dead end many times.

pub(crate) mod backtrack;
pub mod learn;
