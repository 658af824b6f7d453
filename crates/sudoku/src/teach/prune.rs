//! Deleting the steps that a solution can do without.
//!
//! A step is needless if the others, in their order, still fill the grid when the reader does the
//! easy work between them. First that work is the whole medium level, so that no hard step stays
//! in the place of a few pairs. Then it is singles alone, so that no needless pair stays either.

use std::cell::{Cell, OnceCell};
use std::cmp::Reverse;

use super::closure::Closure;
use super::premise::{Premise, Verdict};
use crate::model::Position;
use crate::step::{Level, Pattern, Step};

/// Going over a step again is far costlier with clues, so there deleting ends after this much work:
/// about a second. A step counts for this much, and for the nodes of all the clues' ways.
const MOST_WORK: usize = 3_000_000;
const WORK_PER_STEP: usize = 1000;

/// The path without its needless steps. One that does not fill the grid stays whole, as its
/// eliminations are all that it has to show.
pub(super) fn prune(start: &Position, path: Vec<Step>) -> Vec<Step> {
    let has_basics = |path: &[Step]| {
        let mut techniques = path.iter().map(Step::technique);
        techniques.any(|each| Closure::MEDIUM.has(each) && !each.is_single())
    };
    let path = prune_beyond(Closure::MEDIUM.for_path(&path), start, path);
    if has_basics(&path) { prune_beyond(Closure::SINGLES, start, path) } else { path }
}

/// Deletes only steps that the closure lacks, and fills in its steps afresh.
pub(super) fn prune_beyond(closure: Closure, start: &Position, mut path: Vec<Step>) -> Vec<Step> {
    // A step removes more once those before it remove less, which can make another one needless.
    let (mut has_grown, work_left) = (true, &Cell::new(MOST_WORK));
    while has_grown
        && let Some(shorter) =
            Outline::new(closure, start, &path, work_left).and_then(Outline::pruned)
    {
        (path, has_grown) = shorter;
    }
    path
}

/// The steps of a path that its closure lacks.
struct Outline<'a> {
    closure: Closure,
    start: &'a Position,
    entries: Vec<Entry<'a>>,
    work_left: &'a Cell<usize>,
    /// Only a path through clues needs their ways worked out.
    size_of_ways: OnceCell<usize>,
}

struct Entry<'a> {
    step: &'a Step,
    premise: Premise,
    /// Where the entries before this one lead.
    before: Position,
    /// Whether the step was found elsewhere than `before`.
    has_moved: bool,
    fate: Fate,
}

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Untried,
    Needed,
    Deleted,
}

impl<'a> Outline<'a> {
    fn new(
        closure: Closure,
        start: &'a Position,
        path: &'a [Step],
        work_left: &'a Cell<usize>,
    ) -> Option<Self> {
        let is_told = |step: &Step| !closure.has(step.technique());
        // The last of them is needed, as the closure was stuck before it.
        path.iter().filter(|step| is_told(step)).nth(1)?;
        let (mut position, mut entries) = (start.clone(), Vec::new());
        for step in path {
            if is_told(step) {
                let (premise, before) = (Premise::of(step, &position, start), position.clone());
                entries.push(Entry {
                    step,
                    premise,
                    before,
                    has_moved: false,
                    fate: Fate::Untried,
                });
            }
            position.apply(step);
        }
        position.is_solved().then_some(Self {
            closure,
            start,
            entries,
            work_left,
            size_of_ways: OnceCell::new(),
        })
    }

    /// The entry's argument in another position, with all that it removes there.
    fn restated(&self, entry: &Entry, position: &Position) -> Option<Step> {
        // The path keeps its level, and its hardest technique keeps its name.
        let stands_in = |other: &Entry| {
            let technique = other.step.technique();
            !std::ptr::eq(other, entry)
                && other.fate != Fate::Deleted
                && technique >= entry.step.technique()
                && technique.level() == Level::Extreme
        };
        entry.step.widened(position).or_else(|| {
            let is_spoilt = matches!(entry.premise.verdict(position), Verdict::Doubtful);
            (is_spoilt && self.entries.iter().any(stands_in))
                .then(|| entry.step.as_forcing_chain(position))?
        })
    }

    /// [`Self::path`], if some entry could be deleted. Wide steps are tried first.
    fn pruned(mut self) -> Option<(Vec<Step>, bool)> {
        let mut order: Vec<usize> = (0..self.entries.len()).collect();
        order.sort_by_key(|&index| {
            let Entry { step, premise, .. } = &self.entries[index];
            Reverse((if Closure::BASICS.has(step.technique()) { 0 } else { premise.width }, index))
        });
        for index in order {
            if self.entries[index].fate == Fate::Untried
                && self.work_left.get() > 0
                && !self.delete(index)
            {
                self.entries[index].fate = Fate::Needed;
            }
        }
        self.entries.iter().any(|entry| entry.fate == Fate::Deleted).then(|| self.path())?
    }

    /// Deletes the entry, with all that rest on it, if the grid still gets filled.
    fn delete(&mut self, index: usize) -> bool {
        let (mut position, mut changes) = (self.entries[index].before.clone(), vec![(index, None)]);
        let later = self.entries.iter().enumerate().skip(index + 1);
        let mut has_caught_up = false;
        for (index, entry) in later.filter(|(_, entry)| entry.fate != Fate::Deleted) {
            has_caught_up = position.has_same_marks(&entry.before);
            if has_caught_up {
                break;
            }
            if self.closure.reads_clues() || matches!(entry.step.pattern(), Pattern::Trial(_)) {
                let size_of_ways = || self.start.geometry().size_of_ways();
                let work = WORK_PER_STEP + self.size_of_ways.get_or_init(size_of_ways);
                self.work_left.set(self.work_left.get().saturating_sub(work));
            }
            let before = position.clone();
            match entry.premise.verdict(&position) {
                Verdict::Holds => position.apply(entry.step),
                Verdict::Doubtful if let Some(step) = self.restated(entry, &position) => {
                    position.apply(&step);
                }
                _ if entry.fate == Fate::Needed => return false,
                _ => {
                    changes.push((index, None));
                    continue;
                }
            }
            self.closure.close(&mut position);
            changes.push((index, Some(before)));
        }
        if !has_caught_up && !position.is_solved() {
            return false;
        }
        for (index, before) in changes {
            let entry = &mut self.entries[index];
            match before {
                Some(before) => (entry.before, entry.has_moved) = (before, true),
                None => entry.fate = Fate::Deleted,
            }
        }
        true
    }

    /// The entries that are left, each with all that it now removes, and the closure's steps; and
    /// whether any entry now removes another candidate, or has another proof.
    fn path(&self) -> Option<(Vec<Step>, bool)> {
        let mut kept = self.entries.iter().filter(|entry| entry.fate != Fate::Deleted);
        let (mut position, mut path, mut has_grown) = (self.start.clone(), Vec::new(), false);
        while !position.is_solved() {
            let restated = |entry: &Entry| {
                let is_news = |step: &&Step| {
                    matches!(entry.premise.verdict(&position), Verdict::Holds)
                        && step.conclusions().iter().all(|&mark| position.is_candidate(mark))
                };
                let is_as_found = !entry.has_moved && position.has_same_marks(&entry.before);
                let widened = (!is_as_found).then(|| self.restated(entry, &position)).flatten();
                let mut removed = widened.iter().flat_map(Step::eliminations);
                has_grown |= widened.iter().any(|step| step.technique() != entry.step.technique());
                has_grown |= removed.any(|mark| !entry.step.eliminations().contains(mark));
                widened.or_else(|| Some(entry.step).filter(is_news).cloned())
            };
            let step = self.closure.step(&position).or_else(|| kept.find_map(restated))?;
            position.apply(&step);
            path.push(step);
        }
        Some((path, has_grown))
    }
}
