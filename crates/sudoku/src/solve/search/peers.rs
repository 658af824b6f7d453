//! Which cells must hold different digits.

use super::domains::Domains;
use super::lanes::{BLOCK, Bits, Block, Sets};
use crate::model::{Cell, Cells};

pub(super) type CellSet = Cells<4>;

/// By cell: the cells that it differs from.
pub(super) struct Peers(Vec<CellSet>);

impl Peers {
    pub(super) fn new(cell_count: usize) -> Self {
        Self(vec![CellSet::NONE; cell_count])
    }

    pub(super) fn add_zone(&mut self, cells: CellSet) {
        for cell in cells {
            self.0[cell.index()] = self.of(cell) | (cells - CellSet::of(cell));
        }
    }

    /// Two cells hold the same digit, so each differs from the other's peers.
    pub(super) fn share(&mut self, a: Cell, b: Cell) {
        for (own, other) in [(a, b), (b, a)] {
            for peer in self.of(other) - self.of(own) {
                self.add_zone(CellSet::of(own) | CellSet::of(peer));
            }
        }
    }

    pub(super) fn of(&self, cell: Cell) -> CellSet {
        self.0[cell.index()]
    }

    pub(super) fn see(&self, a: Cell, b: Cell) -> bool {
        self.of(a).contains(b)
    }

    pub(super) fn all_see(&self, cells: &[Cell]) -> bool {
        let set: CellSet = cells.iter().copied().collect();
        cells.iter().all(|&cell| (set & self.of(cell)).count() + 1 == cells.len())
    }

    /// Splits the cells, greedily, into few sets of cells that see each other.
    pub(super) fn cliques(&self, mut left: CellSet) -> impl Iterator<Item = CellSet> {
        std::iter::from_fn(move || {
            let (mut clique, mut choices) = (CellSet::NONE, left);
            while let Some(best) = choices.max_by_key(|&cell| (choices & self.of(cell)).count()) {
                (clique, choices) = (clique | CellSet::of(best), choices & self.of(best));
            }
            left = left - clique;
            (!clique.is_empty()).then_some(clique)
        })
    }
}

/// [`Peers`] as masks on the whole grid, so that a digit leaves all of them in one pass.
pub(super) struct PeerMasks {
    /// For each cell a grid's blocks, with no bit at its peers and every bit elsewhere.
    masks: Vec<Block>,
    pub(super) block_count: usize,
}

impl PeerMasks {
    pub(super) fn new(peers: &Peers) -> Self {
        let block_count = peers.0.len().div_ceil(BLOCK);
        let mut masks = vec![Block::MAX; peers.0.len() * block_count];
        for (grid, &peers) in masks.chunks_mut(block_count).zip(&peers.0) {
            let grid: &mut [Bits] = bytemuck::cast_slice_mut(grid);
            peers.for_each(|peer| grid[peer.index()] = 0);
        }
        Self { masks, block_count }
    }

    /// Removes a fixed cell's digit from its peers.
    #[inline(always)]
    pub(super) fn place(&self, cell: Cell, digit: Bits, domains: &mut Domains) {
        let masks = &self.masks[cell.index() * self.block_count..][..self.block_count];
        for (block, &mask) in domains.blocks.iter_mut().zip(masks) {
            *block &= mask | Block::splat(!digit);
        }
    }

    /// The cells hold these digits, so each goes from every cell that sees all its places there.
    /// Returns the digits that went.
    pub(super) fn point(&self, cells: &[Cell], held: Bits, domains: &mut Domains) -> Bits {
        let mut removed = Block::ZERO;
        for index in 0..self.block_count {
            let mut kept = Block::splat(!held);
            for &cell in cells {
                kept |= self.masks[cell.index() * self.block_count + index]
                    & Block::splat(domains[cell]);
            }
            removed |= domains.blocks[index] & !kept;
            domains.blocks[index] &= kept;
        }
        removed.union()
    }
}
