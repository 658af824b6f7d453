//! The combinations that remain for the cages and sum clues at a cell.
//!
//! A combination remains if the clue's own cells can be filled with it: the digits on the board
//! stay, right or wrong, and no two cells that see each other are equal. Notes and other clues count
//! for nothing.

// Each module imports only from those above it.
mod search;

mod sums;

mod wording;

use hanbeon_present::Voice;
use hanbeon_sudoku::{Cell, Grid};

pub(crate) use sums::has_sum;
pub use wording::Combinations;

/// A cell can lie in hundreds of clues, and there is room for few.
const MOST_CLUES: usize = 4;

pub(crate) fn combinations(grid: &Grid, cell: Cell, voice: Voice) -> Vec<Combinations> {
    let geometry = grid.geometry();
    let list = |sum: sums::Sum| sum.worded(geometry, &search::search(grid, &sum.cases), voice);
    sums::sums_at(geometry, cell).take(MOST_CLUES).map(list).collect()
}

#[cfg(test)]
mod tests;
