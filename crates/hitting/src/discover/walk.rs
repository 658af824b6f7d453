//! The way from a position to its solution, and the proofs along it.
//!
//! Each move draws all conclusions that have a proof with the fewest truths, at once. So no move
//! picks one of several equals, and a renumbered game passes through the same positions.

use std::collections::HashSet;
use std::sync::Arc;

use super::links::{Instance, Linker};
use super::minimal::{Core, cores};
use super::shape::Shape;
use super::survey::{Example, Figures, Rank, Survey};
use super::undecided::Undecided;
use crate::game::{Game, Unit};
use crate::marks::{Conclusion, Mark, MarkSet};

/// A position of some game, which a walk changes.
pub trait Walker: Clone {
    /// The rules that proofs may use.
    fn game(&self) -> &Game;

    /// The marks that are placed or still possible.
    fn live(&self) -> MarkSet;

    /// Whether a live mark is not yet placed, and may be a target.
    fn is_open(&self, mark: Mark) -> bool;

    /// Draws a true conclusion. It may have been drawn already.
    fn conclude(&mut self, conclusion: Conclusion);

    /// Acts on rules that the game lacks, and says whether that changed anything.
    fn follow_other_rules(&mut self) -> bool {
        false
    }

    /// Counts work against the caller's budget, and says whether the walk may go on.
    fn may_spend(&self, _work: u64) -> bool {
        true
    }
}

/// What a mark counts for in a budget, at each position.
const WORK_PER_MARK: u64 = 50;

impl<P: Walker> Survey<P> {
    /// Walks from `start` to one of its solutions. Of equally plain examples, the one from the walk
    /// with the least `number` is kept.
    pub fn walk(&mut self, number: u64, start: &P, solution: &MarkSet) {
        self.walk_showing(number, start, solution, |_| ());
    }

    /// [`Self::walk`], which shows `visit` each position that it counts the proofs of.
    pub fn walk_showing(
        &mut self,
        number: u64,
        start: &P,
        solution: &MarkSet,
        mut visit: impl FnMut(&P),
    ) {
        let (game, mut position) = (start.game(), start.clone());
        let mut walk = Walk { game, solution, linker: Linker::new(game), counted: None };
        self.totals.walks += 1;
        for index in 0.. {
            let live = position.live();
            let open = live.iter().filter(|&mark| position.is_open(mark)).count() as u64;
            if open == 0 || !position.may_spend(open * WORK_PER_MARK) {
                break;
            }
            let singles = singles(&position, &live);
            if singles.is_empty() && position.follow_other_rules() {
                continue;
            }
            visit(&position);
            let here = Here { position: Arc::new(position.clone()), live, number, index };
            let conclusions = match singles.is_empty() {
                true => walk.search(self, here),
                false => here.count_singles(self, &singles),
            };
            conclusions.into_iter().for_each(|each| position.conclude(each));
            self.make_room();
        }
    }
}

impl<P: Walker> Example<P> {
    /// The position in which the proof holds.
    pub fn position(&self) -> &P {
        &self.position
    }

    /// The number of its walk.
    pub fn walk(&self) -> u64 {
        self.rank.walk
    }

    /// The proof.
    pub fn instance(&self) -> Instance {
        let (game, live, Core { target, .. }) =
            (self.position.game(), self.position.live(), self.core);
        let is_single = game.units_with(target).contains(&self.core.truths()[0]);
        let claim = if is_single { Conclusion::Place } else { Conclusion::Eliminate };
        Instance::new(game, &live, self.core.truths(), claim(target)).expect("it was given a shape")
    }
}

/// Each open mark that is the last of some truth.
fn singles(position: &impl Walker, live: &MarkSet) -> Vec<Core> {
    let (game, mut seen) = (position.game(), MarkSet::default());
    let single = |truth| {
        let mut marks = game.live_in(truth, live);
        let last = marks.next().filter(|&it| !seen.contains(it) && position.is_open(it))?;
        marks.next().is_none().then(|| seen.insert(last))?;
        Some(Core::new(last, [truth]))
    };
    game.truths().filter_map(single).collect()
}

/// Whether this truth or another had just the marks before that it has now.
fn was_there(game: &Game, truth: Unit, now: &MarkSet, before: &MarkSet) -> bool {
    let marks = || game.live_in(truth, now);
    let mut others = marks().take(1).flat_map(|first| game.units_with(first));
    others.any(|&other| game.is_truth(other) && game.live_in(other, before).eq(marks()))
}

struct Walk<'a> {
    game: &'a Game,
    solution: &'a MarkSet,
    linker: Linker<'a>,
    /// The live marks at the last search, and up to how many truths it counted.
    counted: Option<(MarkSet, usize)>,
}

impl Walk<'_> {
    /// Counts the proofs of a position without singles, and gives the next move.
    fn search<P: Walker>(&mut self, survey: &mut Survey<P>, here: Here<P>) -> Vec<Conclusion> {
        let (game, live) = (self.game, &here.live);
        let undecided = Undecided::new(game, live);
        let is_open = |mark| here.position.is_open(mark);
        let up_to = |most| Some((most, cores(&undecided, self.solution, &is_open, most)?));
        let (most, cores) = (1..=survey.most_truths).rev().find_map(up_to).unwrap_or_default();
        let fewest = cores.iter().map(|core| core.truths().len()).min().unwrap_or(0);

        let (before, most_before) = self.counted.replace((live.clone(), most)).unwrap_or_default();
        let old = Vec::from_iter(
            undecided.truths.iter().filter(|&&it| was_there(game, it, live, &before)),
        );
        let is_new = |truths: &[Unit]| {
            truths.len() > most_before || truths.iter().any(|it| old.binary_search(&it).is_err())
        };

        let (mut conclusions, mut smallest) = (Vec::new(), HashSet::new());
        for core in &cores {
            let (is_new, excess) = (is_new(core.truths()), core.truths().len() - fewest);
            conclusions.extend((excess == 0).then_some(Conclusion::Eliminate(core.target)));
            survey.totals.proofs += u64::from(is_new);
            if is_new || excess == 0 {
                let Ok(shape) = self.linker.shape(live, core.truths(), core.target) else {
                    survey.totals.too_wide += u64::from(is_new);
                    continue;
                };
                let figures = here.figures(survey, shape, core, excess);
                figures.count += u64::from(is_new);
                figures.smallest += u64::from(excess == 0 && smallest.insert(shape.clone()));
            }
        }
        survey.totals.searched += 1;
        survey.totals.stuck += u64::from(cores.is_empty());
        survey.totals.cut_short += u64::from(most < survey.most_truths);
        if cores.is_empty() { self.give_away(live, &is_open) } else { conclusions }
    }

    /// Where nothing is found, places the marks of the solution that help the most: those with the most
    /// rivals, and of those the ones whose rivals have the most.
    fn give_away(&self, live: &MarkSet, is_open: &dyn Fn(Mark) -> bool) -> Vec<Conclusion> {
        let (game, mut marks) =
            (self.game, Vec::from_iter(self.solution.iter().filter(|&it| is_open(it))));
        if marks.is_empty() {
            // What is left lies in no truth.
            return live.iter().filter(|&mark| is_open(mark)).map(Conclusion::Eliminate).collect();
        }
        let sizes = Vec::from_iter(game.units().map(|unit| game.live_in(unit, live).count()));
        let own = |mark| game.units_with(mark).iter().map(|it| sizes[it.index()] - 1).sum();
        let theirs = |mark| game.rivals(mark).filter(|&it| live.contains(it)).map(own).sum();
        for rivals in [&own as &dyn Fn(Mark) -> usize, &theirs] {
            let most = marks.iter().map(|&mark| rivals(mark)).max();
            marks.retain(|&mark| Some(rivals(mark)) == most);
        }
        marks.into_iter().map(Conclusion::Place).collect()
    }
}

/// A position of a walk.
struct Here<P> {
    position: Arc<P>,
    live: MarkSet,
    number: u64,
    index: u64,
}

impl<P: Walker> Here<P> {
    fn count_singles(&self, survey: &mut Survey<P>, singles: &[Core]) -> Vec<Conclusion> {
        survey.totals.proofs += singles.len() as u64;
        let figures = self.figures(survey, &Shape::single(), &singles[0], 0);
        figures.count += singles.len() as u64;
        figures.smallest += 1;
        singles.iter().map(|single| Conclusion::Place(single.target)).collect()
    }

    /// The figures of a shape, with this proof as their example if it is the best so far.
    fn figures<'a>(
        &self,
        survey: &'a mut Survey<P>,
        shape: &Shape,
        &core: &Core,
        excess: usize,
    ) -> &'a mut Figures<P> {
        let game = self.position.game();
        let marks = core.truths().iter().flat_map(|&truth| game.live_in(truth, &self.live)).count();
        let rank = Rank {
            excess: excess as u8,
            marks: marks as u8,
            walk: self.number,
            position: self.index,
        };
        let example = || Example { position: self.position.clone(), core, rank };
        let new = || Figures { count: 0, smallest: 0, example: example() };
        let figures = survey.shapes.entry(shape.clone()).or_insert_with(new);
        if rank < figures.example.rank {
            figures.example = example();
        }
        figures
    }
}
