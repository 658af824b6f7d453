//! The patterns that read clues, as data. They are for Hanbeon's own crates, and promise nothing.
//!
//! They name conditions by number: the constraints of the geometry, and then its equations.

use crate::compile::Unit;
use crate::model::{Cell, Digit, Digits, Geometry, Mark, Zone};

/// What is left when a condition is fitted to its cells' candidates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fitting {
    /// The condition.
    pub condition: usize,
    /// What else the argument looks at.
    pub partner: Partner,
    /// By cell: its digit or candidates when the step was found.
    pub(crate) live: Vec<Digits>,
}

/// What a condition is set against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Partner {
    /// Nothing.
    None,
    /// The cells outside that would take this digit from it.
    Held(Digit),
    /// A house whose places for the digit all lie in it.
    Needed(Zone, Digit),
    /// A cell outside, which has to keep a digit.
    Cell(Cell),
    /// Another condition, with few ways left.
    Condition(usize),
}

impl Fitting {
    /// The condition, and any other.
    pub fn conditions(&self) -> Vec<usize> {
        match self.partner {
            Partner::Condition(other) => vec![other, self.condition],
            Partner::None | Partner::Held(_) | Partner::Needed(..) | Partner::Cell(_) => {
                vec![self.condition]
            }
        }
    }

    /// The cells whose digits are chosen together, each once.
    pub fn cells(&self, geometry: &Geometry) -> Vec<Cell> {
        let mut cells = Vec::new();
        let outside = if let Partner::Cell(cell) = self.partner { Some(cell) } else { None };
        let inside =
            self.conditions().into_iter().flat_map(|each| geometry.cells_of_condition(each));
        for cell in inside.copied().chain(outside) {
            cells.extend((!cells.contains(&cell)).then_some(cell));
        }
        cells
    }
}

/// A supposition that fails, by way of clues. The step removes the candidate that was supposed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    /// What follows from it. They nest as [`Move`](hanbeon_hitting::Move)s do.
    pub turns: Vec<Turn>,
    /// Each placed mark with a rival that has to go.
    pub(crate) clashes: Vec<[Mark; 2]>,
    /// By cell: its digit or candidates when the step was found.
    pub(crate) live: Vec<Digits>,
}

/// One inference of a [`Trial`]. Here a [`Unit::Constraint`] stands for any condition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Turn {
    /// A supposition inside the first.
    Suppose(Mark),
    /// The unit leaves only this mark.
    Force(Mark, Unit),
    /// A condition removes candidates.
    Narrow(Narrowing),
    /// The unit cannot be met, which closes the latest supposition.
    DeadEnd(Unit),
}

/// What a condition removes in a [`Trial`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Narrowing {
    /// The condition.
    pub condition: usize,
    /// The candidates that later turns need it to remove.
    pub lost: Vec<Mark>,
    /// Their cells, with the digits that it leaves them.
    pub left: Vec<(Cell, Digits)>,
}

impl Trial {
    /// The units of its turns, each once.
    pub fn units(&self) -> Vec<Unit> {
        let mut units = Vec::new();
        for turn in &self.turns {
            let unit = match *turn {
                Turn::Suppose(_) => continue,
                Turn::Force(_, unit) | Turn::DeadEnd(unit) => unit,
                Turn::Narrow(Narrowing { condition, .. }) => Unit::Constraint(condition),
            };
            units.extend((!units.contains(&unit)).then_some(unit));
        }
        units
    }

    /// The conditions among its units.
    pub fn conditions(&self) -> Vec<usize> {
        let condition = |unit| if let Unit::Constraint(index) = unit { Some(index) } else { None };
        self.units().into_iter().filter_map(condition).collect()
    }

    /// Whether it has suppositions inside the first.
    pub fn is_net(&self) -> bool {
        self.turns.iter().any(|turn| matches!(turn, Turn::Suppose(_)))
    }
}
