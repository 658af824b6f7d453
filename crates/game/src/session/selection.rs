//! Which cells are selected. The cursor is the cell with the focus, and is usually all there is to it.

use hanbeon_sudoku::{Cell, Geometry};

use super::Session;
use crate::input::Event;
use crate::play::{Game, Layer};

impl Session {
    /// The cell that the arrows move from, and that Tab reaches.
    pub fn cursor(&self) -> Option<Cell> {
        self.cursor
    }

    /// The selected cells, in reading order. A draft has only its cursor.
    pub fn selection(&self) -> &[Cell] {
        match &self.tools.several {
            Some(cells) if self.cursor.is_some() && self.draft.is_none() => cells,
            _ => self.cursor.as_slice(),
        }
    }

    /// The selected cell. Of several, it is the cursor's if that is one of them.
    pub fn selected(&self) -> Option<Cell> {
        self.cursor.filter(|&cell| self.is_selected(cell)).or(self.selection().last().copied())
    }

    /// Whether the cell is in the selection.
    pub fn is_selected(&self, cell: Cell) -> bool {
        self.selection().binary_search(&cell).is_ok()
    }

    /// Whether a tap adds a cell to the selection, or takes it out.
    pub fn is_gathering(&self) -> bool {
        self.tools.is_gathering && self.is_playing()
    }

    /// Takes the events that only change the selection, and says whether this was one.
    pub(super) fn change_selection(&mut self, event: &Event) -> bool {
        let Some(geometry) = self.grid().map(|grid| grid.geometry().clone()) else { return false };
        match *event {
            Event::Select(cell) => self.select(cell),
            Event::Tap(cell) if self.draft.is_some() => self.select(cell),
            Event::Focus(cell) if self.cursor == Some(cell) => {}
            Event::Focus(cell) if self.selection().len() > 1 => self.cursor = Some(cell),
            Event::Focus(cell) => self.go_to(cell),
            Event::Step(down, right) => self.go_to(self.reach(&geometry, down, right)),
            Event::Extend(down, right) => {
                self.cursor.into_iter().for_each(|cell| self.include(cell, true));
                for _ in 0..down.abs().max(right.abs()) {
                    self.include(self.reach(&geometry, down.signum(), right.signum()), true);
                }
            }
            Event::Include(cell) => self.include(cell, true),
            Event::Exclude(cell) => self.include(cell, false),
            Event::SelectAll | Event::SelectAlike if self.draft.is_some() => {}
            Event::SelectAll => {
                self.cursor = self.cursor.or(geometry.cell(0));
                self.tools.several = Some(geometry.cells().collect());
            }
            Event::SelectAlike => self.select_alike(),
            Event::ToggleGathering => {
                self.tools.several = Some(self.selection().to_vec());
                self.tools.is_gathering = !self.is_gathering() && self.is_playing();
            }
            _ => return false,
        }
        // Drop the held key once keys are no longer picked up, or it would write with the next tap.
        self.tools.held = self.held();
        true
    }

    pub(super) fn select(&mut self, cell: Cell) {
        (self.cursor, self.tools.several) = (Some(cell), None);
    }

    /// Moves the cursor, and the selection with it unless that is being gathered.
    fn go_to(&mut self, cell: Cell) {
        self.tools.several = self.is_gathering().then(|| self.selection().to_vec());
        self.cursor = Some(cell);
    }

    pub(super) fn include(&mut self, cell: Cell, is_in: bool) {
        let mut cells = self.selection().to_vec();
        match cells.binary_search(&cell) {
            Err(place) if is_in => cells.insert(place, cell),
            Ok(place) if !is_in => drop(cells.remove(place)),
            _ => {}
        }
        (self.cursor, self.tools.several) = (Some(cell), Some(cells));
    }

    /// The cell so far from the cursor, or at the edge. Without a cursor it is the first.
    fn reach(&self, geometry: &Geometry, down: isize, right: isize) -> Cell {
        let moved = |line: usize, by| line.saturating_add_signed(by).clamp(1, geometry.size());
        let from = |cell| {
            geometry.cell_at(moved(geometry.row(cell), down), moved(geometry.column(cell), right))
        };
        self.cursor.map_or(geometry.cell(0), from).expect("every grid has these cells")
    }

    fn select_alike(&mut self) {
        let (Some(game), Some(cursor)) = (&self.game, self.cursor) else { return };
        let cells = game.grid().geometry().cells();
        let mut is_alike = vec![false; cells.len()];
        for cell in alike(game, cursor, self.tools.layer).into_iter().chain([cursor]) {
            is_alike[cell.index()] = true;
        }
        let is_in = |&cell: &Cell| is_alike[cell.index()] || self.is_selected(cell);
        self.tools.several = Some(cells.filter(is_in).collect());
    }
}

/// The cells with the same digit, colours, corner marks or notes, trying first the layer that is
/// being written. If no other cell has those, it is the cell's cage or clue.
fn alike(game: &Game, cell: Cell, first: Layer) -> Vec<Cell> {
    let (board, geometry) = (game.board(), game.grid().geometry());
    for layer in [first, Layer::Entry, Layer::Colour, Layer::Corner, Layer::Note] {
        let own = board.shown(layer, cell);
        let same = geometry.cells().filter(|&other| board.shown(layer, other) == own);
        if !own.is_empty() && same.clone().count() > 1 {
            return same.collect();
        }
    }
    let mut cages = geometry.cages().map(|cage| geometry.cells_in(cage));
    if let Some(cage) = cages.find(|cage| cage.contains(&cell)) {
        return cage.to_vec();
    }
    let clue = geometry.layout().clues.iter().find(|clue| clue.cells.contains(&cell.index()));
    clue.iter().flat_map(|clue| &clue.cells).filter_map(|&index| geometry.cell(index)).collect()
}
