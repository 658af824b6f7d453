//! The parts that several patterns are made of.

use crate::model::{Board, Cell, Cells, Digit, Digits, Mark, Zone};

/// A house with just two places for a digit, so one of them holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StrongLink {
    /// The house.
    pub house: Zone,
    /// The two places.
    pub ends: [Cell; 2],
}

impl StrongLink {
    pub(crate) fn reversed(self) -> Self {
        Self { ends: [self.ends[1], self.ends[0]], ..self }
    }

    pub(crate) fn both_ways(self) -> [Self; 2] {
        [self, self.reversed()]
    }
}

/// Some cells of a zone, with their candidates. No digit can stand in two of them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CellSet {
    /// The zone.
    pub zone: Zone,
    /// The candidates, cell by cell.
    pub marks: Vec<Mark>,
}

impl CellSet {
    pub(crate) fn new<const W: usize>(board: &Board<W>, zone: Zone, cells: Cells<W>) -> Self {
        let marks_at = |cell| board.digits_at(cell).iter().map(move |digit| Mark { cell, digit });
        Self { zone, marks: cells.flat_map(marks_at).collect() }
    }

    pub(crate) fn len(&self) -> usize {
        self.marks.chunk_by(|a, b| a.cell == b.cell).count()
    }

    /// The cells, in reading order.
    pub fn cells(&self) -> Vec<Cell> {
        let mut cells: Vec<Cell> = self.marks.iter().map(|mark| mark.cell).collect();
        cells.dedup();
        cells
    }

    /// The digits that the cells can hold.
    pub fn digits(&self) -> Digits {
        self.marks.iter().map(|mark| mark.digit).collect()
    }

    /// The cells that can hold the digit.
    pub fn places(&self, digit: Digit) -> Vec<Cell> {
        self.marks.iter().filter(|mark| mark.digit == digit).map(|mark| mark.cell).collect()
    }
}
