#![expect(unsafe_code, reason = "intrinsics")]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Lanes, Part, Path, intrinsics, views};
use crate::kernel::{self, Work};

pub(super) fn path() -> Option<Path> {
    #[target_feature(enable = "avx512f,avx512bw,avx512vl,bmi1,bmi2,popcnt")]
    fn search(work: &mut Work) {
        kernel::search::<Avx512>(work);
    }
    let is_there = super::avx2::path().is_some()
        && is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512vl");
    // SAFETY: the closure is handed out only if the CPU has every feature that `search` enables;
    // the AVX2 path vouches for the scalar ones.
    is_there.then_some(Path { name: "avx512", run: |work| unsafe { search(work) } })
}

#[derive(Clone, Copy)]
#[repr(transparent)]
struct Avx512(__m512i);

impl Lanes for Avx512 {
    const PARTS: usize = 4;

    views!();
    intrinsics! {
        fn splat(value: u16) -> Self = Self(_mm512_set1_epi16(value as i16));
        fn from_parts(parts: [Part; 4]) -> Self = {
            let [a, b, c, d] = transmute::<[Part; 4], [__m128i; 4]>(parts);
            let low = _mm512_castsi256_si512(_mm256_set_m128i(b, a));
            Self(_mm512_inserti64x4::<1>(low, _mm256_set_m128i(d, c)))
        };
        fn and(self: Self, other: Self) -> Self = Self(_mm512_and_si512(self.0, other.0));
        fn or(self: Self, other: Self) -> Self = Self(_mm512_or_si512(self.0, other.0));
        fn without(self: Self, other: Self) -> Self = Self(_mm512_andnot_si512(other.0, self.0));
        fn plus(self: Self, other: Self) -> Self = Self(_mm512_add_epi16(self.0, other.0));
        fn min(self: Self, other: Self) -> Self = Self(_mm512_min_epu16(self.0, other.0));
        fn max(self: Self, other: Self) -> Self = Self(_mm512_max_epu16(self.0, other.0));
        fn zip_low(self: Self, other: Self) -> Self = Self(_mm512_unpacklo_epi16(self.0, other.0));
        fn zip_high(self: Self, other: Self) -> Self = Self(_mm512_unpackhi_epi16(self.0, other.0));
        fn if_zero(self: Self, then: Self, otherwise: Self) -> Self =
            Self(_mm512_mask_blend_epi16(self.zero_lanes(), otherwise.0, then.0));
        fn zero_lanes(self: Self) -> u32 = _mm512_testn_epi16_mask(self.0, self.0);
    }
}
