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
use super::table::Undecided;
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
}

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
            if !live.iter().any(|mark| position.is_open(mark)) {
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
        let gone = before.iter().filter(|&mark| !live.contains(mark));
        let mut has_changed = vec![false; game.units().len()];
        gone.flat_map(|mark| game.units_with(mark)).for_each(|it| has_changed[it.index()] = true);
        let is_new = |truths: &[Unit]| {
            truths.len() > most_before || truths.iter().any(|it| has_changed[it.index()])
        };

        let (mut conclusions, mut smallest) = (Vec::new(), HashSet::new());
        for core in &cores {
            let (is_new, excess) = (is_new(core.truths()), core.truths().len() - fewest);
            conclusions.extend((excess == 0).then_some(Conclusion::Eliminate(core.target)));
            survey.totals.proofs += u64::from(is_new);
            if (is_new || excess == 0)
                && let Ok(shape) = self.linker.shape(live, core.truths(), core.target)
            {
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

    /// Where nothing is found, places the marks of the solution that disturb the least: those with the
    /// fewest rivals, and of those the ones whose rivals have the fewest.
    fn give_away(&self, live: &MarkSet, is_open: &dyn Fn(Mark) -> bool) -> Vec<Conclusion> {
        let game = self.game;
        let sizes = Vec::from_iter(game.units().map(|unit| game.live_in(unit, live).count()));
        let rivals =
            |mark| game.units_with(mark).iter().map(|it| sizes[it.index()] - 1).sum::<usize>();
        let theirs =
            |mark| game.rivals(mark).filter(|&it| live.contains(it)).map(rivals).sum::<usize>();
        let open = self.solution.iter().filter(|&mark| is_open(mark));
        let marks = Vec::from_iter(open.map(|mark| ((rivals(mark), theirs(mark)), mark)));
        let Some(&(least, _)) = marks.iter().min() else {
            // What is left lies in no truth.
            return live.iter().filter(|&mark| is_open(mark)).map(Conclusion::Eliminate).collect();
        };
        marks.iter().filter(|it| it.0 == least).map(|it| Conclusion::Place(it.1)).collect()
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
