//! Grey circle. The digit is odd.

use super::definition::{AT_FIRST_CELL, ClueDefinition, Shape, Value};
use super::drawing::Drawing;
use crate::model::clue::{Clue, ClueFault};
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;

pub(super) const KIND: ClueDefinition = ClueDefinition {
    id: "odd",
    noun: ["grey circle", "회색 동그라미"],
    title: AT_FIRST_CELL,
    statement: |_| ["A digit on a grey circle is odd.", "회색 동그라미에는 홀수가 들어갑니다."],
    drawing: |_| Drawing::Disc,
    shape: Shape::Cell,
    value: Value::None,
    fields: &[],
    lower,
};

fn lower(clue: &Clue, _: &Layout, primitives: &mut Primitives) -> Result<(), ClueFault> {
    primitives.domain(clue.path()[0], &|digit| digit % 2 == 1);
    Ok(())
}
