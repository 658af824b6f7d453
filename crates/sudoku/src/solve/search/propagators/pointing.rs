//! A digit that some cells must hold goes from the cells that see all its places there.

use super::super::domains::Domains;
use super::super::lanes::Bits;
use super::super::peers::PeerMasks;
use super::{Narrowed, Propagator};
use crate::model::Cell;

pub(in super::super) struct Pointing {
    pub(in super::super) cells: Vec<Cell>,
    pub(in super::super) held: Bits,
}

impl Propagator for Pointing {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn propagate(&mut self, domains: &mut Domains, peers: &PeerMasks) -> Narrowed {
        Ok(peers.point(&self.cells, self.held, domains))
    }

    fn cost(&self) -> usize {
        8 * self.cells.len()
    }
}
