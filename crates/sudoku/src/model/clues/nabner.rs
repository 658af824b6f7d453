//! Nabner line. No two digits anywhere on it are equal or consecutive.

use super::definition::{AT_FIRST_CELL, ClueDefinition, Shape, Value};
use super::drawing::{Drawing, Ends, Hue, Stroke};
use crate::model::clue::{Clue, ClueFault};
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;

pub(super) const KIND: ClueDefinition = ClueDefinition {
    id: "nabner",
    noun: ["nabner line", "나브너 선"],
    title: AT_FIRST_CELL,
    statement: |_| {
        [
            "No two digits on a yellow nabner line are equal or consecutive.",
            "노란색 나브너 선의 어느 두 숫자도 같거나 연속하지 않습니다.",
        ]
    },
    drawing: |_| Drawing::Line(Hue::Yellow, Stroke::Wide, Ends::Plain),
    shape: Shape::ShortLine,
    value: Value::None,
    fields: &[],
    lower,
};

fn lower(clue: &Clue, _: &Layout, primitives: &mut Primitives) -> Result<(), ClueFault> {
    let cells = primitives.all_differ(clue)?;
    // The state has a bit for each digit so far.
    let next =
        |used: i64, digit: usize| (used >> (digit - 1) & 0b111 == 0).then_some(used | 1 << digit);
    primitives.automaton(cells, &next, &|_| true);
    Ok(())
}
