//! A weighted sum. It is two inequalities, each of which bounds the digits, and once at most three
//! cells are open it tries their digits.
//!
//! Cells with equal weights that see each other form a *group*. Its least sum is higher than that
//! of its cells' least digits: three cells that may each hold a 1 add up to at least 6.

use super::super::domains::{DeadEnd, Domains};
use super::super::lanes::{Bits, all_if, each, is_fixed, lowest};
use std::ops::Range;

use super::super::equation::Equation;
use super::super::peers::{PeerMasks, Peers};
use super::{Narrowed, Propagator};
use crate::model::{Cell, MAX_SIZE};

/// The highest index of a digit.
const TOP: i32 = MAX_SIZE as i32 - 1;

struct Group {
    weight: i32,
    places: Range<usize>,
    /// Scratch space: its cells' least digits, and their greatest ones mirrored.
    packings: [Packing; 2],
}

pub(in super::super) struct Sum {
    /// Group by group.
    cells: Vec<Cell>,
    weights: Vec<i32>,
    groups: Vec<Group>,
    /// What the digits' indices, rather than their values, add up to.
    total: i32,
    /// By place: the first 32 places whose cells it sees.
    sees: Vec<u32>,
}

/// Digits that differ, each as low as its cell's least digit lets it be.
#[derive(Clone, Copy, Default)]
struct Packing(u32);

impl Packing {
    /// The carry finds the first digit from `least` on that is not taken.
    #[inline(always)]
    fn add(&mut self, least: Bits) {
        self.0 |= self.0.wrapping_add(least.into());
    }

    /// The sum of the indices, if the digits exist.
    #[inline(always)]
    fn sum(self) -> i32 {
        let [low, high, ..] = self.0.to_le_bytes().map(usize::from);
        i32::from(INDEX_SUMS[0][low] + INDEX_SUMS[1][high])
    }

    /// The digits up to the highest that a cell with this least digit may take, if the sum has
    /// `room` to grow. Without the cell, the packing gives back the top of the cell's run.
    #[inline(always)]
    fn allows(self, least: Bits, room: i32) -> Bits {
        let above_run = u64::from(self.0.wrapping_add(least.into()) & !self.0);
        (above_run << room.min(TOP + 1)).wrapping_sub(1) as Bits
    }
}

/// For the low and the high byte of a set of digits, the sum of the indices.
static INDEX_SUMS: [[u8; 256]; 2] = {
    let (mut sums, mut byte) = ([[0; 256]; 2], 1_usize);
    while byte < 256 {
        let (index, rest) = (byte.trailing_zeros() as u8, byte & (byte - 1));
        sums[0][byte] = sums[0][rest] + index;
        sums[1][byte] = sums[1][rest] + index + 8;
        byte += 1;
    }
    sums
};

/// A table is faster than `reverse_bits` on x86.
#[inline(always)]
fn mirrored(digits: Bits) -> Bits {
    static BYTES: [u8; 256] = {
        let (mut bytes, mut byte) = ([0; 256], 0);
        while byte < 256 {
            bytes[byte] = (byte as u8).reverse_bits();
            byte += 1;
        }
        bytes
    };
    Bits::from_be_bytes(digits.to_le_bytes().map(|byte| BYTES[usize::from(byte)]))
}

#[inline(always)]
fn least(digits: Bits) -> Bits {
    digits & digits.wrapping_neg()
}

impl Sum {
    pub(in super::super) fn new(equation: &Equation, peers: &Peers) -> Self {
        let (mut cells, mut weights, mut groups) = (Vec::new(), Vec::new(), Vec::new());
        for (weight, members) in equation.groups(peers) {
            let places = cells.len()..cells.len() + members.count();
            groups.push(Group { weight, places, packings: Default::default() });
            cells.extend(members);
            weights.resize(cells.len(), weight);
        }
        let total = equation.total - weights.iter().sum::<i32>();
        let first = &cells[..cells.len().min(32)];
        let sees = |&cell| {
            first.iter().rev().fold(0, |bits, &other| bits << 1 | u32::from(peers.see(cell, other)))
        };
        Self { sees: cells.iter().map(sees).collect(), cells, weights, groups, total }
    }

    /// The sum may be so much above its least, and so much below its greatest.
    fn bound(&self, slack: [i32; 2], domains: &mut Domains) -> Bits {
        let mut removed = 0;
        for &Group { weight, ref places, packings: [low, high] } in &self.groups {
            let [up, down] = if weight > 0 { slack } else { [slack[1], slack[0]] };
            let [up, down] = if weight.abs() == 1 {
                [up, down]
            } else {
                [up / weight.abs(), down / weight.abs()]
            };
            for &cell in &self.cells[places.clone()] {
                let digits = domains[cell];
                let kept = low.allows(least(digits), up)
                    & mirrored(high.allows(least(mirrored(digits)), down));
                removed |= domains.keep(cell, kept);
            }
        }
        removed
    }

    /// Keeps the digits with which two or three open cells can make up what is missing.
    fn try_digits(&self, domains: &mut Domains) -> Bits {
        let (mut open, mut count, mut missing) = ([0; 4], 0, self.total);
        for (place, (&cell, &weight)) in self.cells.iter().zip(&self.weights).enumerate() {
            let digits = domains[cell];
            open[count % 4] = place;
            count += usize::from(!is_fixed(digits));
            missing -= weight * (lowest(digits) as Bits & all_if(is_fixed(digits))) as i32;
        }
        let [a, b, c, _] = open.map(|place| domains[self.cells[place]]);
        let [a_weight, b_weight, c_weight, _] = open.map(|place| self.weights[place]);
        let differ =
            |x: usize, y: usize| all_if(open[y] < 32 && self.sees[open[x]] >> open[y] & 1 == 1);
        let mut supported = [0; 3];
        match count {
            2 => {
                [supported[0], supported[1]] =
                    pair([a, b], [a_weight, b_weight], missing, differ(0, 1))
            }
            3 => {
                let (a_sees_b, a_sees_c, b_sees_c) = (differ(0, 1), differ(0, 2), differ(1, 2));
                for digit in each(c) {
                    let (own, rest) = (1 << digit, missing - c_weight * digit as i32);
                    let left = [a & !(own & a_sees_c), b & !(own & b_sees_c)];
                    let [a, b] = pair(left, [a_weight, b_weight], rest, a_sees_b);
                    supported =
                        [supported[0] | a, supported[1] | b, supported[2] | own & all_if(a != 0)];
                }
            }
            _ => return 0,
        }
        (0..count)
            .fold(0, |removed, at| removed | domains.keep(self.cells[open[at]], supported[at]))
    }
}

/// Moves digits up, or down by a negative distance.
#[inline(always)]
fn shifted(digits: Bits, by: i32) -> Bits {
    (u64::from(digits) << (by + 16).clamp(0, 32) >> 16) as Bits
}

/// The digits of two cells whose weighted indices make the total. They do not share the digits of
/// `differ`.
#[inline(always)]
fn pair([a, b]: [Bits; 2], weights: [i32; 2], total: i32, differ: Bits) -> [Bits; 2] {
    match weights {
        [1, 1] | [-1, -1] => {
            let total = total * weights[0];
            let half = shifted(1, total / 2) & all_if(total % 2 == 0) & differ;
            let partners = |digits| shifted(mirrored(digits), total - TOP) & !half;
            [a & partners(b), b & partners(a)]
        }
        [1, -1] | [-1, 1] => {
            let (gap, allowed) = (total * weights[0], !(differ & all_if(total == 0)));
            [a & shifted(b, gap) & allowed, b & shifted(a, -gap) & allowed]
        }
        _ => each(a).fold([0, 0], |[firsts, seconds], digit| {
            let (first, rest) = (1 << digit, total - weights[0] * digit as i32);
            let second = shifted(1, rest / weights[1])
                & all_if(rest % weights[1] == 0)
                & b
                & !(first & differ);
            [firsts | first & all_if(second != 0), seconds | second]
        }),
    }
}

impl Propagator for Sum {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn propagate(&mut self, domains: &mut Domains, _: &PeerMasks) -> Narrowed {
        let (mut slack, mut widest, mut open, mut overflow) = ([self.total, -self.total], 0, 0, 0);
        for group in &mut self.groups {
            let ([mut low, mut high], mut all) = ([Packing::default(); 2], 0);
            for &cell in &self.cells[group.places.clone()] {
                let digits = domains[cell];
                low.add(least(digits));
                high.add(least(mirrored(digits)));
                all |= digits;
                open += usize::from(!is_fixed(digits));
            }
            group.packings = [low, high];
            overflow |= (low.0 | high.0) >> MAX_SIZE;
            let ends = [low.sum(), TOP * group.places.len() as i32 - high.sum()]
                .map(|sum| sum * group.weight);
            let [lowest, highest] = if group.weight > 0 { ends } else { [ends[1], ends[0]] };
            slack = [slack[0] - lowest, slack[1] + highest];
            let width = TOP - (all.trailing_zeros() + all.leading_zeros()) as i32;
            widest = widest.max(group.weight.abs() * width);
        }
        let least_slack = slack[0].min(slack[1]);
        if least_slack < 0 || overflow != 0 {
            return Err(DeadEnd);
        }
        Ok(match open {
            0 => 0,
            2 | 3 => self.try_digits(domains),
            _ if least_slack < widest => self.bound(slack, domains),
            _ => 0,
        })
    }

    fn cost(&self) -> usize {
        20 + 6 * self.cells.len()
    }
}
