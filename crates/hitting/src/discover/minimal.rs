//! Every minimal set of truths that eliminates a mark, with all units acting as links.
//!
//! The search takes the target and adds one truth at a time. A *way* is a mark for each truth so far,
//! no two of them rivals; the truths are a proof once no way is left. A solution keeps the search
//! narrow. Put any one way into it, and drop the marks that clash: all truths are still met, but for
//! the few that this *breaks*. So every proof that extends the set has one of those, and only they are
//! tried, for the way that breaks the fewest. The solution only guides: any other gives the same proofs.

use super::set::Set;
use super::shape::MOST_TRUTHS;
use super::table::{Effect, Table, Undecided};
use crate::game::Unit;
use crate::marks::{Mark, MarkSet};

/// Truths that eliminate a target, and of which none can be dropped.
#[derive(Clone, Copy, Debug)]
pub(super) struct Core {
    pub(super) target: Mark,
    truths: [Unit; MOST_TRUTHS],
    size: usize,
}

impl Core {
    pub(super) fn new(target: Mark, units: impl IntoIterator<Item = Unit>) -> Self {
        let mut core = Self { target, truths: [Unit::new(0); MOST_TRUTHS], size: 0 };
        for unit in units {
            core.truths[core.size] = unit;
            core.size += 1;
        }
        core
    }

    pub(super) fn truths(&self) -> &[Unit] {
        &self.truths[..self.size]
    }
}

/// By number of truths: the work that a position may take. A unit is about one operation on a word.
const MOST_WORK: [usize; MOST_TRUTHS] = [1 << 28, 1 << 28, 1 << 28, 1 << 28, 1 << 31];

/// What a proof counts for, besides its ways. So a position has at most some millions.
const WORK_PER_PROOF: usize = 500;

/// The most words that the ways of a search may fill.
const MOST_WORDS: usize = 1 << 21;

/// The cores of up to `most` truths for each wanted mark, or `None` if that is too much work.
pub(super) fn cores(
    undecided: &Undecided,
    solution: &MarkSet,
    is_wanted: &dyn Fn(Mark) -> bool,
    most: usize,
) -> Option<Vec<Core>> {
    let search = match undecided.words() {
        0..=2 => search::<2>,
        3..=4 => search::<4>,
        5..=8 => search::<8>,
        9..=16 => search::<16>,
        17..=64 => search::<64>,
        _ => return None,
    };
    search(undecided, solution, is_wanted, most)
}

fn search<const W: usize>(
    undecided: &Undecided,
    solution: &MarkSet,
    is_wanted: &dyn Fn(Mark) -> bool,
    most: usize,
) -> Option<Vec<Core>> {
    let table = &Table::<W>::new(undecided, solution);
    let (truths, ways, cores) = Default::default();
    let mut search =
        Search { table, most, target: 0, truths, ways, cores, work_left: MOST_WORK[most - 1] };
    for (target, &mark) in undecided.marks.iter().enumerate() {
        if is_wanted(mark) && !solution.contains(mark) {
            (search.target, search.ways) = (target, vec![table.effects[target]]);
            let barred = search.close(table.effects[target], table.truths_with[target])?;
            if most > 1 {
                search.grow(0, barred)?;
            }
        }
    }
    Some(search.cores)
}

struct Search<'a, const W: usize> {
    table: &'a Table<'a, W>,
    most: usize,
    target: usize,
    truths: Vec<usize>,
    /// The ways for no truth, for the first, for the first two and so on, end to end.
    ways: Vec<Effect<W>>,
    cores: Vec<Core>,
    work_left: usize,
}

impl<const W: usize> Search<'_, W> {
    /// Finds the cores that add at least two truths, none of them barred. The ways of the truths so
    /// far start at `first`.
    fn grow(&mut self, first: usize, mut barred: Set<W>) -> Option<()> {
        let (table, end) = (self.table, self.ways.len());
        let has_room = self.truths.len() + 2 < self.most;
        let broken = self.ways[first..].iter().map(|way| way.broken - barred);
        for truth in broken.min_by_key(|truths| truths.len())? {
            // The cores with this truth are all found now, so later turns leave it out.
            barred.insert(truth);
            self.spend(W * (end - first) * table.undecided.marks_of.get(truth).len())?;
            let mut always = Effect { removed: Set::FULL, broken: Set::FULL };
            for index in first..end {
                let way = self.ways[index];
                for mark in table.left_in(truth, way.removed) {
                    let next = table.taking(&way, mark);
                    always.removed = always.removed & next.removed;
                    always.broken = always.broken & next.broken;
                    if has_room {
                        self.ways.push(next);
                    }
                }
                (2 * W * self.ways.len() <= MOST_WORDS).then_some(())?;
            }
            self.truths.push(truth);
            let barred = self.close(always, barred)?;
            if has_room {
                self.grow(end, barred)?;
            }
            self.truths.pop();
            self.ways.truncate(end);
        }
        Some(())
    }

    /// Finds the cores that add one truth, which is one that every way empties. Returns `barred` with
    /// those truths, as nothing larger that has them is minimal.
    fn close(&mut self, always: Effect<W>, mut barred: Set<W>) -> Option<Set<W>> {
        for last in always.broken - barred {
            if (self.table.marks_in[last] - always.removed).is_empty() {
                barred.insert(last);
                self.keep_if_minimal(last)?;
            }
        }
        Some(barred)
    }

    fn keep_if_minimal(&mut self, last: usize) -> Option<()> {
        let Undecided { marks, truths, marks_of, .. } = self.table.undecided;
        let all = || self.truths.iter().copied().chain([last]);
        let ways: usize = all().map(|truth| marks_of.get(truth).len()).product();
        let start = self.table.effects[self.target].removed;
        let is_needed = |dropped: usize| {
            let mut others = [last; MOST_TRUTHS];
            others[..self.truths.len()].copy_from_slice(&self.truths);
            others[dropped] = last;
            self.has_way(&others[..self.truths.len()], start)
        };
        if (0..self.truths.len()).all(is_needed) {
            self.cores.push(Core::new(marks[self.target], all().map(|truth| truths[truth])));
            self.spend(WORK_PER_PROOF)?;
        }
        self.spend(ways)
    }

    fn has_way(&self, truths: &[usize], removed: Set<W>) -> bool {
        let Some((&truth, rest)) = truths.split_first() else { return true };
        let mut left = self.table.left_in(truth, removed);
        left.any(|mark| self.has_way(rest, removed | self.table.effects[mark].removed))
    }

    fn spend(&mut self, work: usize) -> Option<()> {
        self.work_left = self.work_left.checked_sub(work)?;
        Some(())
    }
}
