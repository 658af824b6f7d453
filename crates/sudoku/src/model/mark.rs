use std::collections::BinaryHeap;
use std::fmt;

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

/// A set of digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Digits(pub(crate) u32);

impl Digits {
    /// Whether the set holds the digit.
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.0 & 1 == 1
    }

    /// Adds the digit.
    pub const fn insert(&mut self, digit: Digit) {
        self.0 |= 1 << digit.0;
    }

    /// Takes the digit out, and says whether it was there.
    pub const fn remove(&mut self, digit: Digit) -> bool {
        let held = self.contains(digit);
        self.0 &= !(1 << digit.0);
        held
    }

    /// How many digits there are.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The digits, in ascending order.
    pub fn iter(self) -> impl Iterator<Item = Digit> + Clone {
        bit_indices(self.0.into()).map(Digit::at)
    }
}

impl FromIterator<Digit> for Digits {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        Self(digits.into_iter().fold(0, |bits, digit| bits | 1 << digit.0))
    }
}

/// The index of each set bit, in ascending order.
pub(crate) fn bit_indices(mut bits: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let index = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        index
    })
}
