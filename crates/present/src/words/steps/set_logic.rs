//! Set logic in words: the truths as choices, and the links as what only one choice can use.

use hanbeon_sudoku::{Mark, Unit, hitting};

use super::story::Story;
use crate::say;
use crate::words::names::Joiner::Or;

impl Story<'_> {
    pub(super) fn set_logic(&self, proof: &hitting::Proof) -> [String; 2] {
        let (name, geometry) = (self.name, self.position.geometry());
        let units = |ids: &[hitting::Unit]| -> Vec<Unit> {
            ids.iter().filter_map(|&id| geometry.unit(id)).collect()
        };
        let choices: Vec<String> = units(proof.truths()).iter().map(|&t| self.choice(t)).collect();
        let choices = choices.join(&say!(self.voice, "; ", "이고, "));
        let opening = match units(proof.truths()).len() {
            1 => say!(self.voice, "One choice has to be made: {choices}.", "{choices}입니다."),
            count => {
                let count = self.count(count);
                say!(
                    self.voice,
                    "There are {count} choices to make: {choices}.",
                    "{choices}입니다."
                )
            }
        };
        let removals = &self.removals;
        let outcome = match self.step.placements().first() {
            Some(&Mark { cell, digit }) => {
                let (cell, digit) = (name.cell(cell), name.digit(digit));
                say!(
                    self.voice,
                    "Every way to choose without a clash puts {digit} in {cell}.",
                    "서로 겹치지 않게 고르면 언제나 {cell}에 {digit}[이/가] 들어갑니다."
                )
            }
            None => say!(
                self.voice,
                "Every way to choose without a clash removes {removals}.",
                "겹치지 않게 고르는 어느 경우에도 들어갈 수 없는 후보가 있습니다. {removals} 지웁니다."
            ),
        };
        let links = units(proof.links()).into_iter().map(|link| self.unit(link));
        let each = if links.len() > 1 { "each of " } else { "" };
        let outcome = match name.phrases(links) {
            links if links.is_empty() => outcome,
            links => say!(
                self.voice,
                "Only one choice can use {each}{links}. {outcome}",
                "{links}[은/는] 한 번씩만 쓸 수 있습니다. {outcome}"
            ),
        };
        [opening, outcome]
    }

    /// A truth and its candidates, to end in `입니다`.
    fn choice(&self, truth: Unit) -> String {
        let (name, mut marks) = (self.name, self.position.geometry().marks_in(truth));
        let is_placed = |mark: Mark| self.position.digit(mark.cell) == Some(mark.digit);
        marks.retain(|&mark| self.position.is_candidate(mark) || is_placed(mark));
        let unit = self.unit(truth);
        match truth {
            Unit::Cell(_) => {
                let digits = name.digits(marks.iter().map(|mark| mark.digit), Or);
                say!(self.voice, "{unit} is {digits}", "{unit}[은/는] {digits}")
            }
            Unit::Digit(zone, _) if zone.kind() != hanbeon_sudoku::ZoneKind::Cage => {
                let cells = name.cells_of(
                    zone,
                    &marks.iter().map(|mark| mark.cell).collect::<Vec<_>>(),
                    Or,
                );
                say!(self.voice, "{unit} is in {cells}", "{unit}[은/는] {cells}")
            }
            Unit::Digit(..) => say!(
                self.voice,
                "{unit} is in one of its cells, or not in its sum",
                "{unit}[은/는] 그 안의 한 칸에 있거나 합에 쓰이지 않는 숫자"
            ),
            Unit::Cage(_) => say!(
                self.voice,
                "{unit} has one set of digits that makes its sum",
                "{unit}[은/는] 그 합이 되는 조합 중 하나"
            ),
            // Set logic is searched among the zones, so no truth is a constraint.
            Unit::Constraint(_) => unit,
            _ => unit,
        }
    }

    pub(super) fn unit(&self, unit: Unit) -> String {
        if let Unit::Constraint(index) = unit {
            return self.condition(index);
        }
        self.voice.unit(self.position.geometry(), unit)
    }
}
