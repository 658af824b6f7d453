//! Flat containers for the chain search, which builds its graph anew in every position.

use std::ops::{Index, IndexMut};

use crate::model::bit_indices;

/// Bit sets of one width, side by side.
#[derive(Clone)]
pub(super) struct BitMatrix {
    width: usize,
    words: Vec<u64>,
}

impl BitMatrix {
    pub(super) fn new(rows: usize, bits: usize) -> Self {
        let width = bits.div_ceil(64);
        Self { width, words: vec![0; rows * width] }
    }

    /// A table of the same shape with no bit set.
    pub(super) fn blank(&self) -> Self {
        Self { width: self.width, words: vec![0; self.words.len()] }
    }

    pub(super) fn blank_row(&self) -> Vec<u64> {
        vec![0; self.width]
    }

    /// Keeps only the bits that `known` lacks, and adds them to it.
    pub(super) fn retain_new(&mut self, known: &mut Self) {
        for (word, known) in self.words.iter_mut().zip(&mut known.words) {
            (*word, *known) = (*word & !*known, *word | *known);
        }
    }
}

impl Index<usize> for BitMatrix {
    type Output = [u64];

    #[inline]
    fn index(&self, row: usize) -> &[u64] {
        &self.words[row * self.width..][..self.width]
    }
}

impl IndexMut<usize> for BitMatrix {
    #[inline]
    fn index_mut(&mut self, row: usize) -> &mut [u64] {
        &mut self.words[row * self.width..][..self.width]
    }
}

/// A row of a [`BitMatrix`].
pub(super) trait Row {
    fn has(&self, bit: usize) -> bool;
    fn set(&mut self, bit: usize);
    fn add(&mut self, other: &Self);
    fn is_clear(&self) -> bool;
    fn bits(&self) -> impl Iterator<Item = usize>;
    fn shared(&self, other: &Self) -> impl Iterator<Item = usize>;
}

impl Row for [u64] {
    #[inline]
    fn has(&self, bit: usize) -> bool {
        self[bit / 64] >> (bit % 64) & 1 == 1
    }

    #[inline]
    fn set(&mut self, bit: usize) {
        self[bit / 64] |= 1 << (bit % 64);
    }

    #[inline]
    fn add(&mut self, other: &Self) {
        self.iter_mut().zip(other).for_each(|(word, other)| *word |= other);
    }

    #[inline]
    fn is_clear(&self) -> bool {
        self.iter().all(|&word| word == 0)
    }

    fn bits(&self) -> impl Iterator<Item = usize> {
        self.shared(self)
    }

    fn shared(&self, other: &Self) -> impl Iterator<Item = usize> {
        let words = self.iter().zip(other).enumerate();
        words.flat_map(|(index, (a, b))| bit_indices(a & b).map(move |bit| index * 64 + bit))
    }
}

/// A list for each of some keys, in one allocation.
pub(super) struct Lists<T> {
    starts: Vec<usize>,
    items: Vec<T>,
}

impl<T: Copy + Default> Lists<T> {
    /// Each list keeps the order of `entries`.
    pub(super) fn new(keys: usize, entries: &[(usize, T)]) -> Self {
        let mut starts = vec![0; keys + 1];
        entries.iter().for_each(|&(key, _)| starts[key] += 1);
        (0..keys).for_each(|key| starts[key + 1] += starts[key]);
        let mut items = vec![T::default(); entries.len()];
        for &(key, item) in entries.iter().rev() {
            starts[key] -= 1;
            items[starts[key]] = item;
        }
        Self { starts, items }
    }
}

impl<T> Index<usize> for Lists<T> {
    type Output = [T];

    #[inline]
    fn index(&self, key: usize) -> &[T] {
        &self.items[self.starts[key]..self.starts[key + 1]]
    }
}
