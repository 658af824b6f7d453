//! The digits that each cell sees.

use hanbeon_sudoku::{Cell, Grid, Mark};

/// [`Grid::blocker`] for every mark at once, in two passes over each zone.
pub(crate) struct Sight(Vec<u32>);

impl Sight {
    pub(crate) fn of(grid: &Grid) -> Self {
        let geometry = grid.geometry();
        let bit = |cell: Cell| grid.get(cell).map_or(0, |digit| 1 << digit.index());
        let mut seen = vec![0; geometry.cells().len()];
        for cells in geometry.zones().map(|zone| geometry.cells_in(zone)) {
            let (mut once, mut twice) = (0, 0);
            for &cell in cells {
                twice |= once & bit(cell);
                once |= bit(cell);
            }
            for &cell in cells {
                seen[cell.index()] |= once & !bit(cell) | twice;
            }
        }
        Self(seen)
    }

    /// Whether a cell that sees the mark's cell holds its digit.
    pub(crate) fn blocks(&self, mark: Mark) -> bool {
        self.0[mark.cell.index()] >> mark.digit.index() & 1 == 1
    }
}
