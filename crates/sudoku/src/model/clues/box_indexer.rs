//! Box indexer. The digit is the place at which its box or region has the number of the cell's own
//! place.

use super::definition::{AT_FIRST_CELL, ClueDefinition, Shape, Value};
use super::drawing::{Drawing, Hue};
use crate::model::clue::{Clue, ClueFault};
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;

pub(super) const KIND: ClueDefinition = ClueDefinition {
    id: "boxindexer",
    noun: ["box indexer", "박스 색인 칸"],
    title: AT_FIRST_CELL,
    statement: |_| {
        [
            "A digit marked B tells at which place, in reading order, its box has the number of its own place.",
            "B 표시 칸의 숫자는 그 칸의 박스 안 순번이 같은 박스의 몇 번째 칸에 들어가는지 알려 줍니다.",
        ]
    },
    drawing: |_| Drawing::Lettered(Hue::Green, "B"),
    shape: Shape::Cell,
    value: Value::None,
    fields: &[],
    lower,
};

fn lower(clue: &Clue, layout: &Layout, primitives: &mut Primitives) -> Result<(), ClueFault> {
    let regions = layout.region_of_each_cell().ok_or(ClueFault::NoRegions)?;
    let is_inside = |row, column| regions[row * layout.size + column] == regions[clue.cells[0]];
    primitives.index(clue.path()[0], &primitives.cells(&is_inside));
    Ok(())
}
