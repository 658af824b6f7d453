//! Clone. The second half of the cells repeats the first, place by place.

use super::definition::{AT_FIRST_CELL, ClueDefinition, Shape, Value};
use super::drawing::Drawing;
use crate::model::clue::{Clue, ClueFault};
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;

pub(super) const KIND: ClueDefinition = ClueDefinition {
    id: "clone",
    noun: ["clone", "복제 영역"],
    title: AT_FIRST_CELL,
    statement: |_| {
        [
            "Clones with the same letter hold the same digits in the same places.",
            "글자가 같은 복제 영역은 같은 자리에 같은 숫자가 들어갑니다.",
        ]
    },
    drawing: |_| Drawing::Twins,
    shape: Shape::Halves,
    value: Value::None,
    fields: &[],
    lower,
};

fn lower(clue: &Clue, _: &Layout, primitives: &mut Primitives) -> Result<(), ClueFault> {
    let cells = clue.path();
    for (&cell, &copy) in cells.iter().zip(&cells[cells.len() / 2..]) {
        primitives.pair([cell, copy], &|a, b| a == b);
    }
    Ok(())
}
