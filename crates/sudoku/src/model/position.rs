//! A puzzle part of the way through: its digits and candidates.

use std::sync::{Arc, OnceLock, Weak};

use hanbeon_hitting::{Budget, GaveUp};

use super::bad_move::BadMove;
use super::board::{AnyBoard, with_board};
use super::digits::Digits;
use super::geometry::Geometry;
use super::grid::{Clash, Grid};
use super::mark::{Cell, Digit, Mark};

/// A puzzle and a player's progress, as read from somewhere and not yet checked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The digits that the puzzle starts with.
    pub givens: Grid,
    /// The digits that the player entered, in cells without a given.
    pub entries: Vec<Mark>,
    /// The candidates that were ruled out, besides those that a digit on the board rules out.
    pub removed: Vec<Mark>,
}

impl From<Grid> for Setup {
    fn from(givens: Grid) -> Self {
        Self { givens, entries: Vec::new(), removed: Vec::new() }
    }
}

impl Setup {
    /// The givens and the entries together.
    pub fn grid(&self) -> Grid {
        let mut grid = self.givens.clone();
        self.entries.iter().for_each(|entry| grid.set(entry.cell, Some(entry.digit)));
        grid
    }

    /// The position, if no two digits clash.
    pub fn position(&self) -> Result<Position, Clash> {
        let mut position = Position::new(&self.grid())?;
        with_board!(&mut position.board, board => board.set_givens(self.givens.marks().map(|mark| mark.cell)));
        self.removed.iter().for_each(|&mark| position.rule_out(mark));
        if !self.entries.is_empty() || !self.removed.is_empty() {
            let (board, givens_suffice) = (position.board.clone(), OnceLock::new());
            position.origin = Some(Arc::new(Origin { board, givens_suffice }));
        }
        Ok(position)
    }
}

/// Digits that do not clash, and the candidates of the other cells.
///
/// ```
/// use hanbeon_sudoku::{Position, Technique};
///
/// let position = Position::new(&format!("12345678{}", ".".repeat(73)).parse()?)?;
/// let step = position.next_step().expect("row 1 lacks only a 9");
/// assert_eq!(step.technique(), Technique::FullHouse);
/// assert_eq!(step.placements()[0].digit.value(), 9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Position {
    geometry: Geometry,
    pub(crate) board: AnyBoard,
    pub(crate) origin: Option<Arc<Origin>>,
    /// Clones keep it, so it reaches every search that starts here. It is weak so that it ends with
    /// the call of [`Self::within`], which alone can report a stop.
    budget: Option<Weak<Budget>>,
}

/// How a position was set up, if from more than its givens. Its entries and removed candidates may
/// be a player's progress or a part of the puzzle, which matters to arguments from uniqueness.
#[derive(Debug)]
pub(crate) struct Origin {
    pub(crate) board: AnyBoard,
    /// Whether the givens alone have one solution, once that has been asked.
    pub(crate) givens_suffice: OnceLock<bool>,
}

impl Position {
    /// The grid's digits, with every candidate that no peer rules out.
    pub fn new(grid: &Grid) -> Result<Self, Clash> {
        let position = Self::unchecked(grid);
        // Of two clashing marks, neither stays live.
        let clashes = grid.marks().any(|mark| !position.is_live(mark));
        clashes.then(|| grid.clash()).flatten().map_or(Ok(position), Err)
    }

    pub(crate) fn unchecked(grid: &Grid) -> Self {
        let mut board = grid.geometry().empty_board().clone();
        with_board!(&mut board, board => board.give(&grid.by_digit()));
        Self { geometry: grid.geometry().clone(), board, origin: None, budget: None }
    }

    /// The rules.
    pub fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    /// The digit in a filled cell.
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.live_digits(cell).iter().next().filter(|_| !self.is_open(cell))
    }

    /// The candidates of an open cell; none for a filled one.
    pub fn candidates(&self, cell: Cell) -> Digits {
        if self.is_open(cell) { self.live_digits(cell) } else { Digits::default() }
    }

    /// Whether the mark is a candidate of an open cell.
    pub fn is_candidate(&self, mark: Mark) -> bool {
        self.is_open(mark.cell) && self.is_live(mark)
    }

    /// Whether the cell is filled, or sees the digit. This is for the sibling crates, and promises
    /// nothing.
    #[doc(hidden)]
    pub fn is_blocked(&self, mark: Mark) -> bool {
        with_board!(&self.board, board => board.is_blocked(mark))
    }

    /// The filled cells.
    pub fn grid(&self) -> Grid {
        let mut grid = Grid::empty(&self.geometry);
        self.geometry.cells().for_each(|cell| grid.set(cell, self.digit(cell)));
        grid
    }

    /// The digits that the puzzle started with.
    pub fn givens(&self) -> Grid {
        let mut grid = Grid::empty(&self.geometry);
        let givens = self.geometry.cells().filter(|&cell| self.is_given(cell));
        givens.for_each(|cell| grid.set(cell, self.digit(cell)));
        grid
    }

    pub(crate) fn is_given(&self, cell: Cell) -> bool {
        with_board!(&self.board, board => board.givens().contains(cell))
    }

    /// Whether every cell is filled, and every rule holds.
    pub fn is_solved(&self) -> bool {
        with_board!(&self.board, board => board.open().is_empty())
            && (!self.geometry.has_constraints()
                || self.grid().broken_constraints().next().is_none())
    }

    /// Fills a cell with one of its candidates, and removes that digit from the cell's peers. A
    /// refused move changes nothing.
    ///
    /// The move counts as one of [`Setup::entries`]. It needs no proof, so it may leave the position
    /// without a solution.
    ///
    /// ```
    /// use hanbeon_sudoku::{BadMove, Geometry, Grid, Position};
    ///
    /// let geometry = Geometry::classic();
    /// let five_in = |column| geometry.mark(1, column, 5).expect("it is on the grid");
    /// let mut position = Position::new(&Grid::empty(&geometry))?;
    /// position.place(five_in(1))?;
    /// assert_eq!(position.place(five_in(9)), Err(BadMove::Blocked(five_in(1).cell)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn place(&mut self, mark: Mark) -> Result<(), BadMove> {
        self.make_move(mark, |board| with_board!(board, board => board.place(mark)))
    }

    /// Removes a candidate. A refused move changes nothing.
    ///
    /// The move counts as one of [`Setup::removed`]. It needs no proof, so it may leave the position
    /// without a solution.
    pub fn eliminate(&mut self, mark: Mark) -> Result<(), BadMove> {
        self.make_move(mark, |board| with_board!(board, board => board.eliminate(mark)))
    }

    /// Unlike a step, a move may lose solutions. So it changes the origin too, as if the position
    /// had been set up with it.
    fn make_move(&mut self, mark: Mark, change: impl Fn(&mut AnyBoard)) -> Result<(), BadMove> {
        self.check_move(mark)?;
        let (mut board, givens_suffice) = match &self.origin {
            Some(origin) => (origin.board.clone(), origin.givens_suffice.clone()),
            None => (Self::unchecked(&self.givens()).board, OnceLock::new()),
        };
        change(&mut board);
        change(&mut self.board);
        self.origin = Some(Arc::new(Origin { board, givens_suffice }));
        Ok(())
    }

    fn check_move(&self, mark: Mark) -> Result<(), BadMove> {
        let geometry = &self.geometry;
        geometry
            .cell(mark.cell.index())
            .and(geometry.digit(mark.digit.value()))
            .ok_or(BadMove::OffGrid)?;
        match self.digit(mark.cell) {
            Some(digit) => Err(BadMove::Filled(digit)),
            None if self.is_live(mark) => Ok(()),
            None => Err(self.grid().blocker(mark).map_or(BadMove::Eliminated, BadMove::Blocked)),
        }
    }

    /// Asks something of the position within a budget: to solve, count or rate, or for steps, a hint, a
    /// reason or an explanation. It gives the whole answer or [`GaveUp`], so "no solution" and "no
    /// step" never stand for a search that was stopped.
    ///
    /// A limit takes the place of the one behind [`Flaw::Undecided`](crate::Flaw::Undecided), and may
    /// be higher. The bounds of techniques stay, so the steps are the same as without a budget.
    ///
    /// The budget covers the position that `ask` gets, and its clones, until `ask` returns. So use
    /// up iterators inside it.
    ///
    /// ```
    /// use hanbeon_sudoku::{Budget, GaveUp, Position};
    ///
    /// let inkala =
    ///     "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    /// let position = Position::new(&inkala.parse()?)?;
    /// assert_eq!(position.within(&Budget::new(10_000), Position::hint), Err(GaveUp::OutOfWork));
    /// assert!(position.within(&Budget::new(10_000), Position::solve)?.is_ok());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn within<T>(&self, budget: &Budget, ask: impl FnOnce(&Self) -> T) -> Result<T, GaveUp> {
        let budget = Arc::new(budget.clone());
        budget.run(|| ask(&Self { budget: Some(Arc::downgrade(&budget)), ..self.clone() }))
    }

    pub(crate) fn budget(&self) -> Option<Arc<Budget>> {
        self.budget.as_ref()?.upgrade()
    }

    /// Counts work against the caller's budget, and says whether the search may go on. If not, the
    /// search only has to end soon: [`Self::within`] drops what it returns.
    pub(crate) fn spend(&self, work: u64) -> bool {
        self.budget().is_none_or(|budget| budget.spend(work))
    }

    pub(crate) fn is_open(&self, cell: Cell) -> bool {
        with_board!(&self.board, board => board.open().contains(cell))
    }

    pub(crate) fn live_digits(&self, cell: Cell) -> Digits {
        with_board!(&self.board, board => board.digits_at(cell))
    }

    pub(crate) fn is_live(&self, mark: Mark) -> bool {
        with_board!(&self.board, board => board.is_live(mark))
    }

    pub(crate) fn has_same_marks(&self, other: &Self) -> bool {
        self.board == other.board
    }

    /// Removes a candidate for a reason that keeps every solution, or in a scratch position.
    pub(crate) fn rule_out(&mut self, mark: Mark) {
        if self.is_open(mark.cell) {
            with_board!(&mut self.board, board => board.eliminate(mark));
        }
    }
}
