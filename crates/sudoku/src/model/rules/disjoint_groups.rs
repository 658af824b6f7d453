//! Disjoint groups: the cells at the same place in each box or region differ.

use super::definition::{Definition, Look, Naming, Zones};
use crate::model::layout::Layout;
use crate::model::primitives::Primitives;
use crate::model::rule::Rule;
use crate::model::zone::ZoneKind;

pub(super) const RULE: Definition = Definition {
    id: "disjoint",
    aliases: "disjoint disjointgroup disjointset",
    name: ["Disjoint groups", "디스조인트"],
    statement: Some([
        "Cells at the same place in their boxes differ.",
        "박스 안에서 위치가 같은 칸끼리는 숫자가 다릅니다.",
    ]),
    fits: |layout| layout.has(Rule::Boxes) || layout.has(Rule::Jigsaw),
    part: None,
    lower,
    look: Look::Plain,
    zones: Some(Zones {
        kind: ZoneKind::Group,
        naming: Naming::Numbered {
            letter: 'G',
            noun: ["group", "그룹"],
            titles: &[["the group of place {number}", "박스별 {number}번째 칸 그룹"]],
            in_errors: "at place {number} of their boxes",
        },
    }),
};

fn lower(layout: &Layout, primitives: &mut Primitives) {
    let regions = layout.region_of_each_cell().unwrap_or_default();
    primitives.houses(ZoneKind::Group, layout.size, &|place, row, column| {
        let cell = row * layout.size + column;
        regions[..cell].iter().filter(|&&region| region == regions[cell]).count() == place
    });
}
