//! Between line. The inner digits lie strictly between those of the two ends.

use super::definition::{AT_FIRST_CELL, ClueDefinition, Shape, Value};
use super::drawing::{Drawing, Ends, Hue, Stroke};
use crate::model::clue::{Clue, ClueFault};
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;

pub(super) const KIND: ClueDefinition = ClueDefinition {
    id: "between",
    noun: ["between line", "사잇값 선"],
    title: AT_FIRST_CELL,
    statement: |_| {
        [
            "Digits on a plain line that joins two circles lie strictly between theirs.",
            "두 동그라미를 화살촉 없이 잇는 선의 숫자는 한쪽 동그라미보다 크고 다른 쪽보다 작습니다.",
        ]
    },
    drawing: |_| Drawing::Line(Hue::DarkGrey, Stroke::Thin, Ends::Circles),
    shape: Shape::Line(2),
    value: Value::None,
    fields: &[],
    lower,
};

fn lower(clue: &Clue, _: &Layout, primitives: &mut Primitives) -> Result<(), ClueFault> {
    primitives
        .given_ends(&clue.path(), &|_, _| true, &|low, high, digit| low < digit && digit < high);
    Ok(())
}
