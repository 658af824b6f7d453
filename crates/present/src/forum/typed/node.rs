//! What a node of a chain claims.

use std::ops::Range;

use hanbeon_sudoku::{Cell, Digit, Mark, Position};

use super::fault::{Cause, Fault};

/// The claim that each of some groups has a true candidate. `(5)r1c23` is one group, and the locked
/// set `(127)r167c9` is three.
#[derive(Clone)]
pub(super) struct Node {
    /// Where it stands in the text. Both nodes of `(5=1)r4c7` take up all of that.
    pub(super) range: Range<usize>,
    /// The empty cells that it names, with its digits or not.
    pub(super) cells: Vec<Cell>,
    pub(super) groups: Vec<Vec<Mark>>,
}

impl Node {
    /// The claim that the cells hold all of the digits.
    pub(super) fn new(
        position: &Position,
        digits: &[Digit],
        cells: &[Cell],
        range: Range<usize>,
    ) -> Result<Self, Fault> {
        let group = |&digit: &Digit| {
            let marks = cells.iter().map(|&cell| Mark { cell, digit });
            Some(Vec::from_iter(marks.filter(|&mark| position.is_candidate(mark))))
                .filter(|group| !group.is_empty())
                .ok_or_else(|| Cause::NoCandidate(digit, cells.to_vec()).at(range.clone()))
        };
        let groups = digits.iter().map(group).collect::<Result<_, _>>()?;
        let cells = cells.iter().copied().filter(|&cell| position.digit(cell).is_none()).collect();
        Ok(Self { range, cells, groups })
    }

    /// The claim that at least one of its candidates is true.
    pub(super) fn any(self) -> Self {
        Self { groups: vec![self.marks()], ..self }
    }

    /// The claim that a candidate of this node or of a later one is true.
    pub(super) fn or(mut self, later: Self) -> Self {
        add(&mut self.cells, later.cells);
        self.groups.extend(later.groups);
        self.range.end = later.range.end;
        self.any()
    }

    pub(super) fn marks(&self) -> Vec<Mark> {
        self.groups.concat()
    }
}

/// Adds the items that the list lacks.
pub(super) fn add<T: PartialEq>(list: &mut Vec<T>, items: impl IntoIterator<Item = T>) {
    for item in items {
        if !list.contains(&item) {
            list.push(item);
        }
    }
}
