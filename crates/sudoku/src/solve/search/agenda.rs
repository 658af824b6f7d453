//! The propagators that have to run.

use std::ops::{BitAnd, BitOrAssign};

use super::lanes::each;

const WORDS: usize = 4;

/// A set of slots. Each propagator has one, which it shares only if there are too many.
#[derive(Clone, Copy)]
pub(super) struct Agenda([u64; WORDS]);

impl Agenda {
    pub(super) const SLOTS: usize = 64 * WORDS;
    pub(super) const NONE: Self = Self([0; _]);

    /// The slot of the propagator with this index.
    pub(super) fn of(index: usize) -> Self {
        let mut slots = Self::NONE;
        slots.0[index / 64 % WORDS] = 1 << (index % 64);
        slots
    }

    pub(super) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The slots in ascending order, a word's worth at a time.
    #[inline(always)]
    pub(super) fn words(self) -> impl Iterator<Item = impl Iterator<Item = usize>> {
        (0..WORDS).map(move |word| each(self.0[word]).map(move |bit| 64 * word + bit))
    }

    /// Removes these slots, and returns those that were there.
    #[inline(always)]
    pub(super) fn take(&mut self, slots: Self) -> Self {
        let taken = *self & slots;
        (0..WORDS).for_each(|word| self.0[word] ^= taken.0[word]);
        taken
    }

    /// Removes the first slot from this one on, or else the first of all.
    #[inline(always)]
    pub(super) fn take_next(&mut self, first: usize) -> Option<usize> {
        let mut allowed = u64::MAX << (first % 64);
        for word in (first / 64..=first / 64 + WORDS).map(|word| word % WORDS) {
            if let Some(bit) = each(self.0[word] & allowed).next() {
                self.0[word] ^= 1 << bit;
                return Some(64 * word + bit);
            }
            allowed = u64::MAX;
        }
        None
    }
}

impl BitAnd for Agenda {
    type Output = Self;

    #[inline(always)]
    fn bitand(mut self, other: Self) -> Self {
        (0..WORDS).for_each(|word| self.0[word] &= other.0[word]);
        self
    }
}

impl BitOrAssign for Agenda {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        (0..WORDS).for_each(|word| self.0[word] |= other.0[word]);
    }
}
