//! Cells whose digits differ and make one of some combinations, such as a cage or a renban line.

use super::super::domains::{DeadEnd, Domains};
use super::super::lanes::{Bits, LANES, Lanes, Sets, padded};
use super::super::peers::PeerMasks;
use super::{Narrowed, Propagator};
use crate::model::Cell;

pub(in super::super) struct Cage {
    cells: Vec<Cell>,
    /// One in each lane. The padding has no digits, so it fits no cell.
    combinations: Vec<Lanes>,
    /// Scratch space, by cell: the digits that some combination lets it hold.
    supported: Vec<Lanes>,
}

impl Cage {
    pub(in super::super) fn new(cells: Vec<Cell>, combinations: &[Bits]) -> Self {
        let combinations =
            combinations.chunks(LANES).map(|some| padded(some.iter().copied())).collect();
        Self { supported: vec![Lanes::ZERO; cells.len()], cells, combinations }
    }
}

impl Propagator for Cage {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn propagate(&mut self, domains: &mut Domains, peers: &PeerMasks) -> Narrowed {
        // The digits that at least one cell may hold, at least two may, and one does hold.
        let [mut once, mut twice, mut placed] = [Lanes::ZERO; 3];
        for &cell in &self.cells {
            let own = Lanes::splat(domains[cell]);
            twice |= once & own;
            once |= own;
            placed |= own & own.fixed();
        }
        // The digits that some possible combination lacks.
        let mut lacking = Lanes::ZERO;
        for &digits in &self.combinations {
            // Every digit needs a place, every cell a digit, and no cell is the only place of two.
            let mut fits = (digits & !once).empty();
            for &cell in &self.cells {
                let own = digits & Lanes::splat(domains[cell]);
                fits &= !own.empty() & (own & !twice).fixed();
            }
            lacking |= fits & !digits;
            for (&cell, supported) in self.cells.iter().zip(&mut self.supported) {
                let only_here = digits & Lanes::splat(domains[cell]) & !twice;
                *supported |= fits & (only_here | digits & only_here.empty());
            }
        }
        let mut removed = 0;
        for (&cell, supported) in self.cells.iter().zip(&mut self.supported) {
            removed |= domains.keep(cell, std::mem::take(supported).union());
        }
        if domains[self.cells[0]] == 0 {
            return Err(DeadEnd);
        }
        let held = !(lacking | !twice | placed).union();
        Ok(removed | if held == 0 { 0 } else { peers.point(&self.cells, held, domains) })
    }

    fn cost(&self) -> usize {
        self.cells.len() * (4 + 4 * self.combinations.len())
    }
}
