//! Grey square. The digit is even.

use super::definition::{AT_FIRST_CELL, ClueDefinition, Shape, Value};
use super::drawing::Drawing;
use crate::model::clue::{Clue, ClueFault};
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;

pub(super) const KIND: ClueDefinition = ClueDefinition {
    id: "even",
    noun: ["grey square", "회색 네모"],
    title: AT_FIRST_CELL,
    statement: |_| ["A digit on a grey square is even.", "회색 네모에는 짝수가 들어갑니다."],
    drawing: |_| Drawing::Square,
    shape: Shape::Cell,
    value: Value::None,
    fields: &[],
    lower,
};

fn lower(clue: &Clue, _: &Layout, primitives: &mut Primitives) -> Result<(), ClueFault> {
    primitives.domain(clue.path()[0], &|digit| digit % 2 == 0);
    Ok(())
}
