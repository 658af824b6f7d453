//! Sets of digits.

use super::mark::Digit;

/// A set of digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Digits(u32);

impl Digits {
    /// Whether the set holds the digit.
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.index() & 1 == 1
    }

    /// Adds the digit.
    pub const fn insert(&mut self, digit: Digit) {
        self.0 |= 1 << digit.index();
    }

    /// Takes the digit out, and says whether it was there.
    pub const fn remove(&mut self, digit: Digit) -> bool {
        let held = self.contains(digit);
        self.0 &= !(1 << digit.index());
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

/// Set algebra. These are methods because operators on a public type would be public too. They are
/// always inlined, as the browser's build is made for size and would otherwise call them.
impl Digits {
    pub(crate) const NONE: Self = Self(0);

    /// Bit n stands for the digit with index n.
    #[inline(always)]
    pub(crate) const fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    #[inline(always)]
    pub(crate) const fn bits(self) -> u32 {
        self.0
    }

    #[inline(always)]
    pub(crate) const fn of(digit: Digit) -> Self {
        Self(1 << digit.index())
    }

    #[inline(always)]
    pub(crate) const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline(always)]
    pub(crate) const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline(always)]
    pub(crate) const fn difference(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline(always)]
    pub(crate) const fn symmetric_difference(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }

    #[inline(always)]
    pub(crate) const fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    #[inline(always)]
    pub(crate) const fn is_disjoint(self, other: Self) -> bool {
        self.0 & other.0 == 0
    }

    /// Whether there is exactly one digit.
    #[inline(always)]
    pub(crate) const fn is_single(self) -> bool {
        self.0.is_power_of_two()
    }
}

impl FromIterator<Digit> for Digits {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        Self(digits.into_iter().fold(0, |bits, digit| bits | 1 << digit.index()))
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
