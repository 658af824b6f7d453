//! Renban line. The digits differ and are consecutive, in any order.

use super::definition::{AT_FIRST_CELL, ClueDefinition, Shape, Value};
use super::drawing::{Drawing, Ends, Hue, Stroke};
use crate::model::clue::{Clue, ClueFault};
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;

pub(super) const KIND: ClueDefinition = ClueDefinition {
    id: "renban",
    noun: ["renban line", "렌반 선"],
    title: AT_FIRST_CELL,
    statement: |_| {
        [
            "A purple renban line holds consecutive digits, in any order.",
            "보라색 렌반 선에는 연속한 숫자가 순서에 상관없이 하나씩 들어갑니다.",
        ]
    },
    drawing: |_| Drawing::Line(Hue::Purple, Stroke::Wide, Ends::Plain),
    shape: Shape::ShortLine,
    value: Value::None,
    fields: &[],
    lower,
};

fn lower(clue: &Clue, _: &Layout, primitives: &mut Primitives) -> Result<(), ClueFault> {
    let cells = primitives.all_differ(clue)?;
    let span = cells.len() as i64 - 1;
    // The state is the lowest digit so far, and the highest.
    let next = |state: i64, digit: usize| {
        let digit = digit as i64;
        let [low, high] = if state == 0 { [digit; 2] } else { [state / 32, state % 32] };
        let [low, high] = [low.min(digit), high.max(digit)];
        (high - low <= span).then_some(low * 32 + high)
    };
    primitives.automaton(cells, &next, &|state| state % 32 - state / 32 == span);
    Ok(())
}
