//! Nonconsecutive: digits side by side never differ by 1, unless a dot of either colour joins them.

use super::definition::{Definition, Look};
use crate::model::clues::ClueKind;
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;

pub(super) const RULE: Definition = Definition {
    id: "nonconsecutive",
    aliases: "nonconsecutive anticonsecutive noconsecutive",
    name: ["Nonconsecutive", "비연속"],
    statement: Some([
        "Digits side by side never differ by 1, unless a dot joins them.",
        "점이 없는 변에서 맞닿은 두 숫자는 연속하지 않습니다.",
    ]),
    fits: |_| true,
    part: None,
    lower,
    look: Look::Plain,
    zones: None,
};

fn lower(layout: &Layout, primitives: &mut Primitives) {
    for pair in primitives.edges_without(layout, &[ClueKind::Difference, ClueKind::Ratio]) {
        primitives.pair(pair, &|first, second| first.abs_diff(second) != 1);
    }
}
