//! The puzzles of a batch.

use hanbeon_sudoku::{Geometry, Mark, Setup};
use numpy::PyReadonlyArray1;
use pyo3::prelude::*;

use crate::errors::unsupported;
use crate::puzzle::{Puzzle, grid_of};

/// As Python hands them over. The arrays are flat, and have `cells` values for each row.
#[derive(FromPyObject)]
pub(crate) struct Arrays<'py> {
    length: usize,
    cells: usize,
    /// One for all rows, or one for each. With `digits`, only their rules count.
    puzzles: Vec<Py<Puzzle>>,
    digits: Option<PyReadonlyArray1<'py, u8>>,
    givens: Option<PyReadonlyArray1<'py, u8>>,
    candidates: Option<PyReadonlyArray1<'py, u16>>,
}

/// The same, to be read without the GIL.
pub(crate) struct Rows<'a> {
    pub(crate) length: usize,
    pub(crate) cells: usize,
    puzzles: &'a [Py<Puzzle>],
    digits: Option<&'a [u8]>,
    givens: Option<&'a [u8]>,
    candidates: Option<&'a [u16]>,
}

impl Arrays<'_> {
    pub(crate) fn rows(&self) -> PyResult<Rows<'_>> {
        Ok(Rows {
            length: self.length,
            cells: self.cells,
            puzzles: &self.puzzles,
            digits: self.digits.as_ref().map(|array| array.as_slice()).transpose()?,
            givens: self.givens.as_ref().map(|array| array.as_slice()).transpose()?,
            candidates: self.candidates.as_ref().map(|array| array.as_slice()).transpose()?,
        })
    }
}

impl Rows<'_> {
    /// The digits of classic puzzles, which the batch solver takes as they are.
    pub(crate) fn plain(&self) -> Option<&[[u8; 81]]> {
        let is_classic = matches!(self.puzzles, [rules] if rules.get().geometry().is_classic());
        Some(self.digits.filter(|_| is_classic)?.as_chunks().0)
    }

    /// Refuses the whole batch if a call is not for the rules of some row.
    pub(crate) fn require<E: ToString>(
        &self,
        check: impl Fn(&Geometry) -> Result<(), E>,
    ) -> PyResult<()> {
        self.puzzles.iter().enumerate().try_for_each(|(index, puzzle)| {
            check(puzzle.get().geometry()).map_err(|lack| match self.puzzles.len() {
                1 => unsupported(lack),
                _ => unsupported(format!("puzzles[{index}]: {}", lack.to_string())),
            })
        })
    }

    pub(crate) fn setup(&self, index: usize) -> Setup {
        let puzzle = self.puzzles.get(index).unwrap_or(&self.puzzles[0]).get();
        let Some(digits) = self.digits else { return puzzle.0.clone() };
        let (geometry, row) = (puzzle.geometry(), self.cells * index..self.cells * (index + 1));
        let board = grid_of(geometry, &digits[row.clone()]);
        let mut setup = match self.givens {
            Some(givens) => {
                let mut setup = Setup::from(grid_of(geometry, &givens[row.clone()]));
                setup
                    .entries
                    .extend(board.marks().filter(|it| setup.givens.get(it.cell).is_none()));
                setup
            }
            None => board.clone().into(),
        };
        if let Some(candidates) = self.candidates {
            let open =
                geometry.cells().zip(&candidates[row]).filter(|it| board.get(it.0).is_none());
            for (cell, bits) in open {
                let absent = geometry.digits().filter(|digit| bits >> (digit.value() - 1) & 1 == 0);
                let marks = absent.map(|digit| Mark { cell, digit });
                // What a wrong entry rules out comes back once that is set aside.
                setup.removed.extend(marks.filter(|&mark| board.blocker(mark).is_none()));
            }
        }
        setup
    }
}
