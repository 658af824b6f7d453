//! A weighted sum of cells with a known total.

use super::domains::Domains;
use super::lanes::{is_fixed, lowest};
use super::peers::{CellSet, Peers};
use crate::model::Cell;

/// The limits on clues keep every sum far inside an `i32`.
pub(super) struct Equation {
    /// Each cell once, with its weight.
    pub(super) terms: Vec<(Cell, i32)>,
    pub(super) total: i32,
}

impl Equation {
    /// Moves the fixed cells into the total, and drops those that weigh nothing.
    pub(super) fn without_fixed(mut self, domains: &Domains) -> Self {
        self.terms.retain(|&(cell, weight)| {
            let digits = domains[cell];
            self.total -= if is_fixed(digits) { weight * (lowest(digits) as i32 + 1) } else { 0 };
            weight != 0 && !is_fixed(digits)
        });
        self
    }

    pub(super) fn cells_weighing(&self, weight: i32) -> CellSet {
        self.terms.iter().filter(|term| term.1 == weight).map(|term| term.0).collect()
    }

    /// Splits the cells into few groups, each with one weight and of cells that see each other.
    pub(super) fn groups(&self, peers: &Peers) -> Vec<(i32, CellSet)> {
        let (mut groups, mut done) = (Vec::new(), CellSet::NONE);
        for &(cell, weight) in &self.terms {
            if !done.contains(cell) {
                let cells = self.cells_weighing(weight);
                groups.extend(peers.cliques(cells).map(|group| (weight, group)));
                done = done | cells;
            }
        }
        groups
    }
}
