//! Sets of cells, as bits.

use std::ops::{BitAnd, BitOr, Sub};

use super::mark::Cell;

/// A set of up to `64 * W` cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cells<const W: usize>([u64; W]);

/// Runs the body for each word's index. The browser's build is made for size and unrolls no loop,
/// which would make these operations five times as slow, so the first four words are written out.
macro_rules! each_word {
    ($index:ident => $body:expr) => {
        each_word!($index in 0 1 2 3 => $body);
        if W > 4 {
            for $index in 4..W {
                $body;
            }
        }
    };
    ($index:ident in $($word:literal)* => $body:expr) => {$(
        if $word < W {
            let $index: usize = $word % W;
            $body;
        }
    )*};
}

impl<const W: usize> Cells<W> {
    pub(crate) const NONE: Self = Self([0; W]);

    #[inline]
    pub(crate) fn of(cell: Cell) -> Self {
        let (word, bit, mut set) = (cell.index() / 64, cell.index() % 64, Self::NONE);
        each_word!(index => set.0[index] = u64::from(index == word) << bit);
        set
    }

    #[inline]
    pub(crate) fn contains(self, cell: Cell) -> bool {
        self.0.get(cell.index() / 64).is_some_and(|word| word >> (cell.index() % 64) & 1 == 1)
    }

    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        let mut any = 0;
        each_word!(index => any |= self.0[index]);
        any == 0
    }

    /// The one cell of a set that has just one.
    #[inline]
    pub(crate) fn only(mut self) -> Option<Cell> {
        self.next().filter(|_| self.is_empty())
    }

    /// The set if it has just one cell, else nothing. Unlike [`Self::only`], it does not branch.
    #[inline(always)]
    pub(crate) fn keep_if_single(mut self) -> Self {
        let (mut before, mut rest) = (0, 0);
        each_word!(index => {
            let word = self.0[index];
            rest |= word & word.wrapping_sub(u64::from(before == 0));
            before |= word;
        });
        let kept = if rest == 0 && before != 0 { u64::MAX } else { 0 };
        each_word!(index => self.0[index] &= kept);
        self
    }

    /// For a set of two words.
    #[inline]
    pub(crate) fn map_bits(mut self, change: impl Fn(u128) -> u128) -> Self {
        let bits = change(u128::from(self.0[0]) | u128::from(self.0[1 % W]) << 64);
        (self.0[0], self.0[1 % W]) = (bits as u64, (bits >> 64) as u64);
        self
    }

    /// The first cell and the last.
    #[inline]
    pub(crate) fn ends(mut self) -> Option<(Cell, Cell)> {
        let mut last = 0;
        each_word!(index => if self.0[index] != 0 {
            last = index * 64 + self.0[index].ilog2() as usize;
        });
        Some((self.next()?, Cell::at(last)))
    }

    /// The two cells of a set that has just two.
    #[inline]
    pub(crate) fn pair(mut self) -> Option<[Cell; 2]> {
        Some([self.next()?, self.only()?])
    }
}

impl<const W: usize> Iterator for Cells<W> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        each_word!(index => if self.0[index] != 0 {
            let cell = Cell::at(index * 64 + self.0[index].trailing_zeros() as usize);
            self.0[index] &= self.0[index] - 1;
            return Some(cell);
        });
        None
    }

    #[inline]
    fn count(self) -> usize {
        let mut count = 0;
        each_word!(index => count += self.0[index].count_ones());
        count as usize
    }
}

impl<const W: usize> FromIterator<Cell> for Cells<W> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, |set, cell| set | Self::of(cell))
    }
}

impl<const W: usize> BitAnd for Cells<W> {
    type Output = Self;

    #[inline(always)]
    fn bitand(mut self, other: Self) -> Self {
        each_word!(index => self.0[index] &= other.0[index]);
        self
    }
}

impl<const W: usize> BitOr for Cells<W> {
    type Output = Self;

    #[inline(always)]
    fn bitor(mut self, other: Self) -> Self {
        each_word!(index => self.0[index] |= other.0[index]);
        self
    }
}

impl<const W: usize> Sub for Cells<W> {
    type Output = Self;

    #[inline(always)]
    fn sub(mut self, other: Self) -> Self {
        each_word!(index => self.0[index] &= !other.0[index]);
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_of_any_width_keeps_every_cell() {
        let cells = [0, 255, 256, 624].map(Cell::at);
        let set: Cells<10> = cells.into_iter().collect();
        assert_eq!((set.count(), set.collect::<Vec<_>>()), (4, cells.to_vec()));
        let last = set - cells[..3].iter().copied().collect();
        assert_eq!((last.only(), last.keep_if_single()), (Some(cells[3]), last));
    }
}
