#![expect(unsafe_code, reason = "intrinsics")]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{BoxLanes, Lanes, Part, Path, Spread, intrinsics, views};
use crate::kernel::{self, Tally, Work};

fn is_there() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
}

pub(super) fn path() -> Option<Path> {
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn search(work: &mut Work) {
        kernel::search::<Avx2>(work);
    }
    // SAFETY: the closure is handed out only if the CPU has every feature that `search` enables.
    is_there().then_some(Path { name: "avx2", run: |work| unsafe { search(work) } })
}

pub(super) fn spread() -> Option<Spread> {
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn search(grid: &[u16; 81], limit: u64) -> Tally {
        kernel::search_one::<Avx2>(grid, limit)
    }
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn narrow(grid: &[u16; 81]) -> Option<[u16; 81]> {
        kernel::narrow_one::<Avx2>(grid)
    }
    is_there().then_some(Spread {
        // SAFETY: as in `path`.
        search: |grid, limit| unsafe { search(grid, limit) },
        // SAFETY: as in `path`.
        narrow: |grid| unsafe { narrow(grid) },
    })
}

#[derive(Clone, Copy)]
#[repr(transparent)]
struct Avx2(__m256i);

impl Lanes for Avx2 {
    const PARTS: usize = 2;

    views!();
    intrinsics! {
        fn splat(value: u16) -> Self = Self(_mm256_set1_epi16(value as i16));
        fn from_parts(parts: [Part; 4]) -> Self = {
            let [low, high, ..] = transmute::<[Part; 4], [__m128i; 4]>(parts);
            Self(_mm256_set_m128i(high, low))
        };
        fn and(self: Self, other: Self) -> Self = Self(_mm256_and_si256(self.0, other.0));
        fn or(self: Self, other: Self) -> Self = Self(_mm256_or_si256(self.0, other.0));
        fn without(self: Self, other: Self) -> Self = Self(_mm256_andnot_si256(other.0, self.0));
        fn plus(self: Self, other: Self) -> Self = Self(_mm256_add_epi16(self.0, other.0));
        fn min(self: Self, other: Self) -> Self = Self(_mm256_min_epu16(self.0, other.0));
        fn max(self: Self, other: Self) -> Self = Self(_mm256_max_epu16(self.0, other.0));
        fn zip_low(self: Self, other: Self) -> Self = Self(_mm256_unpacklo_epi16(self.0, other.0));
        fn zip_high(self: Self, other: Self) -> Self = Self(_mm256_unpackhi_epi16(self.0, other.0));
        fn if_zero(self: Self, then: Self, otherwise: Self) -> Self = {
            let is_zero = _mm256_cmpeq_epi16(self.0, _mm256_setzero_si256());
            Self(_mm256_blendv_epi8(otherwise.0, then.0, is_zero))
        };
        fn zero_lanes(self: Self) -> u32 = {
            let is_zero = _mm256_cmpeq_epi16(self.0, _mm256_setzero_si256());
            let high = _mm256_extracti128_si256::<1>(is_zero);
            _mm_movemask_epi8(_mm_packs_epi16(_mm256_castsi256_si128(is_zero), high)) as u32
        };
    }
}

/// The order of four values that moves the first three on by one place, and by two.
const ONE_ON: i32 = 0b11_00_10_01;
const TWO_ON: i32 = 0b11_01_00_10;

impl BoxLanes for Avx2 {
    intrinsics! {
        fn in_band(self: Self) -> [Self; 2] = [
            Self(_mm256_shufflehi_epi16::<ONE_ON>(_mm256_shufflelo_epi16::<ONE_ON>(self.0))),
            Self(_mm256_shufflehi_epi16::<TWO_ON>(_mm256_shufflelo_epi16::<TWO_ON>(self.0))),
        ];
        fn in_stack(self: Self) -> [Self; 2] = [
            Self(_mm256_permute4x64_epi64::<ONE_ON>(self.0)),
            Self(_mm256_permute4x64_epi64::<TWO_ON>(self.0)),
        ];
        fn highest(self: Self) -> u16 = {
            let high = _mm256_extracti128_si256::<1>(self.0);
            let both = _mm_max_epu16(_mm256_castsi256_si128(self.0), high);
            !(_mm_cvtsi128_si32(_mm_minpos_epu16(_mm_xor_si128(both, _mm_set1_epi8(-1)))) as u16)
        };
    }
}
