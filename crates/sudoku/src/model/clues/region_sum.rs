//! Region sum line. It is cut wherever it changes its box or region, and all the pieces have one
//! sum.

use super::definition::{AT_FIRST_CELL, ClueDefinition, Shape, Value};
use super::drawing::{Drawing, Ends, Hue, Stroke};
use crate::model::clue::{Clue, ClueFault};
use crate::model::layout::Layout;
use crate::model::mark::Cell;
use crate::model::primitives::Primitives;

pub(super) const KIND: ClueDefinition = ClueDefinition {
    id: "regionsum",
    noun: ["region sum line", "구역 합 선"],
    title: AT_FIRST_CELL,
    statement: |_| {
        [
            "Thick borders cut a blue line into pieces with equal sums.",
            "파란색 선을 굵은 경계에서 나눈 토막들은 합이 모두 같습니다.",
        ]
    },
    drawing: |_| Drawing::Line(Hue::Blue, Stroke::Medium, Ends::Plain),
    shape: Shape::Line(1),
    value: Value::None,
    fields: &[],
    lower,
};

fn lower(clue: &Clue, layout: &Layout, primitives: &mut Primitives) -> Result<(), ClueFault> {
    let (cells, regions) = (clue.path(), layout.region_of_each_cell().ok_or(ClueFault::NoRegions)?);
    let pieces: Vec<&[Cell]> =
        cells.chunk_by(|a, b| regions[a.index()] == regions[b.index()]).collect();
    // The shortest piece says the most about the others.
    let shortest = (0..pieces.len()).min_by_key(|&at| pieces[at].len()).unwrap_or(0);
    for other in (0..pieces.len()).filter(|&at| at != shortest) {
        primitives.equal_sums(pieces[other], pieces[shortest]);
    }
    Ok(())
}
