//! The diagonal from the bottom left holds every digit.

use super::definition::{Definition, Look};
use super::diagonals;
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;

pub(super) const RULE: Definition = Definition {
    id: "rising",
    aliases: "rising risingdiagonal",
    name: ["Rising diagonal", "올라가는 대각선"],
    statement: Some([
        "No digit repeats on the marked diagonal.",
        "표시한 대각선에서도 숫자가 겹치지 않습니다.",
    ]),
    fits: |_| true,
    part: None,
    lower,
    look: Look::Line,
    zones: Some(diagonals::ZONES),
};

fn lower(layout: &Layout, primitives: &mut Primitives) {
    diagonals::add(1, layout, primitives);
}
