//! Column indexer. The digit is the column in which its row has the number of the cell's own
//! column.

use super::definition::{AT_FIRST_CELL, ClueDefinition, Shape, Value};
use super::drawing::{Drawing, Hue};
use crate::model::clue::{Clue, ClueFault};
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;

pub(super) const KIND: ClueDefinition = ClueDefinition {
    id: "columnindexer",
    noun: ["column indexer", "열 색인 칸"],
    title: AT_FIRST_CELL,
    statement: |_| {
        [
            "A digit marked C tells in which column its row has the number of its own column.",
            "C 표시 칸의 숫자는 그 칸의 열 번호가 같은 행의 몇 열에 들어가는지 알려 줍니다.",
        ]
    },
    drawing: |_| Drawing::Lettered(Hue::Red, "C"),
    shape: Shape::Cell,
    value: Value::None,
    fields: &[],
    lower,
};

fn lower(clue: &Clue, layout: &Layout, primitives: &mut Primitives) -> Result<(), ClueFault> {
    let own = clue.cells[0] / layout.size;
    primitives.index(clue.path()[0], &primitives.cells(&|row, _| row == own));
    Ok(())
}
