//! Pair line. Each two neighbours along it are among `pairs`.

use super::definition::{AT_FIRST_CELL, ClueDefinition, Shape, Value};
use super::drawing::{Drawing, Ends, Hue, Stroke};
use crate::model::clue::{Clue, ClueFault};
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;

pub(super) const KIND: ClueDefinition = ClueDefinition {
    id: "pair",
    noun: ["pair line", "짝 선"],
    title: AT_FIRST_CELL,
    statement: |_| {
        [
            "Read from its frame, neighbours on a dotted line make one of the pairs that it allows.",
            "점선을 네모 테두리에서부터 읽을 때 이웃한 두 숫자는 그 선이 허용하는 짝이어야 합니다.",
        ]
    },
    drawing: |_| Drawing::Line(Hue::DarkGrey, Stroke::Dotted, Ends::Framed),
    shape: Shape::Line(2),
    value: Value::None,
    fields: &["pairs", "label"],
    lower,
};

fn lower(clue: &Clue, layout: &Layout, primitives: &mut Primitives) -> Result<(), ClueFault> {
    ClueFault::unless_as_long("pairs", clue.pairs.len(), [1, layout.size * layout.size])?;
    let mut followers = vec![0_u32; layout.size + 1];
    for &pair in &clue.pairs {
        pair.iter()
            .try_for_each(|&digit| ClueFault::unless_among("pairs", digit, [1, layout.size]))?;
        followers[pair[0]] |= 1 << pair[1];
    }
    primitives.each_step(&clue.path(), &|before, after| followers[before] >> after & 1 == 1);
    Ok(())
}
