//! The digits that each cell may still hold.

use std::ops::Index;

use super::lanes::{BLOCK, Bits, Block};
use crate::model::{Cell, MAX_SIZE};

const MOST_CELLS: usize = MAX_SIZE * MAX_SIZE;

/// The domains hold no solution.
pub(super) struct DeadEnd;

/// The padding after the last cell has no digits. A fixed length spares every bounds check.
pub(super) struct Domains {
    pub(super) blocks: [Block; MOST_CELLS / BLOCK],
}

impl Domains {
    pub(super) const EMPTY: Self = Self { blocks: [Block::ZERO; _] };

    pub(super) fn of(cells: impl Iterator<Item = Bits>) -> Self {
        let mut domains = Self::EMPTY;
        domains.cells_mut().iter_mut().zip(cells).for_each(|(own, digits)| *own = digits);
        domains
    }

    pub(super) fn from_blocks(blocks: &[Block]) -> Self {
        let mut domains = Self::EMPTY;
        domains.restore(blocks);
        domains
    }

    #[inline(always)]
    pub(super) fn restore(&mut self, blocks: &[Block]) {
        self.blocks[..blocks.len()].copy_from_slice(blocks);
    }

    /// How many digits the first blocks have.
    pub(super) fn candidates(&self, block_count: usize) -> u32 {
        let words: &[u64] = bytemuck::cast_slice(&self.blocks[..block_count]);
        words.iter().map(|word| word.count_ones()).sum()
    }

    /// Removes all but the `kept` digits, and returns those that went.
    #[inline(always)]
    pub(super) fn keep(&mut self, cell: Cell, kept: Bits) -> Bits {
        let digits = &mut self.cells_mut()[cell.index() % MOST_CELLS];
        let removed = *digits & !kept;
        *digits &= kept;
        removed
    }

    #[inline(always)]
    fn cells_mut(&mut self) -> &mut [Bits; MOST_CELLS] {
        bytemuck::cast_mut(&mut self.blocks)
    }
}

impl Index<Cell> for Domains {
    type Output = Bits;

    #[inline(always)]
    fn index(&self, cell: Cell) -> &Bits {
        &bytemuck::cast_ref::<_, [Bits; MOST_CELLS]>(&self.blocks)[cell.index() % MOST_CELLS]
    }
}
