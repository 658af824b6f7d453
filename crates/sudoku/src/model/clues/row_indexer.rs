//! Row indexer. The digit is the row in which its column has the number of the cell's own row.

use super::definition::{AT_FIRST_CELL, ClueDefinition, Shape, Value};
use super::drawing::{Drawing, Hue};
use crate::model::clue::{Clue, ClueFault};
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;

pub(super) const KIND: ClueDefinition = ClueDefinition {
    id: "rowindexer",
    noun: ["row indexer", "행 색인 칸"],
    title: AT_FIRST_CELL,
    statement: |_| {
        [
            "A digit marked R tells in which row its column has the number of its own row.",
            "R 표시 칸의 숫자는 그 칸의 행 번호가 같은 열의 몇 행에 들어가는지 알려 줍니다.",
        ]
    },
    drawing: |_| Drawing::Lettered(Hue::Blue, "R"),
    shape: Shape::Cell,
    value: Value::None,
    fields: &[],
    lower,
};

fn lower(clue: &Clue, layout: &Layout, primitives: &mut Primitives) -> Result<(), ClueFault> {
    let own = clue.cells[0] % layout.size;
    primitives.index(clue.path()[0], &primitives.cells(&|_, column| column == own));
    Ok(())
}
