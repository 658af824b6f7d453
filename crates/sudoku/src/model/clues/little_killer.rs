//! Little killer. A diagonal adds up to `value`. Its digits may repeat.

use super::definition::{ANY_SUM, ClueDefinition, Shape, Value};
use super::drawing::{Drawing, Frame};
use crate::model::clue::{Clue, ClueFault};
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;

pub(super) const KIND: ClueDefinition = ClueDefinition {
    id: "littlekiller",
    noun: ["little killer", "리틀 킬러"],
    title: ["the {value} diagonal from {first}", "{first}에서 시작하는 합 {value} 대각선"],
    statement: |_| {
        [
            "A number with a small arrow is the sum of that diagonal.",
            "작은 화살표가 붙은 수는 그 대각선에 놓인 숫자의 합입니다.",
        ]
    },
    drawing: |_| Drawing::Outside(Frame::Arrow),
    shape: Shape::Diagonal,
    value: Value::Required(ANY_SUM),
    fields: &[],
    lower,
};

fn lower(clue: &Clue, _: &Layout, primitives: &mut Primitives) -> Result<(), ClueFault> {
    primitives.total(&clue.path(), clue.number());
    Ok(())
}
