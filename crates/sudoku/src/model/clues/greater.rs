//! Inequality sign. The first of two neighbours is the greater.

use super::definition::{BETWEEN_CELLS, ClueDefinition, Shape, Value};
use super::drawing::Drawing;
use crate::model::clue::{Clue, ClueFault};
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;

pub(super) const KIND: ClueDefinition = ClueDefinition {
    id: "greater",
    noun: ["inequality sign", "부등호"],
    title: BETWEEN_CELLS,
    statement: |_| {
        [
            "An inequality sign points at the smaller digit.",
            "부등호의 뾰족한 쪽이 더 작은 숫자입니다.",
        ]
    },
    drawing: |_| Drawing::Inequality,
    shape: Shape::Edge,
    value: Value::None,
    fields: &[],
    lower,
};

fn lower(clue: &Clue, _: &Layout, primitives: &mut Primitives) -> Result<(), ClueFault> {
    primitives.each_step(&clue.path(), &|a, b| a > b);
    Ok(())
}
