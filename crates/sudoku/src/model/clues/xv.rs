//! X or V. Two neighbours add up to `value`: 10 for an X, or 5 for a V.

use super::definition::{ClueDefinition, Shape, Value};
use super::drawing::Drawing;
use crate::model::clue::{Clue, ClueFault};
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;

pub(super) const KIND: ClueDefinition = ClueDefinition {
    id: "xv",
    noun: ["X or V", "X 또는 V"],
    title: ["the {letter} between {first} and {last}", "{first}[과/와] {last} 사이의 {letter}"],
    statement: |clue| match clue.number() {
        10 => ["Digits on an X add up to 10.", "X 양쪽 숫자의 합은 10입니다."],
        _ => ["Digits on a V add up to 5.", "V 양쪽 숫자의 합은 5입니다."],
    },
    drawing: |clue| Drawing::Letter(if clue.number() == 5 { "V" } else { "X" }),
    shape: Shape::Edge,
    value: Value::Required([5, 10]),
    fields: &[],
    lower,
};

fn lower(clue: &Clue, _: &Layout, primitives: &mut Primitives) -> Result<(), ClueFault> {
    if clue.number() % 5 != 0 {
        return Err(ClueFault::NeitherXNorV);
    }
    primitives.total(&clue.path(), clue.number());
    Ok(())
}
