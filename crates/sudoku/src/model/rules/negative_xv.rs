//! All Xs and Vs are given: other digits side by side add up to neither 5 nor 10.

use super::definition::{Definition, Look};
use crate::model::clues::ClueKind;
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;

pub(super) const RULE: Definition = Definition {
    id: "negativexv",
    aliases: "negativexv",
    name: ["All Xs and Vs", "XV 모두 표시"],
    statement: Some([
        "Digits side by side with no X or V never add up to 5 or 10.",
        "X나 V가 없는 변에서 맞닿은 두 숫자의 합은 5도 10도 아닙니다.",
    ]),
    fits: |_| true,
    part: None,
    lower,
    look: Look::Plain,
    zones: None,
};

fn lower(layout: &Layout, primitives: &mut Primitives) {
    for pair in primitives.edges_without(layout, &[ClueKind::Xv]) {
        primitives.pair(pair, &|first, second| !matches!(first + second, 5 | 10));
    }
}
