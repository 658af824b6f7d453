//! The top of the search, where a move touches only a small part of the game.

use super::dense::{self, Dense};
use crate::bits::Lists;

#[derive(Clone, Debug)]
pub(super) struct Sparse {
    /// By mark: its units.
    units_of: Lists,
    /// By unit: its marks.
    marks_of: Lists,
    is_truth: Vec<bool>,
    is_live: Vec<bool>,
    /// By unit: how many live marks it has.
    left: Vec<u32>,
    /// Every unit, the first `open` being those that hold no chosen mark.
    order: Vec<u32>,
    /// By unit: its place in `order`.
    places: Vec<u32>,
    open: usize,
    /// The removed marks, in order.
    trail: Vec<u32>,
    /// Truths that may have come down to one mark or none.
    pending: Vec<u32>,
    choices: Vec<Choice>,
    has_started: bool,
    /// By unit: its bit in the masks of the dense search.
    bits: Vec<u8>,
}

/// A truth that is being branched on, and the state to go back to for its next mark.
#[derive(Clone, Copy, Debug)]
struct Choice {
    truth: usize,
    tried: usize,
    mark: usize,
    open: usize,
    removed: usize,
}

impl Sparse {
    pub(super) fn new(units_of: Lists, is_truth: Vec<bool>) -> Self {
        let (units, marks_of) = (0..is_truth.len(), units_of.transposed(is_truth.len()));
        let left: Vec<u32> = units.clone().map(|unit| marks_of.get(unit).len() as u32).collect();
        let order: Vec<u32> = units.clone().map(|unit| unit as u32).collect();
        let pending = units.clone().filter(|&unit| is_truth[unit] && left[unit] <= 1);
        Self {
            pending: pending.map(|unit| unit as u32).collect(),
            is_live: vec![true; units_of.len()],
            places: order.clone(),
            open: units.len(),
            bits: vec![0; units.len()],
            trail: Vec::new(),
            choices: Vec::new(),
            has_started: false,
            units_of,
            marks_of,
            is_truth,
            left,
            order,
        }
    }

    pub(super) fn chosen(&self) -> impl Iterator<Item = usize> {
        self.choices.iter().map(|choice| choice.mark)
    }

    /// Goes on to the next branch that is small enough, and hands its rest to `dense`.
    pub(super) fn advance(&mut self, dense: &mut Dense) -> bool {
        let is_first = !std::mem::replace(&mut self.has_started, true);
        let mut is_alive = is_first || self.next_branch();
        while is_alive {
            let truth = self.narrowest();
            // Forced moves and dead ends are not worth setting up masks for.
            let is_small = |truth: &usize| self.open <= dense::UNITS && self.left[*truth] > 1;
            let Some(truth) = truth.filter(|truth| !is_small(truth)) else {
                self.hand_over(dense, truth.is_some());
                return true;
            };
            let (open, removed) = (self.open, self.trail.len());
            self.choices.push(Choice { truth, tried: 0, mark: 0, open, removed });
            is_alive = self.next_branch();
        }
        false
    }

    fn is_open(&self, unit: usize) -> bool {
        (self.places[unit] as usize) < self.open
    }

    fn open_units(&self) -> impl Iterator<Item = usize> {
        self.order[..self.open].iter().map(|&unit| unit as usize)
    }

    fn narrowest(&mut self) -> Option<usize> {
        while let Some(truth) = self.pending.pop().map(|truth| truth as usize) {
            if self.is_open(truth) && self.left[truth] <= 1 {
                return Some(truth);
            }
        }
        let truths = self.open_units().filter(|&unit| self.is_truth[unit]);
        truths.min_by_key(|&truth| (self.left[truth], truth))
    }

    /// Takes the next untried mark of the latest choice that has one.
    fn next_branch(&mut self) -> bool {
        while let Some(choice) = self.choices.pop() {
            for mark in self.trail.drain(choice.removed..).map(|mark| mark as usize) {
                self.is_live[mark] = true;
                self.units_of.get(mark).for_each(|unit| self.left[unit] += 1);
            }
            self.open = choice.open;
            let mut untried = self.marks_of.get(choice.truth).enumerate().skip(choice.tried);
            let next = untried.find(|&(_, mark)| self.is_live[mark]);
            drop(untried);
            if let Some((index, mark)) = next {
                self.choices.push(Choice { tried: index + 1, mark, ..choice });
                if self.take(mark) {
                    return true;
                }
            }
            self.pending.clear();
        }
        false
    }

    /// Says whether every other truth still has a mark.
    fn take(&mut self, mark: usize) -> bool {
        for unit in self.units_of.get(mark) {
            self.open -= 1;
            let (place, last) = (self.places[unit], self.order[self.open]);
            self.order.swap(place as usize, self.open);
            (self.places[last as usize], self.places[unit]) = (place, self.open as u32);
        }
        for rival in self.units_of.get(mark).flat_map(|unit| self.marks_of.get(unit)) {
            if !std::mem::take(&mut self.is_live[rival]) {
                continue;
            }
            self.trail.push(rival as u32);
            let mut is_dead = false;
            for unit in self.units_of.get(rival) {
                self.left[unit] -= 1;
                if self.left[unit] <= 1 && self.is_truth[unit] && self.is_open(unit) {
                    self.pending.push(unit as u32);
                    is_dead |= self.left[unit] == 0;
                }
            }
            if is_dead {
                return false;
            }
        }
        true
    }

    fn hand_over(&mut self, dense: &mut Dense, has_truths: bool) {
        let open = if has_truths { &self.order[..self.open] } else { &[] };
        let mut open = open.to_vec();
        // In the game's order, so that ties between truths are broken alike in both searches.
        open.sort_unstable();
        (0..=u8::MAX).zip(&open).for_each(|(bit, &unit)| self.bits[unit as usize] = bit);
        self.start(dense, open.iter().map(|&unit| unit as usize));
    }

    fn start(&self, dense: &mut Dense, open: impl Iterator<Item = usize> + Clone) {
        let add = |mask: u128, unit: usize| mask | 1 << self.bits[unit];
        let truths = open.filter(|&unit| self.is_truth[unit]);
        let marks = truths.clone().flat_map(|truth| {
            let is_listed_here = move |&mark: &usize| {
                self.is_live[mark]
                    && self.units_of.get(mark).find(|&u| self.is_truth[u]) == Some(truth)
            };
            self.marks_of.get(truth).filter(is_listed_here)
        });
        dense.start(truths.fold(0, add), marks.map(|m| (m, self.units_of.get(m).fold(0, add))));
    }
}
