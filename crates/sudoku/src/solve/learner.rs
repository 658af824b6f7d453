//! Clause learning, for the positions on which backtracking meets the same dead end again and again.

use hanbeon_hitting::learn::{self, Literal, Solver};

use super::search::Outcome;
use crate::compile::Encoding;
use crate::model::{Digit, Geometry, Grid, Position, Relation};

/// Constraints with this many transitions double the time that a dead end takes.
const TRANSITIONS_PER_EFFORT: u64 = 4000;
/// Beyond this effort, the clauses take too much time and memory to be of any use.
const MOST_EFFORT: u64 = 100;

pub(super) struct Learner {
    solver: Solver,
    /// By cell: its live digits.
    literals: Vec<Vec<(Digit, Literal)>>,
    geometry: Geometry,
    /// About how many dead ends of a puzzle without clues one of this puzzle's is worth.
    effort: u64,
}

impl Learner {
    /// There is none if the constraints would make too many clauses.
    pub(super) fn new(position: &Position) -> Option<Self> {
        let geometry = position.geometry().clone();
        let effort = 1 + transitions(&geometry) / TRANSITIONS_PER_EFFORT;
        (effort <= MOST_EFFORT).then(|| {
            let Encoding { problem, literals, .. } = Encoding::of(position);
            Self { solver: Solver::new(problem), literals, geometry, effort }
        })
    }

    /// Goes on to the next solution, unless `may_go_on` says no. After each dead end, that is told
    /// how many it is worth.
    pub(super) fn advance(&mut self, may_go_on: &mut dyn FnMut(u64) -> bool) -> Outcome {
        let mut told = 0;
        let tell = |dead_ends| {
            may_go_on(self.effort * (dead_ends - std::mem::replace(&mut told, dead_ends)))
        };
        match self.solver.advance(tell) {
            learn::Outcome::Solved => {
                let mut grid = Grid::empty(&self.geometry);
                for (cell, choices) in self.geometry.cells().zip(&self.literals) {
                    let chosen = choices.iter().find(|&&(_, literal)| self.solver.holds(literal));
                    grid.set(cell, chosen.map(|&(digit, _)| digit));
                }
                Outcome::Solved(grid)
            }
            learn::Outcome::Exhausted => Outcome::Exhausted,
            learn::Outcome::GaveUp => Outcome::Paused,
        }
    }
}

/// About how many transitions the automata have, and those that sums become.
fn transitions(geometry: &Geometry) -> u64 {
    let size = geometry.size() as u64;
    let each = geometry.constraints().iter().filter(|each| !each.is_cage).map(|each| {
        match &each.relation {
            Relation::Sum { weights, .. } => {
                let range = size * weights.iter().map(|weight| weight.unsigned_abs()).sum::<u64>();
                weights.len() as u64 * size * range / 4
            }
            relation => relation.bulk() as u64,
        }
    });
    each.sum()
}
