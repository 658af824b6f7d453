//! Pencilmarks as a player sees them. Unlike a removed candidate, a missing note rules nothing out.

use hanbeon_sudoku::{Cell, Geometry, Mark, Setup};

/// The candidates that are left in the empty cells.
pub(crate) fn of_candidates(setup: &Setup) -> Vec<Mark> {
    let grid = setup.grid();
    let open = grid.geometry().cells().filter(|&cell| grid.get(cell).is_none());
    let mut notes = of_sets(grid.geometry(), open.map(|cell| (cell, u16::MAX)));
    notes.retain(|&mark| grid.blocker(mark).is_none() && !setup.removed.contains(&mark));
    notes
}

/// Bit 0 of a set notes the digit 1.
pub(crate) fn of_sets(geometry: &Geometry, sets: impl Iterator<Item = (Cell, u16)>) -> Vec<Mark> {
    let marks = |(cell, set): (Cell, u16)| {
        let digits = geometry.digits().filter(move |digit| set >> digit.index() & 1 == 1);
        digits.map(move |digit| Mark { cell, digit })
    };
    sets.flat_map(marks).collect()
}

/// The set of the digits 1 to 9 that a text has.
pub(crate) fn set_in(text: &str) -> u16 {
    let digits = text.bytes().filter(|byte| (b'1'..=b'9').contains(byte));
    digits.fold(0, |set, digit| set | 1 << (digit - b'1'))
}
