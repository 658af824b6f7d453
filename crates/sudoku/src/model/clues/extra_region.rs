//! Shaded region. The digits differ.

use super::definition::{AT_FIRST_CELL, ClueDefinition, Shape, Value};
use super::drawing::Drawing;
use crate::model::clue::{Clue, ClueFault};
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;

pub(super) const KIND: ClueDefinition = ClueDefinition {
    id: "extraregion",
    noun: ["shaded region", "색칠한 구역"],
    title: AT_FIRST_CELL,
    statement: |_| {
        ["No digit repeats in a shaded region.", "색칠한 구역 안에서도 숫자가 겹치지 않습니다."]
    },
    drawing: |_| Drawing::Shade,
    shape: Shape::Area,
    value: Value::None,
    fields: &[],
    lower,
};

fn lower(clue: &Clue, _: &Layout, primitives: &mut Primitives) -> Result<(), ClueFault> {
    primitives.all_differ(clue).map(drop)
}
