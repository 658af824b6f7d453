//! What the variants are called.

use hanbeon_sudoku::{Geometry, Rule, Technique, Variant};

use super::voice::Voice;
use crate::say;

impl Voice {
    /// The variant's name.
    pub fn variant(self, variant: Variant) -> String {
        let (size, rule) =
            (variant.size(), variant.rules().last().filter(|&&rule| rule != Rule::Boxes));
        let name = match variant {
            Variant::Thermo => ["Thermo", "온도계"],
            Variant::Arrow => ["Arrow", "화살표"],
            Variant::Kropki => ["Kropki", "크롭키"],
            Variant::Xv => ["XV", "XV"],
            Variant::Sandwich => ["Sandwich", "샌드위치"],
            Variant::Whispers => ["Whispers", "속삭임"],
            Variant::Renban => ["Renban", "렌반"],
            Variant::Four | Variant::Six | Variant::Sixteen => return format!("{size}×{size}"),
            Variant::Classic => ["Classic", "클래식"],
            Variant::X
            | Variant::Windoku
            | Variant::Jigsaw
            | Variant::AntiKnight
            | Variant::Killer => rule.map_or([variant.id(); 2], |rule| rule.definition().name),
            _ => [variant.id(); 2],
        };
        self.pick(name).to_owned()
    }

    /// [`Self::idea`], without its talk of boxes where the rules have other zones.
    pub fn idea_under(self, geometry: &Geometry, technique: Technique) -> String {
        match (technique, has_only_boxes(geometry)) {
            (Technique::Pointing | Technique::Claiming, false) => say!(
                self,
                "Wherever a digit goes here, it rules itself out of the same other cell.",
                "이곳에서 한 숫자를 어느 자리에 넣어도 그 숫자가 들어갈 수 없게 되는 칸이 있습니다."
            ),
            (Technique::XyzWing, false) => say!(
                self,
                "A cell has three candidates, and two cells that must differ from it have two of them each.",
                "후보가 셋인 칸이 있고, 그 칸과 숫자가 겹치면 안 되는 두 칸이 그 후보 중 둘씩만 가졌습니다."
            ),
            _ => self.idea(technique).to_owned(),
        }
    }
}

fn has_only_boxes(geometry: &Geometry) -> bool {
    geometry.layout().rules == [Rule::Boxes]
}
