//! X-sum. The first X digits of a row or column add up to `value`, where X is the first.

use super::definition::{ANY_SUM, ClueDefinition, Shape, Value};
use super::drawing::{Drawing, Frame};
use crate::model::clue::{Clue, ClueFault};
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;

pub(super) const KIND: ClueDefinition = ClueDefinition {
    id: "xsum",
    noun: ["X-sum", "X-합"],
    title: [
        "the X-sum of {value} from {first} along {line}",
        "{first}에서 {line}[을/를] 따라 읽는 X-합 {value}",
    ],
    statement: |_| {
        [
            "A number in a circle outside is the sum of the first X digits from there, where X is the first of them.",
            "바깥의 동그라미 안 수는 그쪽에서부터 X개 숫자의 합이고, X는 그 첫 숫자입니다.",
        ]
    },
    drawing: |_| Drawing::Outside(Frame::Circle),
    shape: Shape::Straight,
    value: Value::Required(ANY_SUM),
    fields: &[],
    lower,
};

fn lower(clue: &Clue, _: &Layout, primitives: &mut Primitives) -> Result<(), ClueFault> {
    // After the first digit, the state is the sum so far, and how many more digits count.
    let next = |state: i64, digit: usize| {
        let (digit, so_far, left) = (digit as i64, state / 32, state % 32);
        let [sum, left] = match (state, left) {
            (0, _) => [digit, digit - 1],
            (_, 0) => [so_far, 0],
            _ => [so_far + digit, left - 1],
        };
        (sum + left <= clue.number() && (left > 0 || sum == clue.number()))
            .then_some(32 * sum + left)
    };
    primitives.automaton(clue.path(), &next, &|_| true);
    Ok(())
}
