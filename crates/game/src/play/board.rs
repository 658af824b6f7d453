//! What the player has written: entries, notes, corner marks and colours.

use hanbeon_sudoku::{Cell, Digit, Digits, Grid, Mark, Setup};

use super::layer::Layer;
use super::sight::Sight;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    /// Givens and entries.
    grid: Grid,
    /// Oldest first.
    entries: Vec<Mark>,
    /// By cell, and then by layer from [`Layer::Note`] on.
    marks: Vec<[Marks; 3]>,
}

/// One layer of one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Marks {
    /// A filled cell keeps its notes and corner marks out of sight, for when it is erased.
    written: Digits,
    /// Those that entries removed, which return when no entry rules them out any more.
    wiped: Digits,
}

/// The layers that an entry hides in its cell, and removes its digit from in its peers.
const PENCILLED: [Layer; 2] = [Layer::Note, Layer::Corner];

impl Board {
    pub(crate) fn new(givens: &Grid) -> Self {
        let marks = vec![Default::default(); givens.geometry().cells().len()];
        Self { grid: givens.clone(), entries: Vec::new(), marks }
    }

    pub(crate) fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(crate) fn entries(&self) -> &[Mark] {
        &self.entries
    }

    pub(crate) fn entry(&self, cell: Cell) -> Option<Digit> {
        self.entries.iter().find(|entry| entry.cell == cell).map(|entry| entry.digit)
    }

    pub(crate) fn notes(&self, cell: Cell) -> Digits {
        self.shown(Layer::Note, cell)
    }

    /// What the cell shows of a layer. A given shows as an entry does.
    pub(crate) fn shown(&self, layer: Layer, cell: Cell) -> Digits {
        match layer {
            Layer::Entry => self.grid.get(cell).into_iter().collect(),
            _ if self.takes(layer, cell) => self.marks[cell.index()][layer as usize - 1].written,
            _ => Digits::default(),
        }
    }

    /// Whether the player can write in this layer of the cell.
    pub(crate) fn takes(&self, layer: Layer, cell: Cell) -> bool {
        self.grid.get(cell).is_none()
            || layer == Layer::Colour
            || (layer == Layer::Entry && self.entry(cell).is_some())
    }

    /// Whether the mark's cell has notes, and the mark is not among them.
    pub(crate) fn lacks(&self, mark: Mark) -> bool {
        let notes = self.notes(mark.cell);
        !notes.is_empty() && !notes.contains(mark.digit)
    }

    /// The entries, and the candidates that the notes rule out.
    pub(crate) fn progress(&self, givens: &Grid) -> Setup {
        let (geometry, mut progress) = (givens.geometry(), Setup::from(givens.clone()));
        let marks = |cell| geometry.digits().map(move |digit| Mark { cell, digit });
        progress.entries.extend(&self.entries);
        progress.removed.extend(geometry.cells().flat_map(marks).filter(|&mark| self.lacks(mark)));
        progress
    }

    pub(crate) fn has_notes(&self) -> bool {
        self.grid.geometry().cells().any(|cell| !self.notes(cell).is_empty())
    }

    /// Whether every empty cell has notes, unless a wrong entry leaves it no digit.
    pub(crate) fn is_fully_noted(&self) -> bool {
        let (grid, geometry) = (&self.grid, self.grid.geometry());
        let is_blank = |&cell: &Cell| grid.get(cell).is_none() && self.notes(cell).is_empty();
        let sight = Sight::of(grid);
        let is_dead = |cell| geometry.digits().all(|digit| sight.blocks(Mark { cell, digit }));
        geometry.cells().filter(is_blank).all(is_dead)
    }

    pub(crate) fn place(&mut self, mark: Mark) {
        if !self.takes(Layer::Entry, mark.cell) || self.entries.contains(&mark) {
            return;
        }
        self.take_back(mark.cell);
        self.grid.set(mark.cell, Some(mark.digit));
        self.entries.push(mark);
        for peer in self.grid.geometry().clone().peers(mark.cell) {
            for layer in PENCILLED {
                let marks = self.marks_mut(layer, peer);
                if marks.written.remove(mark.digit) {
                    marks.wiped.insert(mark.digit);
                }
            }
        }
    }

    /// Erases the entry, or the notes of an empty cell.
    pub(crate) fn erase(&mut self, cell: Cell) {
        self.empty(if self.notes(cell).is_empty() { Layer::Entry } else { Layer::Note }, cell);
    }

    pub(crate) fn empty(&mut self, layer: Layer, cell: Cell) {
        match layer {
            Layer::Entry => self.take_back(cell),
            _ if self.takes(layer, cell) => *self.marks_mut(layer, cell) = Marks::default(),
            _ => {}
        }
    }

    pub(crate) fn set_note(&mut self, mark: Mark, is_on: bool) {
        self.set(Layer::Note, mark, is_on);
    }

    pub(crate) fn set(&mut self, layer: Layer, mark @ Mark { cell, digit }: Mark, is_on: bool) {
        match layer {
            Layer::Entry if is_on => self.place(mark),
            Layer::Entry if self.grid.get(cell) == Some(digit) => self.take_back(cell),
            _ if layer == Layer::Entry || !self.takes(layer, cell) => {}
            _ => {
                let marks = self.marks_mut(layer, cell);
                marks.wiped.remove(digit);
                marks.written.remove(digit);
                if is_on {
                    marks.written.insert(digit);
                }
            }
        }
    }

    /// Writes every candidate, as if that had been done before the entries: erasing one of those
    /// brings back the candidates that it ruled out.
    pub(crate) fn fill_notes(&mut self, givens: &Grid) {
        let (geometry, at_first, now) =
            (givens.geometry(), Sight::of(givens), Sight::of(&self.grid));
        for cell in geometry.cells().filter(|&cell| givens.get(cell).is_none()) {
            let mut notes = Marks::default();
            for mark in geometry.digits().map(|digit| Mark { cell, digit }) {
                if !now.blocks(mark) {
                    notes.written.insert(mark.digit);
                } else if !at_first.blocks(mark) {
                    notes.wiped.insert(mark.digit);
                }
            }
            *self.marks_mut(Layer::Note, cell) = notes;
        }
    }

    pub(crate) fn take_back(&mut self, cell: Cell) {
        let Some(digit) = self.entry(cell) else { return };
        self.entries.retain(|entry| entry.cell != cell);
        self.grid.set(cell, None);
        let geometry = self.grid.geometry().clone();
        for peer in geometry.peers(cell) {
            let rules_it_out =
                |entry: &Mark| entry.digit == digit && geometry.sees(entry.cell, peer);
            for layer in PENCILLED {
                let is_wiped = self.marks_mut(layer, peer).wiped.contains(digit);
                if is_wiped && !self.entries.iter().any(rules_it_out) {
                    let marks = self.marks_mut(layer, peer);
                    marks.wiped.remove(digit);
                    marks.written.insert(digit);
                }
            }
        }
    }

    fn marks_mut(&mut self, layer: Layer, cell: Cell) -> &mut Marks {
        &mut self.marks[cell.index()][layer as usize - 1]
    }
}
