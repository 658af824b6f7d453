//! The solutions of a position.

use hanbeon_solver::Outcome;

use super::race::{Race, Schedule};
use crate::model::{Clash, Digit, Grid, Position, with_board};

/// What a solution counts for in a budget.
const WORK_PER_SOLUTION: u64 = 50;

/// Why a grid is not a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    /// Two digits break a rule.
    #[error(transparent)]
    Clash(#[from] Clash),
    /// No two digits clash, but the grid cannot be completed.
    #[error("no solution")]
    NoSolution,
    /// Two of its solutions.
    #[error("more than one solution")]
    Several(Box<[Grid; 2]>),
    /// The search reached its limit. A classic grid has none.
    #[error("undecided: the search stopped at its limit")]
    Undecided,
}

impl Position {
    /// Every way to complete the position, found one at a time, in no promised order.
    pub fn solutions(&self) -> Box<dyn Iterator<Item = Grid> + '_> {
        Box::new(self.bounded_solutions().flatten())
    }

    /// [`Self::solutions`], with [`Flaw::Undecided`] each time that the search reaches its limit
    /// without finding the next.
    pub fn bounded_solutions(&self) -> Box<dyn Iterator<Item = Result<Grid, Flaw>> + '_> {
        let Some(puzzle) = self.for_fast_solver() else {
            let mut race = Race::new(self, Schedule::USUAL);
            return Box::new(std::iter::from_fn(move || {
                self.spend(WORK_PER_SOLUTION).then_some(())?;
                race.next_solution().map_err(|_| Flaw::Undecided).transpose()
            }));
        };
        let mut solutions = puzzle.solutions();
        Box::new(std::iter::from_fn(move || {
            self.spend(WORK_PER_SOLUTION).then_some(())?;
            Some(Ok(self.grid_of(solutions.next()?)))
        }))
    }

    fn grid_of(&self, values: [u8; 81]) -> Grid {
        let mut grid = Grid::empty(self.geometry());
        for (cell, value) in self.geometry().cells().zip(values) {
            grid.set(cell, Some(Digit::at(usize::from(value) - 1)));
        }
        grid
    }

    /// [`Self::count_solutions`], unless the search reaches its limit.
    pub fn bounded_count(&self, limit: u64) -> Result<u64, Flaw> {
        match self.fast_count(limit) {
            Some(count) => Ok(count),
            None => (0..limit)
                .zip(self.bounded_solutions())
                .try_fold(0, |count, (_, found)| found.map(|_| count + 1)),
        }
    }

    /// The number of solutions, or `limit` if there are at least that many.
    pub fn count_solutions(&self, limit: u64) -> u64 {
        self.fast_count(limit)
            .unwrap_or_else(|| (0..limit).zip(self.solutions()).fold(0, |count, _| count + 1))
    }

    /// The fast solver's count cannot be stopped, so under a budget the solutions are listed.
    fn fast_count(&self, limit: u64) -> Option<u64> {
        Some(self.for_fast_solver().filter(|_| self.budget().is_none())?.count(limit))
    }

    /// The solution, proved to be the only one.
    pub fn solve(&self) -> Result<Grid, Flaw> {
        if let Some(solution) = self.classic_solution() {
            return Ok(solution);
        }
        let mut solutions = self.bounded_solutions();
        let first = solutions.next().ok_or(Flaw::NoSolution)??;
        match solutions.next().transpose()? {
            None => Ok(first),
            Some(second) => Err(Flaw::Several(Box::new([first, second]))),
        }
    }

    /// The solution, if the rules are the classic ones and there is exactly one.
    pub(crate) fn classic_solution(&self) -> Option<Grid> {
        let Outcome::Unique(values) = self.for_fast_solver()?.solve() else { return None };
        Some(self.grid_of(values))
    }

    pub(crate) fn for_fast_solver(&self) -> Option<hanbeon_solver::Puzzle> {
        self.geometry().is_classic().then(|| {
            let sets = with_board!(&self.board, board => board.digits_of(board.all_cells()));
            hanbeon_solver::Puzzle::from_candidates(&std::array::from_fn(|cell| sets[cell]))
        })
    }
}
