//! Sets of digits, one at a time and side by side in vectors.

use wide::{u16x8, u16x16, u16x32};

use crate::model::{Digits, MAX_SIZE, bit_indices};

/// A set of digits, with a bit for each index. It is narrower than `Digits`, to fill vectors.
pub(super) type Bits = u16;

/// The vector that every processor has.
pub(super) type Lanes = u16x8;
pub(super) const LANES: usize = 8;

/// A lane for each digit.
pub(super) type ByDigit = u16x16;

/// The cells that a pass over the grid takes at once.
pub(super) type Block = u16x32;
pub(super) const BLOCK: usize = 32;

/// Each digit alone, in its own lane.
pub(super) const EACH_DIGIT: ByDigit = ByDigit::from_array([
    1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768,
]);

#[inline(always)]
pub(super) const fn bits(digits: Digits) -> Bits {
    digits.bits() as Bits
}

/// The digits of a grid of this size.
#[inline(always)]
pub(super) const fn all_digits(size: usize) -> Bits {
    Bits::MAX >> (MAX_SIZE - size)
}

/// Whether there is at most one digit.
#[inline(always)]
pub(super) const fn is_fixed(digits: Bits) -> bool {
    digits & digits.wrapping_sub(1) == 0
}

/// Every bit or none.
#[inline(always)]
pub(super) const fn all_if(condition: bool) -> Bits {
    (condition as Bits).wrapping_neg()
}

/// The index of the least digit.
#[inline(always)]
pub(super) const fn lowest(digits: Bits) -> usize {
    digits.trailing_zeros() as usize
}

/// The index of each set bit, in ascending order.
#[inline(always)]
pub(super) fn each(bits: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    bit_indices(bits.into())
}

/// Up to a vector's worth of sets, and then empty ones.
pub(super) fn padded(sets: impl Iterator<Item = Bits>) -> Lanes {
    let mut lanes = Lanes::ZERO;
    lanes.as_mut_array().iter_mut().zip(sets).for_each(|(lane, set)| *lane = set);
    lanes
}

/// A vector of sets. A test gives every bit in the lanes that pass it, and none in the others.
pub(super) trait Sets: Copy {
    fn empty(self) -> Self;
    /// The lanes with at most one digit.
    fn fixed(self) -> Self;
    /// The lanes that share a digit with the set.
    fn meeting(self, set: Bits) -> Self;
    fn union(self) -> Bits;
}

macro_rules! sets {
    ($($vector:ty),*) => {$(
        impl Sets for $vector {
            #[inline(always)]
            fn empty(self) -> Self {
                self.simd_eq(Self::ZERO)
            }

            #[inline(always)]
            fn fixed(self) -> Self {
                (self & (self - Self::ONE)).empty()
            }

            #[inline(always)]
            fn meeting(self, set: Bits) -> Self {
                !(self & Self::splat(set)).empty()
            }

            #[inline(always)]
            fn union(self) -> Bits {
                let parts: &[Lanes] = bytemuck::cast_slice(std::slice::from_ref(&self));
                let lanes = parts.iter().fold(Lanes::ZERO, |union, &part| union | part);
                let [low, high]: [u64; 2] = bytemuck::cast(lanes);
                let half = (low | high) | (low | high) >> 32;
                (half | half >> 16) as Bits
            }
        }
    )*};
}
sets!(Lanes, ByDigit, Block);
