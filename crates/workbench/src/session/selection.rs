//! Which mark is selected.

use hanbeon_present::scene::{CELL, Point};
use hanbeon_sudoku::{Mark, Unit};

use super::state::Workbench;
use crate::lens::{Lens, Turn};

impl Workbench {
    /// The live marks of the selected square.
    pub(crate) fn selected_marks(&self) -> Vec<Mark> {
        let unit = self.cursor.map(|mark| self.flat.unit_of(mark));
        unit.map(|unit| self.draft.position.live_in(unit)).unwrap_or_default()
    }

    /// Selects the mark, if there is one, and keeps to its slot from now on.
    pub(super) fn choose(&mut self, mark: Option<Mark>) {
        self.cursor = mark.or(self.cursor);
        self.slot = mark.map_or(self.slot, |mark| self.flat.spot(mark).slot);
    }

    /// Keeps to the slot, so that one digit can be followed from cell to cell.
    pub(super) fn select(&mut self, down: usize, across: usize) {
        let Some(unit) = self.flat.unit(down, across) else { return };
        let live = self.draft.position.live_in(unit);
        let alike = live.iter().find(|&&mark| self.flat.spot(mark).slot == self.slot);
        self.cursor = alike.or(live.first()).copied().or(self.geometry().marks_in(unit).pop());
    }

    pub(super) fn point_at(&mut self, point @ [x, y]: Point, turn: Turn) {
        let (position, last) = (&self.draft.position, self.geometry().size() as i32 - 1);
        let marks = if self.lens() == Lens::Cube {
            let cells = self.geometry().cells();
            let marks = cells.flat_map(|cell| position.live_in(Unit::Cell(cell)));
            marks.filter(|&mark| position.is_candidate(mark)).collect()
        } else {
            let [across, down] = point.map(|length| (length / CELL).clamp(0, last) as usize);
            self.select(down, across);
            self.selected_marks()
        };
        let distance = |&mark: &Mark| {
            let [across, down] = self.flat.place(mark, false, turn).0;
            (across - x).pow(2) + (down - y).pow(2)
        };
        let nearest = marks.into_iter().min_by_key(distance);
        self.choose(nearest);
    }
}
