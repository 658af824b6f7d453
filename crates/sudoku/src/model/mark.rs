//! Cells, digits, and a digit in a cell.

use std::collections::BinaryHeap;
use std::fmt;

/// The most digits that a grid has.
pub(crate) const MAX_SIZE: usize = 16;

/// A cell, counted from 0 in reading order. A [`Geometry`](crate::Geometry) knows where it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u16);

impl Cell {
    pub(crate) const fn at(index: usize) -> Self {
        Self(index as u16)
    }

    /// The cell's place in reading order, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A symbol, from 1 to the size of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

impl Digit {
    pub(crate) const fn at(index: usize) -> Self {
        Self(index as u8)
    }

    /// The digit's place among the digits, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The digit as a number, from 1.
    pub const fn value(self) -> usize {
        self.index() + 1
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(f)
    }
}

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mark {
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: Digit,
}

/// In reading order. A heap, as the standard sort would add 9 kB to the wasm.
pub(crate) fn sorted(marks: Vec<Mark>) -> Vec<Mark> {
    BinaryHeap::from(marks).into_sorted_vec()
}
