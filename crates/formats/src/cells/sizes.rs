//! The sizes that a puzzle's cells show by their number, besides 9x9 and 16x16.

use hanbeon_sudoku::{Geometry, Layout, Rule, Setup, Variant};

use super::assemble::to_setup;
use super::token::Token;
use crate::model::error::{BadPuzzle, Cause};

/// Whether some grid with boxes has this many cells, from 8x8 up.
pub(crate) fn is_grid(cells: usize) -> bool {
    matches!(cells, 64 | 100 | 144 | 196 | 225 | 256 | 400 | 625 | 1296)
}

/// Reads a square number of cells with the usual rules of that size.
pub(crate) fn read(cells: &[Token]) -> Result<Setup, Cause> {
    let geometry = Geometry::new(Layout::new(cells.len().isqrt(), &[Rule::Boxes]));
    to_setup(cells, &geometry.map_err(BadPuzzle::from)?)
}

/// `None` if the line is more likely a 9x9 that has lost or gained some cells.
pub(crate) fn read_line(cells: &[Token]) -> Option<Result<Setup, Cause>> {
    let reading = read(cells);
    let high = cells.iter().filter(|cell| cell.is_above_nine()).count();
    let is_certain = cells.len() > 81 && 2 * high > cells.len().isqrt();
    (is_certain || reading.as_ref().is_ok_and(is_convincing)).then_some(reading)
}

/// Whether the puzzle is really of its size, and not a damaged 9x9 with a square number of cells.
pub(crate) fn is_convincing(setup: &Setup) -> bool {
    setup.position().is_ok_and(|position| match position.geometry().size() {
        ..9 => position.count_solutions(2) == 1,
        _ => setup.givens.marks().filter(|mark| mark.digit.value() > 9).count() > 1,
    })
}

pub(crate) fn sixteen() -> Geometry {
    Variant::Sixteen.geometry().expect("all 16x16 puzzles have the same rules")
}
