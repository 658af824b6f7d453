//! A set of small numbers that is copied as a whole, and so stays in registers.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Sub};

use crate::bits;

/// Numbers below `64 * W`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Set<const W: usize>([u64; W]);

impl<const W: usize> Set<W> {
    pub(super) const EMPTY: Self = Self([0; W]);
    pub(super) const FULL: Self = Self([u64::MAX; W]);

    pub(super) fn insert(&mut self, number: usize) {
        bits::set(&mut self.0, number);
    }

    pub(super) fn remove(&mut self, number: usize) {
        bits::clear(&mut self.0, number);
    }

    pub(super) fn contains(&self, number: usize) -> bool {
        bits::has(&self.0, number)
    }

    /// The numbers that pass a test.
    #[inline(always)]
    pub(super) fn only(self, is_kept: impl Fn(usize) -> bool) -> Self {
        let mut kept = Self::EMPTY;
        for index in 0..W {
            for number in bits::ones_in(index, self.0[index]) {
                kept.0[index] |= u64::from(is_kept(number)) << (number % 64);
            }
        }
        kept
    }

    pub(super) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    pub(super) fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }
}

/// Takes the numbers out in ascending order.
impl<const W: usize> Iterator for Set<W> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        // No branch looks for the word: it would be mispredicted.
        let filled = (0..W).fold(0u64, |all, index| all | u64::from(self.0[index] != 0) << index);
        let index = filled.trailing_zeros() as usize;
        let word = self.0.get_mut(index)?;
        let bit = word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(64 * index + bit)
    }
}

impl<const W: usize> FromIterator<usize> for Set<W> {
    fn from_iter<I: IntoIterator<Item = usize>>(numbers: I) -> Self {
        let mut set = Self::EMPTY;
        numbers.into_iter().for_each(|number| set.insert(number));
        set
    }
}

impl<const W: usize> BitAnd for Set<W> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const W: usize> BitOr for Set<W> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const W: usize> Sub for Set<W> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & !other.0[word]))
    }
}
