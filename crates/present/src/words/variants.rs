//! What the variants are called, and their rules in a line.

use hanbeon_sudoku::rules::{Look, Marking};
use hanbeon_sudoku::{Cell, Geometry, Layout, Rule, Technique, Variant};

use super::names::Namer;
use super::voice::Voice;
use crate::say;

impl Voice {
    /// The variant's name.
    pub fn variant(self, variant: Variant) -> String {
        match (variant.rules().last(), variant.size()) {
            (Some(&rule), _) if rule != Rule::Boxes => self.pick(rule.definition().name).to_owned(),
            (_, 9) => say!(self, "Classic", "클래식"),
            (_, size) => format!("{size}×{size}"),
        }
    }

    /// How the rules differ from the classic ones, in a short sentence each; nothing for those.
    ///
    /// ```
    /// use hanbeon_present::Voice;
    /// use hanbeon_sudoku::Variant;
    ///
    /// let rule = |variant: Variant| Voice::default().rule(&variant.layout());
    /// assert_eq!(rule(Variant::Six), "1 to 6 once in each row, column and box.");
    /// assert_eq!(rule(Variant::Classic), "");
    /// ```
    pub fn rule(self, layout: &Layout) -> String {
        let (first, last) = layout.symbols.range(layout.size);
        let houses = match (layout.has(Rule::Boxes), layout.has(Rule::Jigsaw)) {
            (true, false) => say!(self, "row, column and box", "행, 열, 박스"),
            (false, true) => say!(self, "row, column and region", "행, 열, 구역"),
            (true, true) => say!(self, "row, column, box and region", "행, 열, 박스, 구역"),
            (false, false) => say!(self, "row and column", "행과 열"),
        };
        let is_usual = layout.size == 9 && layout.has(Rule::Boxes) && !layout.has(Rule::Jigsaw);
        let base = (!is_usual).then(|| {
            say!(
                self,
                "{first} to {last} once in each {houses}.",
                "{houses}마다 {first}~{last}[을/를] 한 번씩 넣습니다."
            )
        });
        let statements = layout.rules.iter().filter_map(|rule| rule.definition().statement);
        let extras = statements.map(|statement| self.pick(statement).to_owned());
        let mut sentences: Vec<String> = base.into_iter().chain(extras).collect();
        for statement in layout.clues.iter().map(|clue| self.statement(layout, clue)) {
            sentences.extend((!sentences.contains(&statement)).then_some(statement));
        }
        sentences.join(" ")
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

    /// The regions, cages and other markings that a cell lies in, for those who cannot see them.
    pub fn surroundings(self, geometry: &Geometry, cell: Cell) -> Vec<String> {
        let namer = Namer { voice: self, geometry };
        let name = |Marking { look, cells, zone, .. }| {
            let name = namer.zone(zone);
            match cells.len() {
                count @ 2.. if look == Look::Outlined => {
                    say!(self, "{name}, {count} cells", "{name}, {count}칸")
                }
                _ => name,
            }
        };
        let around = geometry.markings().into_iter().filter(|each| each.cells.contains(&cell));
        around.map(name).collect()
    }
}

fn has_only_boxes(geometry: &Geometry) -> bool {
    geometry.layout().rules == [Rule::Boxes]
}
