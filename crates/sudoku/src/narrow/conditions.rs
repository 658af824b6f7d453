//! The conditions of a geometry, numbered: its constraints, and after them its equations.

use std::sync::{Arc, OnceLock};

use super::equations::{Equation, implied};
use super::ways::Ways;
use crate::model::{Cell, Digit, Digits, Geometry, Mark, Position, Relation, with_board};

/// There are hundreds of equations, so each gets less work than a constraint.
const WORK_PER_EQUATION: usize = Ways::USUAL_WORK / 5;

/// All of it is worked out when it is first needed.
#[derive(Default)]
pub(crate) struct Conditions {
    of_constraints: OnceLock<Vec<OnceLock<Arc<Ways>>>>,
    equations: OnceLock<Vec<(Equation, OnceLock<Ways>)>>,
}

impl Geometry {
    /// The ways to meet a condition, in which cells that see each other differ.
    pub(crate) fn ways(&self, condition: usize) -> &Ways {
        let constraints = self.constraints();
        let build = |cells: &[Cell], relation: &Relation, work| {
            let all: Digits = self.digits().collect();
            let apart = |a, b| if self.sees(a, b) { all } else { Digits::NONE };
            Ways::new(cells, relation, &vec![all; self.cells().len()], &apart, work)
        };
        match constraints.get(condition) {
            Some(constraint) => self.slots()[condition].get_or_init(|| {
                build(&constraint.cells, &constraint.relation, Ways::USUAL_WORK).into()
            }),
            None => {
                let (equation, slot) = &self.equations()[condition - constraints.len()];
                slot.get_or_init(|| build(&equation.cells, &equation.relation(), WORK_PER_EQUATION))
            }
        }
    }

    /// A measure of the work of narrowing by every constraint.
    pub(crate) fn size_of_ways(&self) -> usize {
        (0..self.constraints().len()).map(|each| self.ways(each).size()).sum()
    }

    fn slots(&self) -> &[OnceLock<Arc<Ways>>] {
        let empty = || self.constraints().iter().map(|_| OnceLock::new()).collect();
        self.compiled().conditions.of_constraints.get_or_init(empty)
    }

    /// Takes over the ways of the clues that another geometry has too, which spares working them out again. No
    /// two of those clues may have the same cells, and none may keep another's cells apart.
    pub(crate) fn borrow_ways(&self, other: &Self) {
        for (constraint, slot) in self.constraints().iter().zip(self.slots()) {
            let same = other.constraints().iter().position(|each| each.cells == constraint.cells);
            if let Some(ways) = same.and_then(|same| other.slots()[same].get()) {
                slot.get_or_init(|| ways.clone());
            }
        }
    }

    fn equations(&self) -> &[(Equation, OnceLock<Ways>)] {
        let all =
            || implied(self).into_iter().map(|equation| (equation, OnceLock::new())).collect();
        self.compiled().conditions.equations.get_or_init(all)
    }

    pub(crate) fn equation_conditions(&self) -> std::ops::Range<usize> {
        self.constraints().len()..self.constraints().len() + self.equations().len()
    }
}

/// These are for Hanbeon's own crates, and promise nothing.
#[doc(hidden)]
impl Geometry {
    /// The equation with this number among the conditions, unless that is a constraint.
    pub fn equation(&self, condition: usize) -> Option<&Equation> {
        let index = condition.checked_sub(self.constraints().len())?;
        Some(&self.equations().get(index)?.0)
    }

    pub fn cells_of_condition(&self, condition: usize) -> &[Cell] {
        match self.equation(condition) {
            Some(equation) => &equation.cells,
            None => self.constraints().get(condition).map_or(&[], |each| &each.cells),
        }
    }

    /// The weights and the total of a condition that is a sum.
    pub fn sum_of_condition(&self, condition: usize) -> Option<(&[i64], i64)> {
        match (
            self.equation(condition),
            self.constraints().get(condition).map(|each| &each.relation),
        ) {
            (Some(equation), _) => Some((&equation.weights, equation.total)),
            (_, Some(Relation::Sum { weights, total })) => Some((weights, *total)),
            _ => None,
        }
    }
}

impl Position {
    /// By cell: its digit or its candidates.
    pub(crate) fn live_sets(&self) -> Vec<Digits> {
        let sets = with_board!(&self.board, board => board.digits_of(board.all_cells()));
        self.geometry().cells().map(|cell| Digits::from_bits(sets[cell.index()].into())).collect()
    }

    /// The digits of a condition's cells in each way to meet it, unless there are more than `most`.
    /// This is for Hanbeon's own crates, and promises nothing.
    #[doc(hidden)]
    pub fn ways_to_meet(&self, condition: usize, most: usize) -> Option<Vec<Vec<Digit>>> {
        self.geometry().ways(condition).listed(&self.live_sets(), most)
    }

    /// The few cells of a condition, and the few digits that they lack, for which it rules out the
    /// targets. This is for Hanbeon's own crates, and promises nothing.
    #[doc(hidden)]
    pub fn grounds_against(&self, condition: usize, targets: &[Mark]) -> Vec<(Cell, Digits)> {
        let (ways, mut live) = (self.geometry().ways(condition), self.live_sets());
        let all: Digits = self.geometry().digits().collect();
        let mut cells = ways.cells.clone();
        // A placed digit makes the plainest ground, so it is the last to go.
        cells.sort_unstable_by_key(|&cell| (std::cmp::Reverse(live[cell.index()].len()), cell));
        cells.dedup();
        let allows_a_target = |supports: Vec<Digits>| {
            let allows = |mark: &Mark| {
                ways.cells
                    .iter()
                    .zip(&supports)
                    .any(|(&cell, digits)| cell == mark.cell && digits.contains(mark.digit))
            };
            targets.iter().any(allows)
        };
        let mut try_to_restore = |cell: Cell, digits: Digits| {
            let own = live[cell.index()];
            live[cell.index()] = own.union(digits);
            let is_needed =
                !digits.is_subset(own) && ways.supports(&live).is_some_and(allows_a_target);
            live[cell.index()] = if is_needed { own } else { own.union(digits) };
            is_needed
        };
        cells.retain(|&cell| try_to_restore(cell, all));
        cells.sort_unstable();
        let lacked = |cell| {
            (cell, all.iter().filter(|&digit| try_to_restore(cell, Digits::of(digit))).collect())
        };
        cells.into_iter().map(lacked).collect()
    }
}
