//! The constraints on more than two cells. Each removes digits that it has no support for.

mod automaton;
mod cage;
mod graph;
mod houses;
mod permutation;
mod pointing;
mod sum;

pub(super) use automaton::Automaton;
pub(super) use cage::Cage;
pub(super) use graph::Graph;
pub(super) use houses::Houses;
pub(super) use permutation::Permutation;
pub(super) use pointing::Pointing;
pub(super) use sum::Sum;

use super::domains::{DeadEnd, Domains};
use super::lanes::Bits;
use super::peers::PeerMasks;
use crate::model::Cell;

/// The digits that were removed from any cell, unless no solution is left.
pub(super) type Narrowed = Result<Bits, DeadEnd>;

pub(super) trait Propagator {
    /// The cells whose losses may let it remove more.
    fn cells(&self) -> &[Cell];

    /// It need not reach a fixed point. But if all its cells are fixed and break a stated
    /// constraint, it has to fail or empty one. It may meet cells that are empty already.
    fn propagate(&mut self, domains: &mut Domains, peers: &PeerMasks) -> Narrowed;

    /// About how many nanoseconds a run takes.
    fn cost(&self) -> usize;
}
