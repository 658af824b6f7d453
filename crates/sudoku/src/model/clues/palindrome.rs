//! Palindrome. Cells that are equally far from its ends are equal.

use super::definition::{AT_FIRST_CELL, ClueDefinition, Shape, Value};
use super::drawing::{Drawing, Ends, Hue, Stroke};
use crate::model::clue::{Clue, ClueFault};
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;

pub(super) const KIND: ClueDefinition = ClueDefinition {
    id: "palindrome",
    noun: ["palindrome", "회문 선"],
    title: AT_FIRST_CELL,
    statement: |_| {
        [
            "A grey palindrome line reads the same from both ends.",
            "회색 회문 선은 어느 끝에서 읽어도 숫자가 같습니다.",
        ]
    },
    drawing: |_| Drawing::Line(Hue::Grey, Stroke::Medium, Ends::Plain),
    shape: Shape::Line(2),
    value: Value::None,
    fields: &[],
    lower,
};

fn lower(clue: &Clue, _: &Layout, primitives: &mut Primitives) -> Result<(), ClueFault> {
    let cells = clue.path();
    for (&near, &far) in cells.iter().zip(cells.iter().rev()).take(cells.len() / 2) {
        primitives.pair([near, far], &|a, b| a == b);
    }
    Ok(())
}
