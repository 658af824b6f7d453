//! The shape of a set of cells: its pieces and its outline.

use hanbeon_sudoku::{Cell, Geometry};

use super::label::Label;
use super::shape::{CELL, Point, Segment, centre};

/// Right, down, left and up, as steps across and down.
const DIRECTIONS: [Point; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];

#[derive(Clone, Copy)]
pub(super) struct Patch<'a> {
    pub(super) geometry: &'a Geometry,
    pub(super) cells: &'a [Cell],
}

impl Patch<'_> {
    /// The patch's cell this far across and down.
    fn beside(self, cell: Cell, [across, down]: Point) -> Option<Cell> {
        let row = self.geometry.row(cell).wrapping_add_signed(down as isize);
        let column = self.geometry.column(cell).wrapping_add_signed(across as isize);
        self.geometry.cell_at(row, column).filter(|other| self.cells.contains(other))
    }

    /// The first cell of each connected piece.
    pub(super) fn piece_starts(self) -> Vec<Cell> {
        let (mut starts, mut reached) = (Vec::new(), Vec::new());
        for &start in self.cells {
            starts.extend((!reached.contains(&start)).then_some(start));
            let mut pending = vec![start];
            while let Some(cell) = pending.pop() {
                if !reached.contains(&cell) {
                    reached.push(cell);
                    pending.extend(DIRECTIONS.iter().filter_map(|&way| self.beside(cell, way)));
                }
            }
        }
        starts
    }

    #[inline(never)]
    pub(super) fn is_scattered(self) -> bool {
        self.piece_starts().len() > 1
    }

    /// The border, moved inwards by `inset`. It leaves room for the labels in its cells.
    pub(super) fn outline(self, inset: i32, labels: &[Label]) -> Vec<Segment> {
        let mut segments = Vec::new();
        for &cell in self.cells {
            let label = labels.iter().find(|label| label.cell == cell).map(Label::room);
            for out in DIRECTIONS.into_iter().filter(|&way| self.beside(cell, way).is_none()) {
                let end = |sign: i32| {
                    let along = [sign * out[1].abs(), sign * out[0].abs()];
                    self.end_of_edge(cell, [out, along], inset, label)
                };
                segments.extend([Segment::Move(end(-1)), Segment::Line(end(1))]);
            }
        }
        segments
    }

    /// Where the cell's edge that faces `out` ends, in the direction `along`.
    fn end_of_edge(
        self,
        cell: Cell,
        [out, along]: [Point; 2],
        inset: i32,
        label: Option<[i32; 2]>,
    ) -> Point {
        let diagonal = [out[0] + along[0], out[1] + along[1]];
        let short_of_corner = match (label, self.beside(cell, along), self.beside(cell, diagonal)) {
            (Some([width, height]), ..) if diagonal == [-1, -1] => {
                (inset + if along[0] < 0 { width } else { height }).min(CELL - inset)
            }
            // The border turns inwards, turns outwards, or goes straight on.
            (_, None, _) => inset,
            (_, _, Some(_)) => -inset,
            _ => 0,
        };
        let middle = centre(self.geometry, cell);
        [0, 1].map(|axis| {
            middle[axis]
                + out[axis] * (CELL / 2 - inset)
                + along[axis] * (CELL / 2 - short_of_corner)
        })
    }
}
