//! The case analysis behind a check: try each mark of the smallest truth in turn, and recurse.
//!
//! A case that fails leaves a *lemma*, which is a learnt clause: a set of marks of which at least
//! one is true. The marks of a truth form a lemma to begin with. A new one comes by resolution: if
//! every mark of a truth, once taken, leaves some lemma with nothing but marks of a set L, then L
//! is a lemma.
//!
//! A case in which every mark of a lemma is removed fails at once. So the ways to fill an almost
//! locked set are tried once, and not again for each way to fill the other sets of its chain.
//! Lemmas only skip cases, so no proof takes more nodes with them than without.

use super::refusal::Refusal;
use crate::bits::Lists;
use crate::game::{Game, Unit};
use crate::marks::{Conclusion, Mark, MarkSet, sorted_set};

/// Keeps a hopeless proof from taking seconds. The hardest steps of Sudoku need a tenth of it.
const MOST_LEMMA_VISITS: usize = 5_000_000;

/// Marks and units of type `usize` are numbered within the proof, the truths before the links.
pub(super) struct Cases {
    /// By mark: the game's.
    marks: Vec<Mark>,
    /// By unit: its marks.
    marks_of: Lists,
    /// By mark: its units.
    units_of: Lists,
    /// By truth.
    truths: Vec<Truth>,
    /// By mark: whether a rival of it is taken.
    is_removed: Vec<bool>,
    /// The removed marks, in order.
    trail: Vec<usize>,
    choices: Vec<Choice>,
    lemmas: Lists,
    /// By mark: the lemmas that watch it. Each lemma watches one mark, and is visited only when
    /// that mark is removed.
    watchers: Vec<Vec<usize>>,
    /// How many more visits to lemmas are allowed. At 0, the check goes on without lemmas.
    visits_left: usize,
}

struct Truth {
    is_met: bool,
    /// How many of its marks are not removed.
    left: usize,
}

/// A truth whose marks are being tried in turn.
struct Choice {
    truth: usize,
    taken: usize,
    /// The length of the trail before the choice.
    start: usize,
    /// The marks, removed before the choice, that the failures of its cases rest on.
    lemma: Vec<usize>,
}

impl Cases {
    /// What is left of the proof's units once the opposite of the conclusion is assumed. Both
    /// lists of units are sorted.
    pub(super) fn new(
        truths: &[Unit],
        links: &[Unit],
        game: &Game,
        puzzle: &MarkSet,
        claim: Conclusion,
    ) -> Self {
        let number_of = |unit: &Unit| {
            let as_link = || Some(truths.len() + links.binary_search(unit).ok()?);
            truths.binary_search(unit).ok().or_else(as_link)
        };
        let named = |mark| game.units_with(mark).iter().filter_map(number_of);
        let mut is_met = vec![false; truths.len() + links.len()];
        if let Conclusion::Eliminate(assumed) = claim {
            named(assumed).for_each(|unit| is_met[unit] = true);
        }
        let is_left = |&mark: &Mark| mark != claim.mark() && !named(mark).any(|unit| is_met[unit]);
        let in_truths = truths.iter().flat_map(|&truth| game.live_in(truth, puzzle));
        let mut units_of = Lists::new();
        let marks = sorted_set(in_truths.filter(is_left));
        marks.iter().for_each(|&mark| units_of.push(named(mark)));
        let marks_of = units_of.transposed(is_met.len());
        let truth = |at| Truth { is_met: is_met[at], left: marks_of.get(at).len() };
        Self {
            truths: (0..truths.len()).map(truth).collect(),
            is_removed: vec![false; units_of.len()],
            watchers: vec![Vec::new(); units_of.len()],
            trail: Vec::new(),
            choices: Vec::new(),
            lemmas: Lists::new(),
            visits_left: MOST_LEMMA_VISITS,
            marks,
            marks_of,
            units_of,
        }
    }

    pub(super) fn without_lemmas(self) -> Self {
        Self { visits_left: 0, ..self }
    }

    /// The marks of the case at hand. After [`Refusal::DoesNotFollow`], they meet every truth that
    /// the assumed mark does not.
    pub(super) fn taken(&self) -> impl Iterator<Item = Mark> {
        self.choices.iter().map(|choice| self.marks[choice.taken])
    }

    /// Accepts if every case fails before `nodes` has run down.
    pub(super) fn refute(&mut self, nodes: &mut usize) -> Result<(), Refusal> {
        while *nodes > 1 {
            *nodes -= 1;
            // Taking the smallest truth first is also the propagation: a truth with one mark left
            // opens one case, and a truth with none closes its case.
            let unmet = (0..self.truths.len()).filter(|&truth| !self.truths[truth].is_met);
            let smallest = unmet.min_by_key(|&truth| self.truths[truth].left);
            let truth = smallest.ok_or(Refusal::DoesNotFollow)?;
            let first = self.marks_of.get(truth).find(|&mark| !self.is_removed[mark]);
            let lost = match (first, first.and_then(|_| self.violated_lemma())) {
                (Some(taken), None) => {
                    self.take(Choice { truth, taken, start: self.trail.len(), lemma: Vec::new() });
                    continue;
                }
                (Some(_), Some(lemma)) => lemma,
                (None, _) => self.marks_of.get(truth).collect(),
            };
            if !self.next_case(lost) {
                return Ok(());
            }
        }
        Err(Refusal::TooLarge)
    }

    fn take(&mut self, choice: Choice) {
        for unit in self.units_of.get(choice.taken) {
            self.truths.get_mut(unit).into_iter().for_each(|truth| truth.is_met = true);
            for rival in self.marks_of.get(unit).filter(|&rival| rival != choice.taken) {
                if !std::mem::replace(&mut self.is_removed[rival], true) {
                    self.trail.push(rival);
                    for unit in self.units_of.get(rival) {
                        self.truths.get_mut(unit).into_iter().for_each(|truth| truth.left -= 1);
                    }
                }
            }
        }
        self.choices.push(choice);
    }

    fn undo_choice(&mut self) -> Option<Choice> {
        let choice = self.choices.pop()?;
        for unit in self.units_of.get(choice.taken) {
            self.truths.get_mut(unit).into_iter().for_each(|truth| truth.is_met = false);
        }
        for mark in self.trail.drain(choice.start..) {
            self.is_removed[mark] = false;
            for unit in self.units_of.get(mark) {
                self.truths.get_mut(unit).into_iter().for_each(|truth| truth.left += 1);
            }
        }
        Some(choice)
    }

    /// A lemma whose last mark the latest choice has removed.
    fn violated_lemma(&mut self) -> Option<Vec<usize>> {
        for &removed in &self.trail[self.choices.last()?.start..] {
            while let Some(&lemma) = self.watchers[removed].last() {
                self.visits_left = self.visits_left.checked_sub(1)?;
                let Some(other) = self.lemmas.get(lemma).find(|&mark| !self.is_removed[mark])
                else {
                    return Some(self.lemmas.get(lemma).collect());
                };
                self.watchers[removed].pop();
                self.watchers[other].push(lemma);
            }
        }
        None
    }

    /// Backtracks from a case in which all marks of the lemma `lost` are removed, and takes the
    /// next case. Returns false if there is none.
    fn next_case(&mut self, mut lost: Vec<usize>) -> bool {
        let mut is_new = false;
        while let Some(mut choice) = self.undo_choice() {
            if self.visits_left > 0 {
                // Backjump over a choice that removed none of those marks: its other cases fail
                // alike.
                let Some(&restored) = lost.iter().find(|&&mark| !self.is_removed[mark]) else {
                    continue;
                };
                if is_new {
                    self.watchers[restored].push(self.lemmas.len());
                    self.lemmas.push(lost.iter().copied());
                }
                choice.lemma.extend(lost.iter().filter(|&&mark| self.is_removed[mark]));
            }
            let marks = self.marks_of.get(choice.truth);
            let next = marks.clone().find(|&mark| mark > choice.taken && !self.is_removed[mark]);
            if let Some(taken) = next {
                drop(marks);
                self.take(Choice { taken, ..choice });
                return true;
            }
            choice.lemma.extend(marks.filter(|&mark| self.is_removed[mark]));
            lost = sorted_set(choice.lemma);
            // The lemma of a forced move is not stored: making the move again costs no more.
            is_new = self.truths[choice.truth].left > 1;
        }
        false
    }
}
