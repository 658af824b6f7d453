//! Where to guess: in the cell whose digits, all tried, are expected to leave the least to search.
//!
//! The expectations are learnt as the search goes. They use only the operations that IEEE 754
//! defines exactly, so every machine guesses alike.

use super::domains::Domains;
use super::lanes::{ByDigit, EACH_DIGIT, Sets, each, is_fixed};
use super::network::Network;
use crate::model::Cell;

/// The share of a guess that removes nothing. Those of a cell's digits add up within 16 bits.
const WHOLE: f32 = 3600.0;
/// What even a guess that fails at once costs, and what one is taken to cost before it is tried.
const LEAST_SHARE: f32 = 0.08 * WHOLE;
const FIRST_SHARE: f32 = 0.33 * WHOLE;
/// How far a share moves towards what was last seen.
const LEARNING_RATE: f32 = 0.3;

#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub(super) cell: Cell,
    pub(super) digit: usize,
}

struct Record {
    /// By digit: the share of the search that is left after guessing it.
    shares: ByDigit,
    /// The cell's constraints, and its part in the dead ends so far.
    blame: f32,
    /// What the blame makes of the shares: one over its fourth root.
    discount: f32,
}

/// By cell.
pub(super) struct Branching(Vec<Record>);

impl Branching {
    pub(super) fn new(cells: impl Iterator<Item = Cell>, network: &Network) -> Self {
        let record = |cell| {
            let blame = 3.0 + network.degree(cell) as f32;
            Record { shares: ByDigit::splat(FIRST_SHARE as u16), blame, discount: discount(blame) }
        };
        Self(cells.map(record).collect())
    }

    /// The next guess, unless every cell is fixed.
    pub(super) fn choose(&self, domains: &Domains) -> Option<Guess> {
        // The bits of a positive float sort as it does, so one integer holds a cost and its cell.
        let mut least = u64::MAX;
        for (index, record) in self.0.iter().enumerate() {
            let digits = domains[Cell::at(index)];
            let shares = (record.shares & EACH_DIGIT.meeting(digits)).reduce_add();
            let cost = (f32::from(shares) * record.discount).to_bits();
            least =
                least.min(u64::from(is_fixed(digits)) << 63 | u64::from(cost) << 16 | index as u64);
        }
        let cell =
            Some(Cell::at(usize::from(least as u16))).filter(|&cell| !is_fixed(domains[cell]))?;
        let shares = self.0[cell.index()].shares.to_array();
        Some(Guess { cell, digit: each(domains[cell]).min_by_key(|&digit| shares[digit])? })
    }

    /// A guess removed so many candidates, or else met a dead end.
    pub(super) fn observe(&mut self, Guess { cell, digit }: Guess, removed: Option<u32>) {
        // About 30 candidates fewer halve the search.
        let root = removed.map_or(0.0, |removed| 160.0 / (160 + removed) as f32);
        let seen = LEAST_SHARE + WHOLE * (root * root) * (root * root);
        let share = &mut self.0[cell.index()].shares.as_mut_array()[digit];
        *share = (f32::from(*share) + LEARNING_RATE * (seen - f32::from(*share))) as u16;
    }

    /// The cells share the blame for a dead end.
    pub(super) fn blame(&mut self, cells: &[Cell]) {
        let part = 1.0 / cells.len() as f32;
        for cell in cells {
            let record = &mut self.0[cell.index()];
            record.blame += part;
            record.discount = discount(record.blame);
        }
    }
}

fn discount(blame: f32) -> f32 {
    1.0 / blame.sqrt().sqrt()
}
