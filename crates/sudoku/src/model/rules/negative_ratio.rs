//! All black dots are given: digits side by side with no dot of either colour are in none of the
//! ratios of the black dots, or if there is no such dot, in no ratio of 2.

use super::definition::{Definition, Look};
use crate::model::clues::ClueKind;
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;

pub(super) const RULE: Definition = Definition {
    id: "negativeratio",
    aliases: "negativeratio",
    name: ["All black dots", "검은 점 모두 표시"],
    statement: Some([
        "Digits side by side with no dot are never in a black dot's ratio.",
        "점이 없는 변에서 맞닿은 두 숫자는 검은 점의 배수 관계가 아닙니다.",
    ]),
    fits: |_| true,
    part: None,
    lower,
    look: Look::Plain,
    zones: None,
};

fn lower(layout: &Layout, primitives: &mut Primitives) {
    let dots = layout.clues.iter().filter(|clue| clue.kind == ClueKind::Ratio);
    let ratios =
        dots.map(|dot| 1_u32 << dot.number()).reduce(|all, ratio| all | ratio).unwrap_or(1 << 2);
    let is_ratio =
        |high: usize, low: usize| high.is_multiple_of(low) && ratios >> (high / low) & 1 == 1;
    for pair in primitives.edges_without(layout, &[ClueKind::Difference, ClueKind::Ratio]) {
        primitives.pair(pair, &|first, second| !is_ratio(first.max(second), first.min(second)));
    }
}
