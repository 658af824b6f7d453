//! Every minimal set of truths that eliminates a mark, with all units acting as links.
//!
//! The search takes the target and adds one truth at a time. It keeps one *way*: a mark for each truth
//! so far, no two of them rivals. The truths are a proof once there is no way.
//!
//! Whatever completes the proof has to refute the way in hand, and so it has a minimal part that does.
//! One truth of that part has lost its mark of the solution to the way, or the solution would meet
//! them all. And the part's other truths, with a mark each, can empty that truth. Few truths are that
//! *weak*, and only they are tried. The solution is just a guide: any other gives the same proofs.

use super::set::Set;
use super::shape::MOST_TRUTHS;
use super::table::{Remains, Table};
use super::undecided::Undecided;
use crate::game::Unit;
use crate::marks::{Mark, MarkSet};

/// By number of truths: the work that a position may take. A unit is about one mark taken, in a game
/// of 64.
const MOST_WORK: [usize; MOST_TRUTHS] = [1 << 27, 1 << 27, 1 << 27, 1 << 27, 1 << 29];

/// What a proof counts for, besides its ways, all of which its shape looks at. It bounds the memory too.
const WORK_PER_PROOF: usize = 1000;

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
    let (table, work_left) = (&Table::<W>::new(undecided, solution), MOST_WORK[most - 1]);
    let (truths, cores) = Default::default();
    let mut search = Search { undecided, table, target: 0, truths, cores, work_left };
    for (target, &mark) in undecided.marks.iter().enumerate() {
        if is_wanted(mark) && !solution.contains(mark) {
            search.target = target;
            search.grow(most, &table.after[target], table.truths_with[target])?;
        }
    }
    Some(search.cores)
}

/// Its methods give `None` once the work is spent.
struct Search<'a, const W: usize> {
    undecided: &'a Undecided,
    table: &'a Table<W>,
    target: usize,
    truths: Vec<usize>,
    cores: Vec<Core>,
    work_left: usize,
}

impl<const W: usize> Search<'_, W> {
    /// Finds the cores that add up to `room` truths, none of them barred.
    ///
    /// Once a truth has been tried, all cores with it are found, and it is barred. The weakest go
    /// first, as they would come up most often further down.
    fn grow(&mut self, room: usize, way: &Remains<W>, mut barred: Set<W>) -> Option<()> {
        let table = self.table;
        for truth in table.weak_truths(way, 0) - barred {
            barred.insert(truth);
            self.add_emptied(room, truth, barred)?;
        }
        for further in 1..room {
            let mut weak = table.weak_truths(way, further) - barred;
            if room == 2 {
                weak = self.that_empty_another(weak, way, barred);
            }
            for truth in weak {
                barred.insert(truth);
                self.truths.push(truth);
                self.grow(room - 1, &table.taking(way, table.first_left(truth, way)), barred)?;
                self.truths.pop();
            }
        }
        self.spend(4 * W)
    }

    /// Those of the truths whose next mark leaves some other with none. Nearly all of the search ends here.
    #[inline(always)]
    fn that_empty_another(&self, truths: Set<W>, way: &Remains<W>, barred: Set<W>) -> Set<W> {
        let table = self.table;
        truths.only(|truth| {
            let next = table.taking(way, table.first_left(truth, way));
            !(table.weak_truths(&next, 0) - barred).is_empty()
        })
    }

    /// Adds a truth that the way in hand leaves nothing in, and looks for another way.
    #[inline(never)]
    fn add_emptied(&mut self, room: usize, truth: usize, barred: Set<W>) -> Option<()> {
        let (table, mut marks) = (self.table, [0; MOST_TRUTHS]);
        self.truths.push(truth);
        if !self.has_way(None, &mut marks)? {
            self.keep_if_minimal()?;
        } else if room > 1 {
            let (start, marks) = (table.after[self.target], &marks[..self.truths.len()]);
            let way = marks.iter().fold(start, |way, &mark| table.taking(&way, mark));
            self.grow(room - 1, &way, barred)?;
        }
        self.truths.pop();
        Some(())
    }

    fn keep_if_minimal(&mut self) -> Option<()> {
        // The last truth is needed, as there was a way before it.
        for dropped in 0..self.truths.len() - 1 {
            if !self.has_way(Some(dropped), &mut [0; MOST_TRUTHS])? {
                return Some(());
            }
        }
        let (Undecided { marks, truths, marks_of, .. }, own) = (self.undecided, self.truths.iter());
        self.cores.push(Core::new(marks[self.target], own.clone().map(|&truth| truths[truth])));
        self.spend(WORK_PER_PROOF + own.map(|&truth| marks_of.get(truth).len()).product::<usize>())
    }

    /// Whether the truths have a way, without the one at the place `dropped`. If so, it is in `marks`.
    fn has_way(&mut self, dropped: Option<usize>, marks: &mut [usize]) -> Option<bool> {
        self.meet(self.truths.len(), dropped, self.table.after[self.target].marks, marks)
    }

    /// Meets the first `count` truths with the marks that are `left`.
    fn meet(
        &mut self,
        count: usize,
        dropped: Option<usize>,
        left: Set<W>,
        marks: &mut [usize],
    ) -> Option<bool> {
        let (table, Some(place)) = (self.table, (0..count).rfind(|&it| Some(it) != dropped)) else {
            return Some(true);
        };
        for mark in table.marks_of.get(self.truths[place]).filter(|&mark| left.contains(mark)) {
            self.spend(W)?;
            marks[place] = mark;
            if self.meet(place, dropped, left & table.after[mark].marks, marks)? {
                return Some(true);
            }
        }
        Some(false)
    }

    fn spend(&mut self, work: usize) -> Option<()> {
        self.work_left = self.work_left.checked_sub(work)?;
        Some(())
    }
}
