//! Double arrow. The two ends add up to as much as the cells between them.

use super::definition::{AT_FIRST_CELL, ClueDefinition, Shape, Value};
use super::drawing::{Drawing, Ends, Hue, Stroke};
use crate::model::clue::{Clue, ClueFault};
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;

pub(super) const KIND: ClueDefinition = ClueDefinition {
    id: "doublearrow",
    noun: ["double arrow", "이중 화살표"],
    title: AT_FIRST_CELL,
    statement: |_| {
        [
            "A line with an arrowhead at each of its two circles adds up to as much as they do.",
            "양 끝 동그라미를 화살촉으로 가리키는 선은 숫자의 합이 두 동그라미의 합과 같습니다.",
        ]
    },
    drawing: |_| Drawing::Line(Hue::DarkGrey, Stroke::Thin, Ends::PointedCircles),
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
