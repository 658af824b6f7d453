//! The clues and equations of a proof in JSON.

use std::fmt;

use hanbeon_sudoku::rules::Equation;
use hanbeon_sudoku::{Cell, ClueName, Geometry, Unit};
use serde::{Deserialize, Serialize};

use super::names::look_up;
use super::refusal::Refusal;

/// A [`ClueName`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = "a clue is a place in `clues`, or a name such as \"R1C1-R1C2\"")]
#[non_exhaustive]
pub enum ClueJson {
    /// The place in the puzzle's `clues`, from 0.
    Index(usize),
    /// A killer cage, as in `K3`, or two neighbours that a rule of the whole grid joins, as in
    /// `R1C1-R1C2`.
    Name(String),
}

/// The digits of some cells, each times a weight, add up to a total.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct EquationJson {
    /// The houses from whose sums it follows, with those of the proof's clues.
    pub houses: Vec<String>,
    /// The cells, such as `R3C7`.
    pub cells: Vec<String>,
    /// A weight for each cell.
    pub weights: Vec<i64>,
    /// What they make.
    pub total: i64,
}

impl ClueJson {
    pub(super) fn new(geometry: &Geometry, clue: ClueName) -> Self {
        match clue {
            ClueName::Clue(index) => Self::Index(index),
            _ => Self::Name(clue.name(geometry)),
        }
    }

    pub(super) fn read(&self, geometry: &Geometry) -> Result<ClueName, Refusal> {
        let (clue, written) = match self {
            &Self::Index(index) => (Some(ClueName::Clue(index)), index.to_string()),
            Self::Name(name) => (ClueName::named(geometry, name), format!("{name:?}")),
        };
        let unknown = || Refusal::invalid(format!("this puzzle has no clue {written}"));
        clue.filter(|clue| clue.is_in(geometry)).ok_or_else(unknown)
    }
}

impl fmt::Display for ClueJson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Index(index) => index.fmt(f),
            Self::Name(name) => name.fmt(f),
        }
    }
}

impl EquationJson {
    pub(crate) fn new(geometry: &Geometry, equation: &Equation) -> Self {
        Self {
            houses: equation.houses.iter().map(|&house| geometry.zone_name(house)).collect(),
            cells: equation.cells.iter().map(|&cell| cell_name(geometry, cell)).collect(),
            weights: equation.weights.clone(),
            total: equation.total,
        }
    }

    pub(crate) fn read(&self, geometry: &Geometry) -> Result<Equation, Refusal> {
        Ok(Equation {
            cells: look_up(&self.cells, "cell", |name| geometry.cell_named(name))?,
            weights: self.weights.clone(),
            total: self.total,
            houses: look_up(&self.houses, "zone", |name| geometry.zone_named(name))?,
            constraints: Vec::new(),
        })
    }
}

fn cell_name(geometry: &Geometry, cell: Cell) -> String {
    geometry.unit_name(Unit::Cell(cell))
}
