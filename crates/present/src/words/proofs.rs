//! A person's own proof in words: what it names, what follows, and why something does not.

use hanbeon_sudoku::proving::{BadPremises, Claim};
use hanbeon_sudoku::rules::Equation;
use hanbeon_sudoku::{ClueName, Geometry, Mark, Unit};

use super::names::{Joiner, Namer};
use super::voice::Voice;
use crate::say;

/// These are for `prove` and the workbench, and promise nothing.
#[doc(hidden)]
impl Voice {
    /// `row 3 column 7`, or `the 5 of row 3`.
    pub fn unit(self, geometry: &Geometry, unit: Unit) -> String {
        let name = Namer { voice: self, geometry };
        match unit {
            Unit::Cell(cell) => name.cell(cell),
            Unit::Digit(zone, digit) => {
                let (zone, digit) = (name.zone(zone), name.digit(digit));
                say!(self, "the {digit} of {zone}", "{zone}의 {digit}")
            }
            Unit::Cage(cage) => name.zone(cage),
            Unit::Constraint(_) => geometry.unit_name(unit),
            _ => geometry.unit_name(unit),
        }
    }

    /// `the thermometer at row 1 column 1`.
    pub fn named_clue(self, geometry: &Geometry, clue: ClueName) -> String {
        let name = Namer { voice: self, geometry };
        match clue {
            ClueName::Clue(index) => name.clue(index),
            ClueName::Cage(cage) => name.zone(cage),
            ClueName::Edge(cells) => {
                let cells = name.cells(&cells, Joiner::And);
                say!(self, "the rule between {cells}", "{cells} 사이의 규칙")
            }
            _ => clue.name(geometry),
        }
    }

    /// `the sum over row 1 and row 2`.
    pub fn equation(self, geometry: &Geometry, equation: &Equation) -> String {
        let houses = Namer { voice: self, geometry }.zones(&equation.houses);
        match equation.houses.is_empty() {
            true => say!(self, "a sum of the clues", "조건에서 얻은 식"),
            false => say!(self, "the sum over {houses}", "{houses}에서 얻은 식"),
        }
    }

    /// `7 in row 1 column 4`.
    pub fn mark(self, geometry: &Geometry, mark: Mark) -> String {
        let (cell, digit) = (self.cell(geometry, mark.cell), self.digit(geometry, mark.digit));
        say!(self, "{digit} in {cell}", "{cell}의 {digit}")
    }

    /// Some marks of a truth: `3 or 7` in a cell, and `column 2 or 5` in a row.
    pub fn options(self, geometry: &Geometry, truth: Unit, marks: &[Mark]) -> String {
        let name = Namer { voice: self, geometry };
        if let Unit::Digit(house, _) = truth {
            let cells = Vec::from_iter(marks.iter().map(|mark| mark.cell));
            return name.cells_of(house, &cells, Joiner::Or);
        }
        name.digits(marks.iter().map(|mark| mark.digit), Joiner::Or)
    }

    /// What is removed and what is placed, as sentences.
    pub fn conclusions(
        self,
        geometry: &Geometry,
        placements: &[Mark],
        eliminations: &[Mark],
    ) -> String {
        let name = Namer { voice: self, geometry };
        let (removals, moves) =
            (name.removals(eliminations), name.moves(placements.iter().copied()));
        let sentences = [
            (!eliminations.is_empty())
                .then(|| say!(self, "This removes {removals}.", "{removals} 지웁니다.")),
            (!placements.is_empty())
                .then(|| say!(self, "This puts {moves}.", "{moves} 들어갑니다.")),
        ];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// Why a claim does not follow. `choice` has a mark for each truth.
    pub fn counterexample(self, geometry: &Geometry, claim: Claim, choice: &[Mark]) -> String {
        let mut others = Vec::new();
        for &mark in choice.iter().filter(|&&mark| mark != claim.mark()) {
            others.extend((!others.contains(&mark)).then_some(mark));
        }
        let phrases = others.iter().map(|&mark| self.mark(geometry, mark));
        let (others, mark) =
            (Namer { voice: self, geometry }.phrases(phrases), self.mark(geometry, claim.mark()));
        match claim {
            Claim::Eliminate(_) if others.is_empty() => say!(
                self,
                "The {mark} stays: with it, every truth is met.",
                "{mark}[은/는] 지워지지 않습니다. 이 후보가 참이면 모든 트루스가 채워집니다."
            ),
            Claim::Eliminate(_) => say!(
                self,
                "The {mark} stays: it can stand beside {others}, which meets every truth and uses no link twice.",
                "{mark}[은/는] 지워지지 않습니다. {others}[을/를] 함께 고르면 모든 트루스가 채워지고, 두 번 쓰이는 링크도 없습니다."
            ),
            Claim::Place(_) if others.is_empty() => say!(
                self,
                "The {mark} is not forced: no truth needs it.",
                "{mark}[은/는] 확정되지 않습니다. 이 후보를 필요로 하는 트루스가 없습니다."
            ),
            Claim::Place(_) => say!(
                self,
                "The {mark} is not forced: without it, {others} can meet every truth and use no link twice.",
                "{mark}[은/는] 확정되지 않습니다. 그 대신 {others}[을/를] 골라도 모든 트루스가 채워지고, 두 번 쓰이는 링크도 없습니다."
            ),
        }
    }

    /// Why nothing can be proved from some premises.
    pub fn bad_premises(self, geometry: &Geometry, fault: &BadPremises) -> String {
        match fault {
            &BadPremises::NotATruth(unit) => {
                let (name, unit) = (geometry.unit_name(unit), self.unit(geometry, unit));
                say!(
                    self,
                    "{name} is no truth, since {unit} need not be there at all. It can be a link.",
                    "{name}: {unit}[은/는] 아예 없어도 되므로 트루스가 될 수 없습니다. 링크로는 쓸 수 있습니다."
                )
            }
            BadPremises::Impossible => say!(
                self,
                "No choice meets these truths, so this position has no solution.",
                "어떻게 골라도 이 트루스를 모두 채울 수 없습니다. 이 판에는 답이 없습니다."
            ),
            BadPremises::Rejected(cause) => say!(
                self,
                "The checker turns this down: {cause}.",
                "식이 그 하우스와 조건의 합에서 나오지 않아 검증기가 받아들이지 않습니다."
            ),
        }
    }
}
