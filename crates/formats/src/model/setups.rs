//! Small questions and operations on puzzles that have been read.

use hanbeon_sudoku::{Cell, Grid, Mark, Setup};

/// Whether no digits clash and, for a classic puzzle, there is one solution. Other rules are not
/// solved: a misread grid could keep their solver busy for too long.
pub(crate) fn is_proper(setup: &Setup) -> bool {
    setup
        .position()
        .is_ok_and(|position| !position.geometry().is_classic() || position.count_solutions(2) == 1)
}

/// Removes from each cell the candidates outside its set, unless a digit on the board does.
pub(crate) fn keep_only(setup: &mut Setup, sets: impl IntoIterator<Item = (Cell, u16)>) {
    let board = setup.grid();
    for (cell, set) in sets {
        let gone = board.geometry().digits().filter(|digit| set >> digit.index() & 1 == 0);
        let marks = gone.map(|digit| Mark { cell, digit });
        setup.removed.extend(marks.filter(|&mark| board.blocker(mark).is_none()));
    }
}

/// Whether `later` has every given of `earlier`.
pub(crate) fn extends(later: &Grid, earlier: &Grid) -> bool {
    later.geometry().size() == earlier.geometry().size()
        && earlier.marks().all(|mark| later.get(mark.cell) == Some(mark.digit))
}

pub(crate) fn is_full(grid: &Grid) -> bool {
    grid.geometry().cells().all(|cell| grid.get(cell).is_some())
}
