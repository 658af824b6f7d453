//! What clues add to a grid. Each kind's file picks a [`Drawing`], which is turned into shapes here:
//! `areas` fill or outline cells, `lines` run through them, `borders` sit between them, and
//! `outside` has the margin.

// Each module uses only those in the groups above it.
mod palette;
mod ways;

mod canvas;
mod lanes;

mod areas;
mod borders;
mod lines;
mod outside;

use hanbeon_sudoku::Geometry;
use hanbeon_sudoku::rules::Drawing;

use super::legend::{drawing, letters};
use super::markings;
use canvas::Canvas;
pub(super) use canvas::Drawn;

pub(super) fn draw(geometry: &Geometry) -> Drawn {
    let layout = geometry.layout();
    let drawn = Drawn { labels: markings::labels(geometry), ..Drawn::default() };
    let mut canvas = Canvas { geometry, clues: &layout.clues, letters: letters(layout), drawn };
    canvas.areas();
    let taken = canvas.borders();
    canvas.lines(taken);
    canvas.outside();
    // Last, since they leave room for every label.
    for (index, clue) in layout.clues.iter().enumerate() {
        if matches!(drawing(clue), Drawing::Cage | Drawing::Equation) {
            canvas.outline(index);
        }
    }
    canvas.drawn
}
