//! Where a diagram's digits and candidates stand in their cells, and how large they are.

use hanbeon_sudoku::{Cell, Mark};

use super::diagram::Diagram;
use crate::scene::label::{LABEL_HEIGHT, Label};
use crate::scene::shape::centre;
use crate::scene::{CELL, Layers, Point, notes_across};

/// How far digits and candidates keep from the edges of their cell.
const PADDING: i32 = 3;
const INNER_SIDE: i32 = CELL - 2 * PADDING;

/// A point before it is rounded down to the scene's whole numbers.
pub(super) type Spot = [f32; 2];

pub(super) struct Spacing<'a> {
    pub(super) diagram: &'a Diagram,
    /// Digits and candidates keep below these, such as the sums of cages.
    pub(super) labels: Vec<Label>,
}

impl<'a> Spacing<'a> {
    pub(super) fn new(diagram: &'a Diagram) -> Self {
        Self { diagram, labels: Layers::new(&diagram.geometry).labels }
    }

    /// A candidate that has its cell to itself is drawn larger.
    pub(super) fn radius(&self, mark: Mark) -> i32 {
        match self.is_crowded(mark) {
            true if self.diagram.geometry.size() > 9 => 13,
            true => 17,
            false => 25,
        }
    }

    /// Under a label, the rows of candidates are flattened to fit.
    pub(super) fn half_height(&self, mark: Mark) -> i32 {
        let halves = 2 * self.across();
        match self.is_crowded(mark) && self.has_label(mark.cell) {
            true => self.radius(mark).min((self.room(mark.cell) + halves - 1) / halves),
            false => self.radius(mark),
        }
    }

    /// The height that the cell has for digits and candidates.
    pub(super) fn room(&self, cell: Cell) -> i32 {
        INNER_SIDE - if self.has_label(cell) { LABEL_HEIGHT + 1 } else { 0 }
    }

    /// The middle of that room.
    pub(super) fn middle(&self, cell: Cell) -> Point {
        let [x, y] = centre(&self.diagram.geometry, cell);
        [x, y + (INNER_SIDE - self.room(cell)) / 2]
    }

    /// Where a candidate stands in its cell: as on a telephone's keys.
    pub(super) fn spot(&self, mark: Mark) -> Spot {
        let (across, [x, y]) = (self.across(), self.middle(mark.cell));
        let offset = |place: i32, play: i32| {
            (place as f32 - (across - 1) as f32 / 2.0) * (play as f32 / (across - 1) as f32)
        };
        let sideways = INNER_SIDE - 2 * self.radius(mark);
        let downwards = self.room(mark.cell) - 2 * self.half_height(mark);
        let index = mark.digit.index() as i32;
        [x as f32 + offset(index % across, sideways), y as f32 + offset(index / across, downwards)]
    }

    fn is_crowded(&self, mark: Mark) -> bool {
        self.diagram.marks().any(|other| other.cell == mark.cell && other != mark)
    }

    fn has_label(&self, cell: Cell) -> bool {
        self.labels.iter().any(|label| label.cell == cell)
    }

    fn across(&self) -> i32 {
        notes_across(self.diagram.geometry.size()) as i32
    }
}

pub(super) fn whole(spot: Spot) -> Point {
    spot.map(|length| length as i32)
}

pub(super) fn distance(from: Spot, to: Spot) -> f32 {
    let (across, down) = (to[0] - from[0], to[1] - from[1]);
    (across * across + down * down).sqrt()
}

/// The spot at `length` from `from` on the way to `to`.
pub(super) fn towards(from: Spot, to: Spot, length: f32) -> Spot {
    let share = length / distance(from, to).max(1.0);
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

/// The spot at `length` from `from`, at a right angle to the way to `to`.
pub(super) fn beside(from: Spot, to: Spot, length: f32) -> Spot {
    towards(from, [from[0] + to[1] - from[1], from[1] - to[0] + from[0]], length)
}
