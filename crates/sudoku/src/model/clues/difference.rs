//! White dot. Two neighbours differ by `value`, usually 1.

use super::definition::{BETWEEN_CELLS, ClueDefinition, Shape, Value};
use super::drawing::Drawing;
use crate::model::clue::{Clue, ClueFault};
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;

pub(super) const KIND: ClueDefinition = ClueDefinition {
    id: "difference",
    noun: ["white dot", "흰 점"],
    title: BETWEEN_CELLS,
    statement: |clue| match clue.number() {
        1 => ["Digits on a white dot differ by 1.", "흰 점 양쪽의 숫자는 1 차이입니다."],
        _ => [
            "Digits on a numbered white dot differ by that number.",
            "수가 적힌 흰 점 양쪽의 숫자는 그 수만큼 차이가 납니다.",
        ],
    },
    drawing: |_| Drawing::WhiteDot,
    shape: Shape::Edge,
    value: Value::Usually(|_| 1, [0, 15]),
    fields: &[],
    lower,
};

fn lower(clue: &Clue, _: &Layout, primitives: &mut Primitives) -> Result<(), ClueFault> {
    primitives.each_step(&clue.path(), &|a, b| a.abs_diff(b) as i64 == clue.number());
    Ok(())
}
