//! How the marks and units of the hitting game are numbered.
//!
//! The digits in cells come first among the marks. After them, each cage has a mark for every
//! combination of digits that makes its sum. Last come the marks of the other constraints.
//!
//! The units are those of the cells, of the digits in zones, of the cages and of the constraints.

use hanbeon_hitting as hitting;

use crate::model::{Cell, Digit, Digits, Geometry, Mark, Zone};

/// A rule unit: a set of marks of which a solution holds at most one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unit {
    /// The digits of a cell.
    Cell(Cell),
    /// The places of a digit in a zone; in a cage, together with the combinations that lack it.
    Digit(Zone, Digit),
    /// The combinations of a cage.
    Cage(Zone),
    /// All the units of the constraint at this place in [`Geometry::constraints`]. Proofs name a
    /// constraint only as a whole, so that its encoding can change. This promises nothing.
    #[doc(hidden)]
    Constraint(usize),
}

impl Geometry {
    /// What a unit of [`Self::game`] stands for.
    pub fn unit(&self, unit: hitting::Unit) -> Option<Unit> {
        let Some(index) = unit.index().checked_sub(self.cells().len()) else {
            return Some(Unit::Cell(Cell::at(unit.index())));
        };
        match self.zones().nth(index / self.size()) {
            Some(zone) => Some(Unit::Digit(zone, Digit::at(index % self.size()))),
            None => match unit.index().checked_sub(self.units_before_encoded()) {
                Some(index) => self.encoded().1.get(index).copied().map(Unit::Constraint),
                None => self.cages().map(Unit::Cage).find(|&cage| self.unit_id(cage) == unit),
            },
        }
    }

    /// The digits in cells that a unit has, live or not. Combinations are left out.
    pub fn marks_in(&self, unit: Unit) -> Vec<Mark> {
        match unit {
            Unit::Cell(cell) => self.digits().map(|digit| Mark { cell, digit }).collect(),
            Unit::Digit(zone, digit) => {
                self.cells_in(zone).iter().map(|&cell| Mark { cell, digit }).collect()
            }
            Unit::Cage(_) | Unit::Constraint(_) => Vec::new(),
        }
    }

    /// The unit of [`Self::game`] that stands for this one.
    pub fn unit_id(&self, unit: Unit) -> hitting::Unit {
        let after_zones = |zones: usize| self.cells().len() + zones * self.size();
        hitting::Unit::new(match unit {
            Unit::Cell(cell) => cell.index(),
            Unit::Digit(zone, digit) => after_zones(zone.index.into()) + digit.index(),
            Unit::Cage(cage) => after_zones(self.zones().count()) + cage.number() - 1,
            Unit::Constraint(index) => {
                self.units_before_encoded()
                    + self.encoded().1.partition_point(|&owner| owner < index)
            }
        })
    }

    fn units_before_encoded(&self) -> usize {
        self.cells().len() + self.zones().count() * self.size() + self.cages().count()
    }

    pub(crate) fn marks_before_encoded(&self) -> usize {
        let combinations = self.cages().map(|cage| self.combinations(cage).len());
        self.cells().len() * self.size() + combinations.sum::<usize>()
    }

    /// The mark of [`Self::game`] for a digit in a cell. For Hanbeon's own crates: it promises nothing.
    #[doc(hidden)]
    pub fn mark_id(&self, mark: Mark) -> hitting::Mark {
        hitting::Mark::new(mark.cell.index() * self.size() + mark.digit.index())
    }

    /// The digit in a cell that a mark of [`Self::game`] stands for, unless it is a combination.
    pub fn mark_of(&self, id: hitting::Mark) -> Option<Mark> {
        let digit = Digit::at(id.index() % self.size());
        Some(Mark { cell: self.cell(id.index() / self.size())?, digit })
    }

    /// The cage and the digits that a mark of [`Self::game`] stands for, if it is a combination.
    pub fn combination_of(&self, id: hitting::Mark) -> Option<(Zone, Digits)> {
        self.combination_ids()
            .find_map(|(cage, mut ids)| Some((cage, ids.find(|&(other, _)| other == id)?.1)))
    }

    /// Each cage with its combinations and their marks.
    pub(crate) fn combination_ids(
        &self,
    ) -> impl Iterator<Item = (Zone, impl Iterator<Item = (hitting::Mark, Digits)> + Clone)> {
        let mut next = self.cells().len() * self.size();
        self.cages().map(move |cage| {
            let (ids, combinations) = ((next..).map(hitting::Mark::new), self.combinations(cage));
            next += combinations.len();
            (cage, ids.zip(combinations.iter().copied()))
        })
    }
}
