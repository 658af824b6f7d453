//! Sandwich. The digits between the lowest and the highest of a row or column add up to `value`.

use super::definition::{ANY_SUM, ClueDefinition, Shape, Value};
use super::drawing::{Drawing, Frame};
use crate::model::clue::{Clue, ClueFault};
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;

pub(super) const KIND: ClueDefinition = ClueDefinition {
    id: "sandwich",
    noun: ["sandwich", "샌드위치"],
    title: ["the {value} sandwich of {line}", "{line}의 합 {value} 샌드위치"],
    statement: |_| {
        [
            "A number outside is the sum of the digits between the {lowest} and the {highest} of its line.",
            "바깥의 수는 그 줄의 {lowest}[과/와] {highest} 사이에 놓인 숫자의 합입니다.",
        ]
    },
    drawing: |_| Drawing::Outside(Frame::None),
    shape: Shape::Straight,
    value: Value::Required(ANY_SUM),
    fields: &[],
    lower,
};

fn lower(clue: &Clue, layout: &Layout, primitives: &mut Primitives) -> Result<(), ClueFault> {
    let (highest, sum) = (layout.size as i64, clue.number());
    // Inside, the state is the crust that opened the sandwich, and the sum since then.
    let next = |state: i64, digit: usize| {
        let (digit, crust, so_far) = (digit as i64, state % 32, state / 32);
        match (state, digit == 1 || digit == highest) {
            (BEFORE | AFTER, false) => Some(state),
            (BEFORE, true) => Some(digit),
            (AFTER, true) => None,
            (_, false) => (so_far + digit <= sum).then_some(state + 32 * digit),
            (_, true) => (digit != crust && so_far == sum).then_some(AFTER),
        }
    };
    primitives.automaton(clue.path(), &next, &|state| state == AFTER);
    Ok(())
}

const BEFORE: i64 = 0;
const AFTER: i64 = -1;
