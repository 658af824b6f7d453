//! Maximum. The digit is above each neighbour that is no maximum itself.

use super::definition::{AT_FIRST_CELL, ClueDefinition, Shape, Value};
use super::drawing::Drawing;
use crate::model::clue::{Clue, ClueFault};
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;

pub(super) const KIND: ClueDefinition = ClueDefinition {
    id: "maximum",
    noun: ["maximum", "극대 칸"],
    title: AT_FIRST_CELL,
    statement: |_| {
        [
            "A cell whose arrowheads point out is greater than the neighbours that they point at.",
            "꺾쇠가 바깥을 향한 칸의 숫자는 꺾쇠 너머 이웃 칸보다 큽니다.",
        ]
    },
    drawing: |_| Drawing::PointingOut,
    shape: Shape::Cell,
    value: Value::None,
    fields: &[],
    lower,
};

fn lower(clue: &Clue, layout: &Layout, primitives: &mut Primitives) -> Result<(), ClueFault> {
    for neighbour in clue.unlike_neighbours(layout) {
        primitives.pair([clue.path()[0], neighbour], &|own, other| own > other);
    }
    Ok(())
}
