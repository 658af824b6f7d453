//! Arrow. The first `value` cells, usually one, spell the sum of the others.

use super::definition::{AT_FIRST_CELL, ClueDefinition, Shape, Value};
use super::drawing::{Drawing, Ends, Hue, Stroke};
use crate::model::clue::{Clue, ClueFault};
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;

pub(super) const KIND: ClueDefinition = ClueDefinition {
    id: "arrow",
    noun: ["arrow", "화살표"],
    title: AT_FIRST_CELL,
    statement: |clue| match clue.number() {
        1 => [
            "An arrow's digits add up to the digit in its circle.",
            "화살표 위 숫자의 합은 동그라미 안의 숫자와 같습니다.",
        ],
        _ => [
            "An arrow's digits add up to the number in its pill.",
            "화살표 위 숫자의 합은 타원 안의 수와 같습니다.",
        ],
    },
    drawing: |_| Drawing::Line(Hue::DarkGrey, Stroke::Thin, Ends::Arrow),
    shape: Shape::Line(2),
    value: Value::Usually(|_| 1, [1, 3]),
    fields: &[],
    lower,
};

fn lower(clue: &Clue, _: &Layout, primitives: &mut Primitives) -> Result<(), ClueFault> {
    let (cells, places) = (clue.path(), clue.number() as usize);
    if cells.len() <= places {
        return Err(ClueFault::CellCount {
            found: cells.len(),
            least: places + 1,
            most: Clue::MOST_CELLS,
        });
    }
    let weight = |at: usize| if at < places { -[1, 10, 100][places - 1 - at] } else { 1 };
    primitives.sum(&cells.into_iter().zip((0..).map(weight)).collect::<Vec<_>>(), 0);
    Ok(())
}
