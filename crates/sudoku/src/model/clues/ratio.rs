//! Black dot. One of two neighbours is `value` times the other, usually twice.

use super::definition::{BETWEEN_CELLS, ClueDefinition, Shape, Value};
use super::drawing::Drawing;
use crate::model::clue::{Clue, ClueFault};
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;

pub(super) const KIND: ClueDefinition = ClueDefinition {
    id: "ratio",
    noun: ["black dot", "검은 점"],
    title: BETWEEN_CELLS,
    statement: |clue| match clue.number() {
        2 => [
            "On a black dot, one digit is twice the other.",
            "검은 점 양쪽의 숫자는 한쪽이 다른 쪽의 두 배입니다.",
        ],
        _ => [
            "On a numbered black dot, one digit is that many times the other.",
            "수가 적힌 검은 점 양쪽의 숫자는 한쪽이 다른 쪽에 그 수를 곱한 값입니다.",
        ],
    },
    drawing: |_| Drawing::BlackDot,
    shape: Shape::Edge,
    value: Value::Usually(|_| 2, [1, 16]),
    fields: &[],
    lower,
};

fn lower(clue: &Clue, _: &Layout, primitives: &mut Primitives) -> Result<(), ClueFault> {
    let ratio = clue.number() as usize;
    primitives.each_step(&clue.path(), &|a, b| a == ratio * b || b == ratio * a);
    Ok(())
}
