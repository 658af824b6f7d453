//! Modular line. Cells fewer than `value` apart, usually 3, leave different remainders on division
//! by it.

use super::definition::{AT_FIRST_CELL, ClueDefinition, Shape, Value};
use super::drawing::{Drawing, Ends, Hue, Stroke};
use crate::model::clue::{Clue, ClueFault};
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;

pub(super) const KIND: ClueDefinition = ClueDefinition {
    id: "modular",
    noun: ["modular line", "나머지 선"],
    title: AT_FIRST_CELL,
    statement: |clue| match clue.number() {
        2 => [
            "Odd and even digits take turns along a red line.",
            "빨간색 선에는 홀수와 짝수가 번갈아 들어갑니다.",
        ],
        _ => [
            "Any {value} cells in a row on a teal line leave different remainders when divided by {value}.",
            "청록색 선에서 잇따른 {value}칸은 {value}[으로/로] 나눈 나머지가 서로 다릅니다.",
        ],
    },
    drawing: |clue| {
        let hue = if clue.number() == 2 { Hue::Red } else { Hue::Teal };
        Drawing::Line(hue, Stroke::Medium, Ends::Plain)
    },
    shape: Shape::Line(2),
    value: Value::Usually(|_| 3, [2, 6]),
    fields: &[],
    lower,
};

fn lower(clue: &Clue, _: &Layout, primitives: &mut Primitives) -> Result<(), ClueFault> {
    let modulus = clue.number() as usize;
    primitives.rotation(clue.path(), modulus, &|digit| digit % modulus);
    Ok(())
}
