//! Entropic line. Cells one or two apart lie in different thirds of the digits.

use super::definition::{AT_FIRST_CELL, ClueDefinition, Shape, Value};
use super::drawing::{Drawing, Ends, Hue, Stroke};
use crate::model::clue::{Clue, ClueFault};
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;

pub(super) const KIND: ClueDefinition = ClueDefinition {
    id: "entropic",
    noun: ["entropic line", "엔트로피 선"],
    title: AT_FIRST_CELL,
    statement: |_| {
        [
            "Any three cells in a row on a peach line hold a low, a middle and a high digit ({thirds}).",
            "살구색 선에서 잇따른 세 칸에는 작은 수, 중간 수, 큰 수({thirds})가 하나씩 들어갑니다.",
        ]
    },
    drawing: |_| Drawing::Line(Hue::Peach, Stroke::Medium, Ends::Plain),
    shape: Shape::Line(2),
    value: Value::None,
    fields: &[],
    lower,
};

fn lower(clue: &Clue, layout: &Layout, primitives: &mut Primitives) -> Result<(), ClueFault> {
    let (size, outer) = (layout.size, layout.outer_third());
    primitives.rotation(clue.path(), 3, &|digit| {
        usize::from(digit > outer) + usize::from(digit > size - outer)
    });
    Ok(())
}
