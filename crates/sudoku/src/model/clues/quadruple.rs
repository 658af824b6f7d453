//! Quadruple. The four cells hold each of `digits` at least as often as it is listed.

use super::definition::{ClueDefinition, Shape, Value};
use super::drawing::Drawing;
use crate::model::clue::{Clue, ClueFault};
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;

pub(super) const KIND: ClueDefinition = ClueDefinition {
    id: "quadruple",
    noun: ["quadruple", "쿼드러플"],
    title: [
        "the circle with {digits} below and to the right of {first}",
        "{first} 오른쪽 아래의 {digits} 동그라미",
    ],
    statement: |_| {
        [
            "The digits in a circle on a corner appear in the four cells around it.",
            "꼭짓점의 동그라미에 적힌 숫자는 그 둘레의 네 칸에 들어갑니다.",
        ]
    },
    drawing: |_| Drawing::CornerCircle,
    shape: Shape::Corner,
    value: Value::None,
    fields: &["digits"],
    lower,
};

fn lower(clue: &Clue, layout: &Layout, primitives: &mut Primitives) -> Result<(), ClueFault> {
    clue.check_digits(layout.size, 4)?;
    let count = clue.digits.len();
    // The state has a bit for each listed digit that has been met.
    let next = |met: i64, digit: usize| {
        let fresh = (0..count).find(|&at| clue.digits[at] == digit && met >> at & 1 == 0);
        Some(fresh.map_or(met, |at| met | 1 << at))
    };
    primitives.automaton(clue.path(), &next, &|met| met == (1 << count) - 1);
    Ok(())
}
