//! Where marks are drawn.

use hanbeon_present::scene::{CELL, Point, notes_across};
use hanbeon_sudoku::Mark;

use super::cube::{Corner, Turn};
use super::flat::{Flat, Lens, Spot};

/// What the picture shows at one moment, besides the workbench's own lens.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Camera {
    /// How the cube stands.
    pub turn: Turn,
    /// The lens that the marks are leaving, and the share of their way that is done.
    pub leaving: Option<(Lens, f64)>,
}

impl Flat {
    /// How far apart the slots of a square are.
    pub(crate) fn pitch(&self) -> i32 {
        (if self.has_labels { 76 } else { 90 }) / notes_across(self.geometry.size()) as i32
    }

    /// The middle of a mark, and how near it is. In a flat picture, `fills` gives it the whole square.
    pub(crate) fn place(&self, mark: Mark, fills: bool, turn: Turn) -> (Point, f64) {
        let (Spot { down, across, slot }, size) = (self.spot(mark), self.geometry.size());
        if self.lens == Lens::Cube {
            return self
                .in_cube([across, down, slot].map(|at| (at as f64 + 0.5) / size as f64), turn);
        }
        let keys = notes_across(size);
        let offset =
            |key: usize, keys: usize| (2 * key as i32 + 1 - keys as i32) * self.pitch() / 2;
        let [x, y] = match fills {
            true => [0, 0],
            false => [offset(slot % keys, keys), offset(slot / keys, size.div_ceil(keys))],
        };
        // Below the sums of cages.
        let y = if self.has_labels && !fills { y + 7 } else { y };
        ([across as i32 * CELL + CELL / 2 + x, down as i32 * CELL + CELL / 2 + y], 0.0)
    }

    pub(crate) fn in_cube(&self, corner: Corner, turn: Turn) -> (Point, f64) {
        let ([x, y, nearness], side) = (turn.project(corner), self.geometry.size() as i32 * CELL);
        ([x, y].map(|share| (share * f64::from(side)).round() as i32), nearness)
    }
}
