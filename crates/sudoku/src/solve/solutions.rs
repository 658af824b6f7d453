//! The solutions of a position.

use hanbeon_hitting::learn::{self, Solver};
use hanbeon_solver::Outcome;

use crate::compile::Encoding;
use crate::model::{Clash, Digit, Grid, Position, with_board};

/// How many dead ends a search may meet on the way to one solution. A count rather than a time, so
/// that every machine gives the same answer.
const MOST_DEAD_ENDS: u64 = 500_000;

/// What a dead end of clause learning, and a solution of either search, count for in a budget.
const WORK_PER_DEAD_END: u64 = 1000;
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
    #[error("undecided: the search stopped at its limit of {MOST_DEAD_ENDS} dead ends")]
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
            return Box::new(by_clause_learning(self));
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
    pub(super) fn classic_solution(&self) -> Option<Grid> {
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

/// The solutions of any geometry, with [`Flaw::Undecided`] in the place of one that lies further
/// than [`MOST_DEAD_ENDS`] away. They end early if the position's budget stops the search.
fn by_clause_learning(position: &Position) -> impl Iterator<Item = Result<Grid, Flaw>> {
    let Encoding { problem, literals, .. } = Encoding::of(position);
    let (geometry, mut solver) = (position.geometry(), Solver::new(problem));
    let has_own_limit = position.budget().is_some_and(|budget| budget.has_limit());
    let may_go_on = move |dead_ends| {
        position.spend(WORK_PER_DEAD_END) && (has_own_limit || dead_ends < MOST_DEAD_ENDS)
    };
    std::iter::from_fn(move || {
        match position.spend(WORK_PER_SOLUTION).then(|| solver.advance(may_go_on))? {
            learn::Outcome::Solved => {
                let mut grid = Grid::empty(geometry);
                for (cell, choices) in geometry.cells().zip(&literals) {
                    let chosen = choices.iter().find(|&&(_, literal)| solver.holds(literal));
                    grid.set(cell, chosen.map(|&(digit, _)| digit));
                }
                Some(Ok(grid))
            }
            learn::Outcome::Exhausted => None,
            learn::Outcome::GaveUp => Some(Err(Flaw::Undecided)),
        }
    })
}
