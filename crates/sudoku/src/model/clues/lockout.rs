//! Lockout line. The ends differ by at least `value`, usually half the size rounded down. The inner
//! digits lie outside their range.

use super::definition::{AT_FIRST_CELL, ClueDefinition, Shape, Value};
use super::drawing::{Drawing, Ends, Hue, Stroke};
use crate::model::clue::{Clue, ClueFault};
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;

pub(super) const KIND: ClueDefinition = ClueDefinition {
    id: "lockout",
    noun: ["lockout line", "잠금 선"],
    title: AT_FIRST_CELL,
    statement: |_| {
        [
            "Diamonds on a line differ by at least {value}, and its other digits are below both or above both.",
            "선 양 끝의 마름모는 {value} 이상 차이가 나고, 선 위의 숫자는 둘보다 작거나 둘보다 큽니다.",
        ]
    },
    drawing: |_| Drawing::Line(Hue::Blue, Stroke::Thin, Ends::Diamonds),
    shape: Shape::Line(2),
    value: Value::Usually(|size| size / 2, [0, 15]),
    fields: &[],
    lower,
};

fn lower(clue: &Clue, _: &Layout, primitives: &mut Primitives) -> Result<(), ClueFault> {
    let are_apart = |low: usize, high: usize| (high - low) as i64 >= clue.number();
    primitives
        .given_ends(&clue.path(), &are_apart, &|low, high, digit| digit < low || high < digit);
    Ok(())
}
