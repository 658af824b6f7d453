//! A diagram, and the simplest ways to fill one.

use hanbeon_sudoku::{Cell, Geometry, Mark, Position, Step, Unit, Zone};

use super::annotation::Annotation;
use super::area::{area, conditions_in_view};

/// The part that a cell plays in a diagram. Where it plays two, the later one shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Tint {
    /// It lies in a house in question.
    House,
    /// It carries the argument.
    Evidence,
    /// Its digit is certain.
    Certain,
    /// Its entry is wrong.
    Wrong,
}

impl Tint {
    /// A name for style sheets.
    pub const fn id(self) -> &'static str {
        match self {
            Self::House => "house",
            Self::Evidence => "evidence",
            Self::Certain => "certain",
            Self::Wrong => "wrong",
        }
    }
}

/// An argument as a drawing: a tint for each cell, and candidates, links and strikes on top.
///
/// ```
/// use hanbeon_present::{Diagram, Tint};
/// use hanbeon_sudoku::{Level, PuzzleId};
///
/// let position = PuzzleId::new(Level::Easy, 1)?.generate().start();
/// let step = position.next_step().expect("a numbered puzzle needs no guess");
/// let diagram = Diagram::of_step(&position, &[], &step);
/// assert_eq!(diagram.tint(step.placements()[0].cell), Some(Tint::Certain));
/// assert!(diagram.svg().starts_with("<svg"));
/// # Ok::<(), hanbeon_sudoku::BadPuzzleId>(())
/// ```
#[derive(Clone, Debug)]
pub struct Diagram {
    pub(super) geometry: Geometry,
    tints: Vec<Option<Tint>>,
    pub(super) annotations: Vec<Annotation>,
}

impl Diagram {
    /// A diagram with nothing in it.
    pub fn blank(geometry: &Geometry) -> Self {
        Self {
            geometry: geometry.clone(),
            tints: vec![None; geometry.cells().len()],
            annotations: Vec::new(),
        }
    }

    /// The houses or clues of [`Voice::nudge`](crate::Voice::nudge).
    pub fn of_nudge(geometry: &Geometry, step: &Step) -> Self {
        let mut diagram = Self::blank(geometry);
        diagram.shade(area(geometry, step));
        conditions_in_view(geometry, step)
            .into_iter()
            .for_each(|each| diagram.shade_condition(each));
        diagram
    }

    /// A digit on the board, and the mark that it rules out.
    pub fn of_blocked(geometry: &Geometry, mark: Mark, blocker: Cell) -> Self {
        let mut diagram = Self::blank(geometry);
        diagram.paint(blocker, Tint::Evidence);
        if blocker != mark.cell {
            diagram.shade(geometry.zones_with(&[mark.cell, blocker]).next());
            diagram.annotations.push(Annotation::Struck(mark));
        }
        diagram
    }

    /// The digits that a run of singles places after the `earlier` steps, numbered in order.
    pub fn of_singles(geometry: &Geometry, earlier: &[Step], singles: &[Step]) -> Self {
        let mut diagram = Self::after(geometry, earlier);
        diagram.show_in_order(singles.iter().flat_map(Step::placements).copied());
        diagram
    }

    pub(super) fn after(geometry: &Geometry, earlier: &[Step]) -> Self {
        let annotations =
            earlier.iter().flat_map(Step::placements).copied().map(Annotation::Placed).collect();
        Self { annotations, ..Self::blank(geometry) }
    }

    pub(super) fn show_in_order(&mut self, marks: impl Iterator<Item = Mark>) {
        for (turn, mark) in (1..).zip(marks) {
            self.paint(mark.cell, Tint::Evidence);
            self.annotations.push(Annotation::Forced(mark, turn));
        }
    }

    /// Gives a cell a tint, unless it has a later one.
    pub fn paint(&mut self, cell: Cell, tint: Tint) {
        if let Some(slot) = self.tints.get_mut(cell.index()) {
            *slot = Some(tint).max(*slot);
        }
    }

    /// The cell's tint.
    pub fn tint(&self, cell: Cell) -> Option<Tint> {
        self.tints.get(cell.index()).copied().flatten()
    }

    pub(super) fn shade(&mut self, zones: impl IntoIterator<Item = Zone>) {
        let geometry = self.geometry.clone();
        for &cell in zones.into_iter().flat_map(|zone| geometry.cells_in(zone)) {
            self.paint(cell, Tint::House);
        }
    }

    pub(super) fn shade_condition(&mut self, condition: usize) {
        let geometry = self.geometry.clone();
        geometry
            .cells_of_condition(condition)
            .iter()
            .for_each(|&cell| self.paint(cell, Tint::House));
    }

    /// The candidates and digits that it shows.
    pub(super) fn marks(&self) -> impl Iterator<Item = Mark> {
        self.annotations.iter().filter_map(|annotation| annotation.mark())
    }

    pub(super) fn candidates_in(&self, position: &Position, unit: Unit) -> Vec<Mark> {
        self.geometry
            .marks_in(unit)
            .into_iter()
            .filter(|&mark| position.is_candidate(mark))
            .collect()
    }
}
