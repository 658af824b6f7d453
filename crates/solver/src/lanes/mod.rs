//! Vectors of 16-bit lanes. All intrinsics, and so all `unsafe`, are in this module's children.
//!
//! Each vector type is private to its file and is named in one place: the function that runs the
//! kernel after the CPU has been asked. So no value of it exists where its instructions do not.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;

use crate::kernel::{Tally, Work};

/// The 128 bits within which every instruction set can shuffle cheaply.
pub(crate) type Part = [u16; 8];

pub(crate) const MOST_LANES: usize = 32;

/// Every method must be inlined, to be compiled with its caller's instruction set.
pub(crate) trait Lanes: Copy {
    const PARTS: usize;
    const COUNT: usize = 8 * Self::PARTS;

    fn splat(value: u16) -> Self;
    /// Takes the first `PARTS`.
    fn from_parts(parts: [Part; 4]) -> Self;
    fn parts(&self) -> &[Part];
    fn parts_mut(&mut self) -> &mut [Part];

    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    /// Wraps around.
    fn plus(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    /// Interleaves the first halves of each part.
    fn zip_low(self, other: Self) -> Self;
    /// Interleaves the second halves of each part.
    fn zip_high(self, other: Self) -> Self;

    /// Lane by lane: `then` where `self` is zero, else `otherwise`.
    fn if_zero(self, then: Self, otherwise: Self) -> Self;
    /// A bit for each lane that is zero.
    fn zero_lanes(self) -> u32;
}

/// Sixteen lanes for the nine boxes of one grid. A box's lane is four times its band, plus its stack.
#[cfg(target_arch = "x86_64")]
pub(crate) trait BoxLanes: Lanes {
    /// Each box gets the values of the other two of its band. A spare lane gets those of spare lanes.
    fn in_band(self) -> [Self; 2];
    /// Likewise for its stack.
    fn in_stack(self) -> [Self; 2];
    /// The highest value of any lane.
    fn highest(self) -> u16;
}

/// Implements methods that are a few intrinsics each.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
macro_rules! intrinsics {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty = $body:expr;)*) => {
        $(#[inline(always)]
        fn $name($($argument: $type),*) -> $result {
            // SAFETY: the vector type is used only once the CPU is known to have its instructions.
            // The bodies touch no memory, and transmute only between integer arrays and vectors.
            unsafe { $body }
        })*
    };
}

/// Implements the views of a vector as its parts.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
macro_rules! views {
    () => {
        #[inline(always)]
        fn parts(&self) -> &[Part] {
            const { assert!(size_of::<Self>() == Self::PARTS * size_of::<Part>()) };
            // SAFETY: the sizes are equal, a vector is aligned at least as a `u16` is, and any bits
            // are valid for both.
            unsafe { std::slice::from_raw_parts(std::ptr::from_ref(self).cast(), Self::PARTS) }
        }

        #[inline(always)]
        fn parts_mut(&mut self) -> &mut [Part] {
            // SAFETY: as in `parts`, and the borrow of `self` keeps the view exclusive.
            unsafe { std::slice::from_raw_parts_mut(std::ptr::from_mut(self).cast(), Self::PARTS) }
        }
    };
}
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
use {intrinsics, views};

/// The kernel, compiled for an instruction set that this CPU has.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Path {
    pub(crate) name: &'static str,
    pub(crate) run: fn(&mut Work),
}

/// The fastest first. The last is there on every CPU.
pub(crate) fn paths() -> impl Iterator<Item = Path> {
    vector_paths().chain([portable::PATH])
}

/// The paths written for this CPU. Where there can be none, as in wasm, the kernel is not linked.
#[inline]
pub(crate) fn vector_paths() -> impl Iterator<Item = Path> {
    let paths: [Option<Path>; _] = [
        #[cfg(target_arch = "x86_64")]
        avx512::path(),
        #[cfg(target_arch = "x86_64")]
        avx2::path(),
        #[cfg(target_arch = "aarch64")]
        neon::path(),
    ];
    paths.into_iter().flatten()
}

/// The kernel for one grid that is spread over a vector, compiled as a `Path` is. A grid is the
/// digits of each cell, as the low nine bits. This is for Hanbeon's own crates, and promises nothing.
#[derive(Clone, Copy, Debug)]
pub struct Spread {
    pub(crate) search: fn(&[u16; 81], u64) -> Tally,
    narrow: fn(&[u16; 81]) -> Option<[u16; 81]>,
}

impl Spread {
    /// There is one only for vectors of sixteen lanes.
    #[inline]
    pub fn available() -> Option<Self> {
        cfg_select! {
            target_arch = "x86_64" => avx2::spread(),
            _ => None,
        }
    }

    /// What singles and intersections leave of the grid, if they get stuck. They do not if they fill
    /// it, or show that it has no solution.
    #[inline]
    pub fn stuck_at(self, grid: &[u16; 81]) -> Option<[u16; 81]> {
        (self.narrow)(grid)
    }

    /// Whether it has any.
    #[inline]
    pub fn has_solution(self, grid: &[u16; 81]) -> bool {
        (self.search)(grid, 1).count > 0
    }
}
