//! Hidden singles: a house holds every digit.

use super::super::domains::{DeadEnd, Domains};
use super::super::lanes::{LANES, Lanes, Sets, all_digits, each, lowest};
use super::super::peers::{CellSet, PeerMasks};
use super::{Narrowed, Propagator};
use crate::model::Cell;

/// Some houses, one in each lane.
pub(in super::super) struct Houses {
    /// By place in a house, then by lane.
    cells: Vec<[Cell; LANES]>,
}

impl Houses {
    pub(in super::super) const MOST: usize = LANES;

    /// The last house fills any spare lanes.
    pub(in super::super) fn new(houses: &[CellSet], size: usize) -> Self {
        let mut cells = vec![[Cell::at(0); LANES]; size];
        for (lane, &house) in houses.iter().enumerate() {
            cells.iter_mut().zip(house).for_each(|(lanes, cell)| lanes[lane..].fill(cell));
        }
        Self { cells }
    }
}

impl Propagator for Houses {
    fn cells(&self) -> &[Cell] {
        self.cells.as_flattened()
    }

    fn propagate(&mut self, domains: &mut Domains, _: &PeerMasks) -> Narrowed {
        let [mut once, mut twice, mut placed] = [Lanes::ZERO; 3];
        for &[a, b, c, d, e, f, g, h] in &self.cells {
            let digits = Lanes::from_array([
                domains[a], domains[b], domains[c], domains[d], domains[e], domains[f], domains[g],
                domains[h],
            ]);
            twice |= once & digits;
            once |= digits;
            placed |= digits & digits.fixed();
        }
        if once != Lanes::splat(all_digits(self.cells.len())) {
            return Err(DeadEnd);
        }
        let (singles, mut removed) = (once & !twice & !placed, 0);
        for lane in each((!singles.empty()).to_bitmask()) {
            for cells in &self.cells {
                let own = domains[cells[lane]] & singles.as_array()[lane];
                if own != 0 {
                    // If the cell is the only place of two digits, the next run misses the other.
                    removed |= domains.keep(cells[lane], 1 << lowest(own));
                }
            }
        }
        Ok(removed)
    }

    fn cost(&self) -> usize {
        5 * self.cells.len()
    }
}
