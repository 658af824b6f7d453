//! An automaton along a whole house, such as a sandwich's: a digit stays if it lies on a path that
//! repeats no digit. The automaton alone would make a sum of 6 from two 3s.

use super::super::domains::{DeadEnd, Domains};
use super::super::lanes::{Bits, each};
use super::super::peers::PeerMasks;
use super::graph::{Edge, Graph};
use super::{Narrowed, Propagator};
use crate::model::Cell;

/// A set of sets of up to nine digits. The lowest six digits of a set select a bit, and the others
/// a word.
type Family = wide::u64x8;

/// For each of the lowest six digits, the bits of the sets without it.
const WITHOUT: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

/// Adds the digit to each set that lacks it, and drops the others.
#[inline(always)]
fn adding(sets: Family, digit: usize) -> Family {
    let [a, b, c, d, e, f, g, _] = sets.to_array();
    match digit {
        ..6 => (sets & Family::splat(WITHOUT[digit])) << (1_u32 << digit),
        6 => Family::from_array([0, a, 0, c, 0, e, 0, g]),
        7 => Family::from_array([0, 0, a, b, 0, 0, e, f]),
        _ => Family::from_array([0, 0, 0, 0, a, b, c, d]),
    }
}

/// Takes the digit from each set that has it, and drops the others.
#[inline(always)]
fn taking(sets: Family, digit: usize) -> Family {
    let [_, b, c, d, e, f, g, h] = sets.to_array();
    match digit {
        ..6 => sets >> (1_u32 << digit) & Family::splat(WITHOUT[digit]),
        6 => Family::from_array([b, 0, d, 0, f, 0, h, 0]),
        7 => Family::from_array([c, d, 0, 0, g, h, 0, 0]),
        _ => Family::from_array([e, f, g, h, 0, 0, 0, 0]),
    }
}

pub(in super::super) struct Permutation {
    cells: Vec<Cell>,
    /// By place and digit: the transitions, between states that are numbered across all places.
    transitions: Vec<[Vec<[u32; 2]>; Self::MOST_CELLS]>,
    /// Scratch space, by state: the digits of the paths from the start, and of those among them
    /// that go on to the end.
    reached: Vec<Family>,
    leading_on: Vec<Family>,
    /// The domains that its last run left, in which another would find nothing.
    settled: [Bits; Self::MOST_CELLS],
}

impl Permutation {
    pub(in super::super) const MOST_CELLS: usize = 9;

    pub(in super::super) fn new(graph: &Graph) -> Self {
        let (mut transitions, mut first) = (Vec::new(), 0);
        for (place, edges) in graph.layers.iter().enumerate() {
            let next = first + graph.width(place);
            let mut by_digit: [Vec<_>; _] = Default::default();
            for &Edge { from, to, digits } in edges {
                each(digits).for_each(|digit| {
                    by_digit[digit].push([first + from, next + to].map(|state| state as u32))
                });
            }
            transitions.push(by_digit);
            first = next;
        }
        let states = vec![Family::ZERO; first + 1];
        Self {
            cells: graph.cells.clone(),
            transitions,
            reached: states.clone(),
            leading_on: states,
            settled: [0; _],
        }
    }

    /// Drops the transitions and states that the last run found on no path. This is for the first
    /// run, which comes before any guess.
    fn trim(&mut self) {
        let (mut numbers, mut count) = (Vec::with_capacity(self.reached.len()), 0);
        for &sets in &self.leading_on {
            numbers.push(count);
            count += u32::from(sets != Family::ZERO);
        }
        for by_digit in &mut self.transitions {
            for (digit, transitions) in by_digit.iter_mut().enumerate() {
                transitions.retain_mut(|states| {
                    let [from, to] = states.map(|state| state as usize);
                    *states = [numbers[from], numbers[to]];
                    self.leading_on[from] & taking(self.leading_on[to], digit) != Family::ZERO
                });
            }
        }
        self.reached.truncate(count as usize);
        self.leading_on.truncate(count as usize);
    }
}

impl Propagator for Permutation {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn propagate(&mut self, domains: &mut Domains, _: &PeerMasks) -> Narrowed {
        let Self { cells, transitions, reached, leading_on, settled } = self;
        if cells.iter().zip(&*settled).all(|(&cell, &digits)| domains[cell] == digits) {
            return Ok(0);
        }
        let end = reached.len() - 1;
        reached.fill(Family::ZERO);
        reached[0].as_mut_array()[0] = 1;
        for (&cell, by_digit) in cells.iter().zip(&*transitions) {
            for digit in each(domains[cell]) {
                for &[from, to] in &by_digit[digit] {
                    let longer = adding(reached[from as usize], digit);
                    reached[to as usize] |= longer;
                }
            }
        }
        if reached[end] == Family::ZERO {
            return Err(DeadEnd);
        }
        leading_on.fill(Family::ZERO);
        leading_on[end] = reached[end];
        let (is_first_run, mut removed) = (settled[0] == 0, 0);
        for (&cell, by_digit) in cells.iter().zip(&*transitions).rev() {
            let mut supported = 0;
            for digit in each(domains[cell]) {
                let mut any = Family::ZERO;
                for &[from, to] in &by_digit[digit] {
                    let shorter = reached[from as usize] & taking(leading_on[to as usize], digit);
                    leading_on[from as usize] |= shorter;
                    any |= shorter;
                }
                supported |= Bits::from(any != Family::ZERO) << digit;
            }
            removed |= domains.keep(cell, supported);
        }
        cells.iter().zip(settled).for_each(|(&cell, digits)| *digits = domains[cell]);
        if is_first_run {
            self.trim();
        }
        Ok(removed)
    }

    fn cost(&self) -> usize {
        4 * self.transitions.iter().flatten().map(Vec::len).sum::<usize>()
    }
}
