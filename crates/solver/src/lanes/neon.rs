#![expect(unsafe_code, reason = "intrinsics")]

use std::arch::aarch64::*;
use std::mem::transmute;

use super::{Lanes, Part, Path, intrinsics, views};
use crate::kernel::{self, Work};

pub(super) fn path() -> Option<Path> {
    #[target_feature(enable = "neon")]
    fn search(work: &mut Work) {
        kernel::search::<Neon>(work);
    }
    let is_there = std::arch::is_aarch64_feature_detected!("neon");
    // SAFETY: the closure is handed out only if the CPU has the feature that `search` enables.
    is_there.then_some(Path { name: "neon", run: |work| unsafe { search(work) } })
}

#[derive(Clone, Copy)]
#[repr(transparent)]
struct Neon(uint16x8_t);

impl Lanes for Neon {
    const PARTS: usize = 1;

    views!();
    intrinsics! {
        fn splat(value: u16) -> Self = Self(vdupq_n_u16(value));
        fn from_parts(parts: [Part; 4]) -> Self = transmute::<Part, Self>(parts[0]);
        fn and(self: Self, other: Self) -> Self = Self(vandq_u16(self.0, other.0));
        fn or(self: Self, other: Self) -> Self = Self(vorrq_u16(self.0, other.0));
        fn without(self: Self, other: Self) -> Self = Self(vbicq_u16(self.0, other.0));
        fn plus(self: Self, other: Self) -> Self = Self(vaddq_u16(self.0, other.0));
        fn min(self: Self, other: Self) -> Self = Self(vminq_u16(self.0, other.0));
        fn max(self: Self, other: Self) -> Self = Self(vmaxq_u16(self.0, other.0));
        fn zip_low(self: Self, other: Self) -> Self = Self(vzip1q_u16(self.0, other.0));
        fn zip_high(self: Self, other: Self) -> Self = Self(vzip2q_u16(self.0, other.0));
        fn if_zero(self: Self, then: Self, otherwise: Self) -> Self =
            Self(vbslq_u16(vceqzq_u16(self.0), then.0, otherwise.0));
        fn zero_lanes(self: Self) -> u32 = {
            let bits = transmute::<Part, uint16x8_t>([1, 2, 4, 8, 16, 32, 64, 128]);
            vaddvq_u16(vandq_u16(vceqzq_u16(self.0), bits)).into()
        };
    }
}
