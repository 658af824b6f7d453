//! What a step needs from the steps before it.

use crate::compile::Unit;
use crate::model::{Cell, Mark, Position};
use crate::proof::Proof;
use crate::step::{Pattern, Step};

/// The candidates that were gone from a step's truths when it was found. Wherever they are all
/// gone, its conclusions follow.
#[derive(Clone)]
pub(super) struct Premise {
    /// How many truths its proof has, or turns if those are more. A reader's `width` counts the pattern.
    pub(super) width: usize,
    /// Any of these would meet a truth and disturb nothing else, so the argument fails with it.
    fatal: Vec<Mark>,
    /// The argument may survive these, as a fish survives another candidate in its covers.
    doubtful: Vec<Mark>,
}

/// Whether a step's argument holds in some position.
pub(super) enum Verdict {
    Holds,
    Fails,
    /// Only a new look at the argument can tell.
    Doubtful,
}

impl Premise {
    /// Of a step that was found in `position`. What is gone at the `start` is left out.
    pub(super) fn of(step: &Step, position: &Position, start: &Position) -> Self {
        let (geometry, proof) = (position.geometry(), step.proof(position.geometry()));
        let is_gone = |&mark: &Mark| start.is_live(mark) && !position.is_live(mark);
        let gone_from = |unit| geometry.marks_in(unit).into_iter().filter(is_gone);
        let units = |ids: &[_]| ids.iter().filter_map(|&id| geometry.unit(id)).collect();
        let [truths, links]: [Vec<Unit>; 2] = [units(proof.truths()), units(proof.links())];

        // Clues, sums and deadly patterns read all candidates of their cells.
        let mut read: Vec<Cell> = match (&proof, step.pattern()) {
            (Proof::Unique { deadly, .. }, _) => deadly.iter().map(|mark| mark.cell).collect(),
            (_, Pattern::Sum { balance }) => balance.cells.clone(),
            (_, Pattern::Fitting(fitting)) => fitting.cells(geometry),
            _ => {
                let conditions = step.conditions().into_iter();
                conditions.flat_map(|each| geometry.cells_of_condition(each)).copied().collect()
            }
        };
        for unit in truths.iter().chain(&links) {
            read.extend(match *unit {
                Unit::Digit(zone, _) if geometry.is_house(zone) => &[],
                Unit::Cage(zone) | Unit::Digit(zone, _) => geometry.cells_in(zone),
                Unit::Cell(_) | Unit::Constraint(_) => &[],
            });
        }
        read.sort_unstable();
        read.dedup();

        let is_in = |mark: &Mark, unit: &Unit| match *unit {
            Unit::Cell(cell) => cell == mark.cell,
            Unit::Digit(zone, digit) => digit == mark.digit && geometry.holds(zone, mark.cell),
            Unit::Cage(_) | Unit::Constraint(_) => false,
        };
        let in_one_unit =
            |mark: &Mark| truths.iter().chain(&links).filter(|unit| is_in(mark, unit)).count() == 1;
        let in_truths = truths.iter().flat_map(|&truth| gone_from(truth));
        let (fatal, mut doubtful): (Vec<Mark>, Vec<Mark>) =
            in_truths.filter(|mark| !read.contains(&mark.cell)).partition(in_one_unit);
        doubtful.extend(read.iter().flat_map(|&cell| gone_from(Unit::Cell(cell))));
        let turns = if let Pattern::Trial(trial) = step.pattern() { trial.turns.len() } else { 0 };
        Self { width: proof.truths().len().max(turns), fatal, doubtful }
    }

    pub(super) fn verdict(&self, position: &Position) -> Verdict {
        let any_live = |marks: &[Mark]| marks.iter().any(|&mark| position.is_live(mark));
        if any_live(&self.fatal) {
            Verdict::Fails
        } else if any_live(&self.doubtful) {
            Verdict::Doubtful
        } else {
            Verdict::Holds
        }
    }
}
