//! Double arrow. The two ends add up to as much as the cells between them.

use super::definition::{AT_FIRST_CELL, ClueDefinition, Shape, Value};
use crate::model::clue::{Clue, ClueFault};
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;

pub(super) const KIND: ClueDefinition = ClueDefinition {
    id: "doublearrow",
    noun: ["double arrow", "이중 화살표"],
    title: AT_FIRST_CELL,
    statement: |_| {
        [
            "A double arrow's line adds up to as much as its two circles.",
            "이중 화살표는 선 위 숫자의 합이 양 끝 동그라미의 합과 같습니다.",
        ]
    },
    shape: Shape::Line(3),
    value: Value::None,
    fields: &[],
    lower,
};

fn lower(clue: &Clue, _: &Layout, primitives: &mut Primitives) -> Result<(), ClueFault> {
    let (cells, last) = (clue.path(), clue.cells.len() - 1);
    primitives.equal_sums(&cells[1..last], &[cells[0], cells[last]]);
    Ok(())
}
