//! List of digits. The cell holds one of `digits`.

use super::definition::{AT_FIRST_CELL, ClueDefinition, Shape, Value};
use super::drawing::Drawing;
use crate::model::clue::{Clue, ClueFault};
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;

pub(super) const KIND: ClueDefinition = ClueDefinition {
    id: "digits",
    noun: ["list of digits", "숫자 목록"],
    title: AT_FIRST_CELL,
    statement: |_| {
        [
            "A cell with small digits in braces holds one of them.",
            "중괄호 안에 작은 숫자가 적힌 칸에는 그중 하나가 들어갑니다.",
        ]
    },
    drawing: |_| Drawing::SmallDigits,
    shape: Shape::Cell,
    value: Value::None,
    fields: &["digits"],
    lower,
};

fn lower(clue: &Clue, layout: &Layout, primitives: &mut Primitives) -> Result<(), ClueFault> {
    clue.check_digits(layout.size, layout.size)?;
    primitives.domain(clue.path()[0], &|digit| clue.digits.contains(&digit));
    Ok(())
}
