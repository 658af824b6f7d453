//! The picture in words, for those who cannot see it.

use hanbeon_present::say;
use hanbeon_sudoku::{Mark, Unit};

use super::standing::{Standing, Standings};
use crate::lens::Lens;
use crate::session::Workbench;

/// A square of a flat picture.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Square {
    /// Its unit, its marks, and what they are to the proof.
    pub label: String,
    /// The symbols of its candidates.
    pub notes: String,
}

impl Workbench {
    /// In reading order.
    pub fn squares(&self) -> Vec<Square> {
        let (size, standings) = (self.geometry().size(), Standings::new(self));
        let units = (0..size * size).filter_map(|index| self.flat.unit(index / size, index % size));
        units.map(|unit| self.square(unit, &standings)).collect()
    }

    /// The place of the square that has the selected mark.
    pub fn selected_square(&self) -> Option<usize> {
        let spot = self.flat.spot(self.cursor?);
        Some(spot.down * self.geometry().size() + spot.across)
    }

    fn square(&self, unit: Unit, standings: &Standings) -> Square {
        let (voice, position) = (self.voice(), &self.draft.position);
        let is_among = |units: &[(Unit, _)]| units.iter().any(|(named, _)| *named == unit);
        let role = match (is_among(&standings.truths), is_among(&standings.links)) {
            (true, _) => say!(voice, ", a truth", ", 트루스"),
            (_, true) => say!(voice, ", a link", ", 링크"),
            _ => String::new(),
        };
        let describe = |&mark: &Mark| {
            let name = self.in_square(mark);
            match standings.of(mark) {
                Standing::Filled => say!(voice, "{name} filled in", "{name} 채워짐"),
                Standing::Eliminated => say!(voice, "{name} removed", "{name} 지워짐"),
                Standing::Placed => say!(voice, "{name} proved true", "{name} 확정"),
                Standing::Chosen => {
                    say!(voice, "{name} in the counterexample", "{name} 반례에 쓰임")
                }
                Standing::Covered => {
                    say!(voice, "{name} in a truth and linked", "{name} 트루스와 링크에 속함")
                }
                Standing::Uncovered => say!(voice, "{name} in a truth", "{name} 트루스에 속함"),
                Standing::Linked => say!(voice, "{name} in a link", "{name} 링크에 속함"),
                Standing::Idle => name,
            }
        };
        let marks = position.live_in(unit);
        let described = marks.iter().map(describe).collect::<Vec<_>>().join(", ");
        let candidates = marks.iter().filter(|&&mark| position.is_candidate(mark));
        Square {
            label: format!("{}{role}: {described}", voice.unit(self.geometry(), unit)),
            notes: candidates.map(|&mark| self.flat.symbol(mark, voice)).collect(),
        }
    }

    /// What tells a mark from the others in its square, in words.
    fn in_square(&self, mark: Mark) -> String {
        match self.flat.shows_cells() {
            true => self.geometry().symbol(mark.digit).to_owned(),
            false => self.voice().cell(self.geometry(), mark.cell),
        }
    }

    /// The puzzle's title, and its rules beyond the classic ones.
    pub fn rules(&self) -> String {
        let (voice, layout) = (self.voice(), self.geometry().layout());
        format!("{}\n{}", voice.credit(&layout.preface), voice.rule(layout)).trim().to_owned()
    }

    /// How to read the picture through the lens at hand.
    pub fn legend(&self) -> String {
        let (voice, [down, across, slot]) = (self.voice(), self.flat.axis_names(self.voice()));
        match self.lens() {
            Lens::Cells => say!(
                voice,
                "Each square is a cell, and lists the digits that it may hold.",
                "네모 하나는 칸이고, 그 안에 들어갈 수 있는 숫자가 적혀 있습니다."
            ),
            Lens::Rows | Lens::Columns | Lens::Boxes => say!(
                voice,
                "Each square is a {down} and a {across}, and lists the {slot}s where that digit may go.",
                "네모 하나는 {down}[과/와] {across}의 짝이고, 그 숫자가 들어갈 수 있는 {slot}[이/가] 적혀 있습니다."
            ),
            Lens::Cube => say!(
                voice,
                "Each dot is a candidate, at the height of its digit. Drag or use the arrow keys to turn the cube.",
                "점 하나가 후보 하나이고, 높이가 숫자입니다. 끌거나 화살표 키로 돌려 보세요."
            ),
        }
    }
}
