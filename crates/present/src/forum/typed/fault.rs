//! What can be wrong with a typed chain.

use std::ops::Range;

use hanbeon_sudoku::{Cell, Digit, Mark, Unit};

/// A piece of the text, and what is wrong with it.
pub(crate) struct Fault {
    pub(crate) range: Range<usize>,
    /// If the piece is a link: its number, from 1, and the candidates at its ends.
    pub(crate) link: Option<(usize, Vec<Mark>)>,
    pub(crate) cause: Cause,
}

pub(crate) enum Cause {
    Unreadable(Expected),
    OffGrid,
    /// None of the cells has the candidate.
    NoCandidate(Digit, Vec<Cell>),
    /// The link is of the same kind as the one before it.
    NotAlternating,
    /// A strong link leaves out these candidates of its cell or house.
    Escapes(Unit, Vec<Mark>),
    /// The cells of a strong link can be filled so, with neither of its ends.
    Fills(Vec<Mark>),
    /// The ends of a strong link share no cell and no zone.
    Apart,
    /// These candidates at the ends of a weak link do not exclude each other.
    Compatible([Mark; 2]),
}

#[derive(Clone, Copy)]
pub(crate) enum Expected {
    Node,
    Digit,
    Bracket,
    Cells,
    Link,
    Conclusion,
}

impl Cause {
    pub(super) fn at(self, range: Range<usize>) -> Fault {
        Fault { range, link: None, cause: self }
    }
}
