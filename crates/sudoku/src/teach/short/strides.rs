//! The steps worth trying in a position, and where each leads.

use hanbeon_hitting::{Conclusion, Deduction, Search};

use super::openness::openness;
use super::reading::{reading, width};
use crate::model::{Mark, Position, with_board};
use crate::step::{Level, Step, Technique};
use crate::teach::closure::Closure;
use crate::techniques::{argue, clue_chain_against, counting_step, named_offers};

/// How many of the most rewarding candidates get a chain each, or one net between them.
const MOST_AIMS: usize = 10;
/// With fewer steps than this on offer, the costlier searches join in.
const FEW_STEPS: usize = 4;

/// What a path may use.
pub(super) struct Means {
    pub(super) basics: Closure,
    level: Level,
    assume_unique: bool,
    has_nets: bool,
    most_truths: usize,
    /// It only spares the search for arguments against true candidates.
    solution: Position,
}

/// A step, followed by the basics.
pub(super) struct Stride {
    pub(super) step: Step,
    pub(super) reading: usize,
    pub(super) after: Position,
    pub(super) openness: u32,
}

impl Means {
    /// Nothing harder than the plain path has, and no step more than a quarter wider.
    pub(super) fn of(plain: &[Step], solution: Position, assume_unique: bool) -> Self {
        let techniques = plain.iter().map(Step::technique);
        let widest = plain.iter().map(|step| width(solution.geometry(), step)).max().unwrap_or(0);
        Self {
            basics: Closure::BASICS.for_path(plain),
            level: techniques.clone().map(Technique::level).max().unwrap_or(Level::Easy),
            assume_unique,
            has_nets: techniques.clone().any(|each| each == Technique::ForcingNet),
            most_truths: widest + widest / 4,
            solution,
        }
    }

    /// The strides that no cheaper one outdoes, and the work that it took to find them.
    pub(super) fn strides(&self, position: &Position) -> (Vec<Stride>, usize) {
        let (steps, work) = self.steps(position);
        let with_reading = |step| (reading(position.geometry(), &step), step);
        let mut steps: Vec<_> = steps.into_iter().map(with_reading).collect();
        steps.sort_by_key(|(reading, step)| (*reading, step.technique()));
        let mut strides: Vec<Stride> = Vec::new();
        for (reading, step) in steps {
            let is_outdone = |known: &Stride| {
                step.placements().is_empty()
                    && step.eliminations().iter().all(|&mark| !known.after.is_live(mark))
            };
            if !strides.iter().any(is_outdone) {
                let mut after = position.after(&step);
                self.basics.close(&mut after);
                strides.push(Stride { step, reading, openness: openness(&after), after });
            }
        }
        (strides, work * self.work_factor())
    }

    /// How many times the work of a classic position one of this path takes.
    pub(super) fn work_factor(&self) -> usize {
        if self.basics.reads_clues() { 10 } else { 1 }
    }

    fn steps(&self, position: &Position) -> (Vec<Step>, usize) {
        let fits = |step: &Step| width(position.geometry(), step) <= self.most_truths;
        let patterns =
            self.level.min(Level::VeryHard).techniques_reading(self.basics.reads_clues());
        let patterns = patterns.filter(|&each| !Closure::BASICS.has(each));
        let mut steps: Vec<Step> =
            patterns.flat_map(|each| position.graded_steps(each)).filter(fits).collect();
        let (refuted, others) = self.false_candidates(position);
        let mut work = refuted.len() + others.len();
        if self.level < Level::Extreme {
            return (steps, work);
        }
        steps.extend(named_offers(position, self.assume_unique).into_iter().filter(fits));

        if self.basics.reads_clues() {
            let chain = |mark| clue_chain_against(position, mark).filter(fits);
            let chains =
                by_gain(position, [refuted, others].concat()).into_iter().filter_map(chain);
            steps.extend(chains.take(MOST_AIMS));
            return (steps, work);
        }
        let against = |marks: &[Mark], find: fn(&Search) -> Option<Deduction>| {
            let step = argue(position, &[Conclusion::Eliminate], |m| marks.contains(&m), find);
            step.filter(fits)?.widened(position)
        };
        let chain = |marks: &[Mark]| against(marks, |search| search.shortest_chain());
        let refuted = by_gain(position, refuted);
        let (best, rest) = refuted.split_at(refuted.len().min(MOST_AIMS));
        steps.extend(best.chunks(1).filter_map(chain));
        if steps.len() < FEW_STEPS {
            work += 2 * work;
            steps.extend(chain(rest));
            steps.extend(counting_step(position).filter(fits));
        }
        if steps.is_empty() && self.has_nets {
            work += 2 * work;
            let others = by_gain(position, others);
            let best = &others[..others.len().min(MOST_AIMS)];
            let net = |marks| against(marks, |search| search.shortest_net());
            steps.extend([&others[..], best].into_iter().filter_map(net));
        }
        (steps, work)
    }

    /// Those that singles refute, and the others.
    fn false_candidates(&self, position: &Position) -> (Vec<Mark>, Vec<Mark>) {
        let marks_at =
            |cell| position.candidates(cell).iter().map(move |digit| Mark { cell, digit });
        let candidates = position.geometry().cells().flat_map(marks_at);
        candidates.filter(|&mark| !self.solution.is_live(mark)).partition(|&mark| {
            with_board!(&position.board, board => {
                let mut trial = board.clone();
                trial.place(mark);
                while trial.fill_singles() {}
                trial.is_broken()
            })
        })
    }
}

/// The candidates whose loss gains most come first.
fn by_gain(position: &Position, mut marks: Vec<Mark>) -> Vec<Mark> {
    marks.sort_by_cached_key(|&mark| {
        let mut without = position.clone();
        without.rule_out(mark);
        Closure::SINGLES.close(&mut without);
        openness(&without)
    });
    marks
}
