//! Zipper line. Cells equally far from its middle have one sum, which is the middle digit if there
//! is one.

use super::definition::{AT_FIRST_CELL, ClueDefinition, Shape, Value};
use super::drawing::{Drawing, Ends, Hue, Stroke};
use crate::model::clue::{Clue, ClueFault};
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;

pub(super) const KIND: ClueDefinition = ClueDefinition {
    id: "zipper",
    noun: ["zipper line", "지퍼 선"],
    title: AT_FIRST_CELL,
    statement: |_| {
        [
            "On a lilac zipper line, digits equally far from the middle all add up to the same: the middle digit, if there is one.",
            "연보라색 지퍼 선에서 가운데로부터 같은 거리에 있는 두 숫자의 합은 모두 같고, 가운데 칸이 있으면 그 숫자가 합입니다.",
        ]
    },
    drawing: |_| Drawing::Line(Hue::Lilac, Stroke::Medium, Ends::Plain),
    shape: Shape::Line(1),
    value: Value::None,
    fields: &[],
    lower,
};

fn lower(clue: &Clue, _: &Layout, primitives: &mut Primitives) -> Result<(), ClueFault> {
    let (cells, last) = (clue.path(), clue.cells.len() - 1);
    let middle = &cells[last / 2..=last - last / 2];
    for at in 0..last / 2 {
        primitives.equal_sums(&[cells[at], cells[last - at]], middle);
    }
    Ok(())
}
