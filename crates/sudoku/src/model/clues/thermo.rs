//! Thermometer. The digits rise from the first cell.

use super::definition::{AT_FIRST_CELL, ClueDefinition, Shape, Value};
use super::drawing::{Drawing, Ends, Hue, Stroke};
use crate::model::clue::{Clue, ClueFault};
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;

pub(super) const KIND: ClueDefinition = ClueDefinition {
    id: "thermo",
    noun: ["thermometer", "온도계"],
    title: AT_FIRST_CELL,
    statement: |_| {
        [
            "Digits rise along a thermometer from its bulb.",
            "온도계의 숫자는 둥근 끝에서부터 점점 커집니다.",
        ]
    },
    drawing: |_| Drawing::Line(Hue::Grey, Stroke::Wide, Ends::Bulb),
    shape: Shape::Line(2),
    value: Value::None,
    fields: &[],
    lower,
};

fn lower(clue: &Clue, _: &Layout, primitives: &mut Primitives) -> Result<(), ClueFault> {
    primitives.sequence(clue.path(), &|before, after| before < after);
    Ok(())
}
