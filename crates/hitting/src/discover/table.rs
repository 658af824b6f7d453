//! The undecided part of a position, numbered densely and as bit sets. In this folder, marks and
//! truths of type `usize` are such numbers.

use super::set::Set;
use super::shape::MOST_MARKS;
use crate::bits::Lists;
use crate::game::{Game, Unit};
use crate::marks::{Mark, MarkSet};

/// The live marks that have a live rival, and the units that hold them.
pub(super) struct Undecided {
    pub(super) marks: Vec<Mark>,
    /// Of truths with the same marks, the first stands for all.
    pub(super) truths: Vec<Unit>,
    /// By truth: its marks.
    pub(super) marks_of: Lists,
    /// The marks of each unit that has several.
    rivalries: Lists,
}

/// What some marks do if they are taken.
#[derive(Clone, Copy)]
pub(super) struct Effect<const W: usize> {
    /// Their rivals.
    pub(super) removed: Set<W>,
    /// The truths whose mark in the solution they remove.
    pub(super) broken: Set<W>,
}

pub(super) struct Table<'a, const W: usize> {
    pub(super) undecided: &'a Undecided,
    /// By truth: its marks.
    pub(super) marks_in: Vec<Set<W>>,
    /// By mark: its truths.
    pub(super) truths_with: Vec<Set<W>>,
    /// By mark.
    pub(super) effects: Vec<Effect<W>>,
}

impl Undecided {
    pub(super) fn new(game: &Game, live: &MarkSet) -> Self {
        let mut by_unit = Lists::new();
        game.units().for_each(|unit| by_unit.push(game.live_in(unit, live).map(Mark::index)));
        let contested = || (0..by_unit.len()).map(|it| by_unit.get(it)).filter(|it| it.len() > 1);
        let set: MarkSet = contested().flatten().map(Mark::new).collect();
        let (marks, mut numbers) = (Vec::from_iter(set.iter()), vec![0; game.mark_count()]);
        marks.iter().enumerate().for_each(|(number, mark)| numbers[mark.index()] = number);

        let (mut truths, mut marks_of, mut rivalries) = (Vec::new(), Lists::new(), Lists::new());
        contested().for_each(|inside| rivalries.push(inside.map(|mark| numbers[mark])));
        for truth in game.truths() {
            let inside = by_unit.get(truth.index());
            let Some(first) = inside.clone().next().map(Mark::new) else { continue };
            let is_same =
                |it: &Unit| game.is_truth(*it) && by_unit.get(it.index()).eq(inside.clone());
            let mut earlier = game.units_with(first).iter().take_while(|&&it| it < truth);
            if set.contains(first) && inside.len() <= MOST_MARKS && !earlier.any(is_same) {
                truths.push(truth);
                marks_of.push(inside.map(|mark| numbers[mark]));
            }
        }
        Self { marks, truths, marks_of, rivalries }
    }

    /// How many words a set of its marks or truths takes.
    pub(super) fn words(&self) -> usize {
        self.marks.len().max(self.truths.len()).div_ceil(64)
    }
}

impl<'a, const W: usize> Table<'a, W> {
    pub(super) fn new(undecided: &'a Undecided, solution: &MarkSet) -> Self {
        let Undecided { marks, truths, marks_of, rivalries } = undecided;
        let marks_in = Vec::from_iter((0..truths.len()).map(|it| Set::from_iter(marks_of.get(it))));
        let mut truths_with = vec![Set::EMPTY; marks.len()];
        for truth in 0..truths.len() {
            marks_of.get(truth).for_each(|mark| truths_with[mark].insert(truth));
        }
        let mut rivals = vec![Set::<W>::EMPTY; marks.len()];
        for unit in 0..rivalries.len() {
            let inside = Set::from_iter(rivalries.get(unit));
            rivalries.get(unit).for_each(|mark| rivals[mark] = rivals[mark] | inside);
        }
        let solution = Set::from_iter((0..marks.len()).filter(|&it| solution.contains(marks[it])));
        let effect = |(mark, mut removed): (usize, Set<W>)| {
            removed.remove(mark);
            let broken = (removed & solution).fold(Set::EMPTY, |all, it| all | truths_with[it]);
            Effect { removed, broken }
        };
        let effects = rivals.into_iter().enumerate().map(effect).collect();
        Self { undecided, marks_in, truths_with, effects }
    }

    /// The effect of taking one mark more. The truths that it meets count as broken no longer.
    pub(super) fn taking(&self, before: &Effect<W>, mark: usize) -> Effect<W> {
        let own = &self.effects[mark];
        let broken = (before.broken | own.broken) - self.truths_with[mark];
        Effect { removed: before.removed | own.removed, broken }
    }

    /// The marks of a truth that are not removed.
    pub(super) fn left_in(&self, truth: usize, removed: Set<W>) -> impl Iterator<Item = usize> {
        self.undecided.marks_of.get(truth).filter(move |&mark| !removed.contains(mark))
    }
}
