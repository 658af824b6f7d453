//! Whisper line. Neighbours along it differ by at least `value`, usually half the size rounded up.

use super::definition::{AT_FIRST_CELL, ClueDefinition, Shape, Value};
use super::drawing::{Drawing, Ends, Hue, Stroke};
use crate::model::clue::{Clue, ClueFault};
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;

pub(super) const KIND: ClueDefinition = ClueDefinition {
    id: "whispers",
    noun: ["whisper line", "속삭임 선"],
    title: AT_FIRST_CELL,
    statement: |_| {
        [
            "Neighbours on a green whisper line differ by at least {value}.",
            "초록색 속삭임 선에서 이웃한 숫자는 {value} 이상 차이가 납니다.",
        ]
    },
    drawing: |_| Drawing::Line(Hue::Green, Stroke::Medium, Ends::Plain),
    shape: Shape::Line(2),
    value: Value::Usually(|size| (size + 1) / 2, [0, 15]),
    fields: &[],
    lower,
};

fn lower(clue: &Clue, _: &Layout, primitives: &mut Primitives) -> Result<(), ClueFault> {
    primitives.each_step(&clue.path(), &|a, b| a.abs_diff(b) as i64 >= clue.number());
    Ok(())
}
