//! A clue as a setter states it, and what can be wrong with one.

use super::clues::ClueKind;

/// Something drawn on or beside the grid that limits the digits of some cells.
///
/// Each [`ClueKind`] says which fields it reads. The others have to stay empty.
///
/// ```
/// use hanbeon_sudoku::{Clue, ClueKind, Geometry, Grid, Layout, Position, Rule};
///
/// let mut layout = Layout::new(4, &[Rule::Boxes]);
/// layout.clues.push(Clue::new(ClueKind::Thermo, [0, 1, 2, 3]));
/// layout.clues.push(Clue::new(ClueKind::Xv, [4, 8]).with_value(5));
/// let position = Position::new(&Grid::empty(&Geometry::new(layout)?))?;
/// assert!(position.solutions().all(|grid| grid.to_string().starts_with("12343")));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clue {
    /// What it means.
    pub kind: ClueKind,
    /// Its cells, counted from 0 in reading order. A line lists them from end to end.
    pub cells: Vec<usize>,
    /// Its number, such as a sum. A checked layout has the kind's default here if it had none.
    pub value: Option<i64>,
    /// The digits of a quadruple, or those that a cell may hold.
    pub digits: Vec<usize>,
    /// For [`ClueKind::Sum`]: what each cell's digit is multiplied by. With none, each counts once.
    pub weights: Vec<i64>,
    /// For [`ClueKind::Pair`]: each digit with one that may follow it.
    pub pairs: Vec<[usize; 2]>,
    /// For [`ClueKind::Automaton`]: a state, a digit, and the state that this leads to.
    pub transitions: Vec<[usize; 3]>,
    /// For [`ClueKind::Automaton`]: the states that it may end in.
    pub accepting: Vec<usize>,
    /// What the setter calls a pair, a sum or an automaton.
    pub label: String,
}

impl Clue {
    /// The most clues of a puzzle.
    pub const MOST: usize = 1000;
    /// The most cells of a clue.
    pub const MOST_CELLS: usize = 256;

    /// A clue that has only cells.
    pub fn new(kind: ClueKind, cells: impl Into<Vec<usize>>) -> Self {
        let (digits, weights, pairs, transitions, accepting, label) = Default::default();
        let cells = cells.into();
        Self { kind, cells, value: None, digits, weights, pairs, transitions, accepting, label }
    }

    /// The same with a number.
    #[must_use]
    pub fn with_value(self, value: i64) -> Self {
        Self { value: Some(value), ..self }
    }

    /// The value of a checked clue whose kind always has one.
    pub(super) fn number(&self) -> i64 {
        self.value.unwrap_or_default()
    }
}

/// What is wrong with a [`Clue`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message names its fields")]
pub enum ClueFault {
    #[error("has cell {cell}, but cells go from 0 to {last}")]
    OffGrid { cell: usize, last: usize },
    #[error("has the wrong number of cells: {found}, expected {least} to {most}")]
    CellCount { found: usize, least: usize, most: usize },
    #[error("lists r{row}c{column} twice")]
    Repeats { row: usize, column: usize },
    #[error("must lie on two cells that share a side")]
    NotNeighbours,
    #[error("must lie on four cells around a corner")]
    NotSquare,
    #[error("must list a whole row or column, from one end to the other")]
    NotStraight,
    #[error("must list a whole diagonal, from edge to edge")]
    NotDiagonal,
    #[error("must list two areas of as many cells, one after the other")]
    NotHalves,
    #[error("needs `{0}`")]
    Missing(&'static str),
    #[error("takes no `{0}`")]
    Needless(&'static str),
    #[error("has {found} in `{field}`, expected {least} to {most}")]
    Range { field: &'static str, found: i64, least: i64, most: i64 },
    #[error("has {found} items in `{field}`, expected {least} to {most}")]
    Length { field: &'static str, found: usize, least: usize, most: usize },
    #[error("has two transitions from state {state} on the digit {digit}")]
    Ambiguous { state: usize, digit: usize },
    #[error("must have the value 10 for an X, or 5 for a V")]
    NeitherXNorV,
    #[error("needs boxes or regions")]
    NoRegions,
    #[error("cannot be met by any digits")]
    Impossible,
    #[error("takes the clues together beyond Hanbeon's limit on their size")]
    TooLarge,
}

impl ClueFault {
    pub(super) fn unless_within(
        field: &'static str,
        found: i64,
        [least, most]: [i64; 2],
    ) -> Result<(), Self> {
        (least..=most).contains(&found).then_some(()).ok_or(Self::Range {
            field,
            found,
            least,
            most,
        })
    }

    /// [`Self::unless_within`] for a digit or a state.
    pub(super) fn unless_among(
        field: &'static str,
        found: usize,
        range: [usize; 2],
    ) -> Result<(), Self> {
        Self::unless_within(
            field,
            found.try_into().unwrap_or(i64::MAX),
            range.map(|end| end as i64),
        )
    }

    pub(super) fn unless_as_long(
        field: &'static str,
        found: usize,
        [least, most]: [usize; 2],
    ) -> Result<(), Self> {
        let fault = Self::Length { field, found, least, most };
        (least..=most).contains(&found).then_some(()).ok_or(fault)
    }
}
