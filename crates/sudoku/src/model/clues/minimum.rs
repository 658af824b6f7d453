//! Minimum. The digit is below each neighbour that is no minimum itself.

use super::definition::{AT_FIRST_CELL, ClueDefinition, Shape, Value};
use super::drawing::Drawing;
use crate::model::clue::{Clue, ClueFault};
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;

pub(super) const KIND: ClueDefinition = ClueDefinition {
    id: "minimum",
    noun: ["minimum", "극소 칸"],
    title: AT_FIRST_CELL,
    statement: |_| {
        [
            "A cell whose arrowheads point in is less than the neighbours behind them.",
            "꺾쇠가 안쪽을 향한 칸의 숫자는 꺾쇠 너머 이웃 칸보다 작습니다.",
        ]
    },
    drawing: |_| Drawing::PointingIn,
    shape: Shape::Cell,
    value: Value::None,
    fields: &[],
    lower,
};

fn lower(clue: &Clue, layout: &Layout, primitives: &mut Primitives) -> Result<(), ClueFault> {
    for neighbour in clue.unlike_neighbours(layout) {
        primitives.pair([clue.path()[0], neighbour], &|own, other| own < other);
    }
    Ok(())
}
