//! Sudoku X: both long diagonals hold every digit.

use super::definition::{Definition, Look, Naming, Zones};
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;
use crate::model::zone::ZoneKind;

pub(super) const RULE: Definition = Definition {
    id: "diagonals",
    aliases: "x diag diagonal 대각선",
    name: ["Sudoku X", "대각선"],
    statement: Some([
        "No digit repeats on either diagonal.",
        "두 대각선에서도 숫자가 겹치지 않습니다.",
    ]),
    fits: |_| true,
    part: None,
    lower,
    look: Look::Line,
    zones: Some(ZONES),
};

pub(super) const ZONES: Zones = Zones {
    kind: ZoneKind::Diagonal,
    naming: Naming::Numbered {
        letter: 'D',
        noun: ["diagonal", "대각선"],
        titles: &[
            ["the falling diagonal", "내려가는 대각선"],
            ["the rising diagonal", "올라가는 대각선"],
        ],
        in_errors: "on a diagonal",
    },
};

fn lower(layout: &Layout, primitives: &mut Primitives) {
    (0..2).for_each(|diagonal| add(diagonal, layout, primitives));
}

/// Diagonal 0 falls and 1 rises. Each keeps its number when it is alone.
pub(super) fn add(diagonal: usize, layout: &Layout, primitives: &mut Primitives) {
    let cells =
        primitives.cells(&|row, column| row == [column, layout.size - 1 - column][diagonal]);
    primitives.numbered_distinct(ZoneKind::Diagonal, Some(diagonal + 1), cells);
}
