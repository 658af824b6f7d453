//! What is said around the steps: nudges, verdicts, mistakes and flaws.

use hanbeon_sudoku::{Flaw, Geometry, Mark, Position, Reason, Step};

use super::names::{Joiner, Namer};
use super::voice::Voice;
use crate::argument::{area, conditions_in_view};
use crate::say;

impl Voice {
    /// Where to look for the step, and no more.
    pub fn nudge(self, geometry: &Geometry, step: &Step) -> String {
        let name = Namer { voice: self, geometry };
        let mut places = Vec::from_iter(
            conditions_in_view(geometry, step).into_iter().map(|each| name.constraint(each)),
        );
        places.dedup();
        places.extend(Some(name.zones(&area(geometry, step))).filter(|zones| !zones.is_empty()));
        let zones = name.list(places, Joiner::And);
        say!(self, "Look at {zones}.", "{zones}[을/를] 살펴보세요.")
    }

    /// Whether the mark goes in its cell by this reason, or `None` if the reason does not say, and
    /// the sentence for it. For [`Reason::Steps`] the sentence is only the outcome.
    pub fn verdict(
        self,
        position: &Position,
        mark: Mark,
        reason: &Reason,
    ) -> (Option<bool>, String) {
        let name = Namer { voice: self, geometry: position.geometry() };
        let (cell, digit) = (name.cell(mark.cell), name.digit(mark.digit));
        let (goes_there, text) = match *reason {
            Reason::OnBoard(held) if held.cell == mark.cell => {
                let digit = name.digit(held.digit);
                (
                    held == mark,
                    say!(
                        self,
                        "The digit {digit} is already in {cell}.",
                        "{cell}에는 이미 {digit}[이/가] 있습니다."
                    ),
                )
            }
            Reason::OnBoard(held) if let Some(away) = name.move_between([mark.cell, held.cell]) => {
                let other = name.cell(held.cell);
                (
                    false,
                    say!(
                        self,
                        "The {digit} in {other} is {away} away, so {digit} cannot go in {cell}.",
                        "{away}[으로/로] 닿는 {other}에 {digit}[이/가] 있으므로 {cell}에는 들어갈 수 없습니다."
                    ),
                )
            }
            Reason::OnBoard(held) => {
                let (cells, other) = ([mark.cell, held.cell], name.cell(held.cell));
                let zone = name
                    .geometry
                    .zones_with(&cells)
                    .map(|zone| name.zone(zone))
                    .next()
                    .unwrap_or_default();
                (
                    false,
                    say!(
                        self,
                        "The {digit} of {zone} is already in {other}, so it cannot go in {cell}.",
                        "{zone}의 {digit}[은/는] 이미 {other}에 있으므로 {cell}에는 들어갈 수 없습니다."
                    ),
                )
            }
            Reason::Removed => (
                false,
                say!(
                    self,
                    "This position has no candidate {digit} in {cell}.",
                    "{cell}에서 후보 {digit}[은/는] 이미 지워져 있습니다."
                ),
            ),
            Reason::Steps(ref steps) if steps.iter().any(|step| step.placements() == [mark]) => (
                true,
                say!(
                    self,
                    "The digit {digit} does go in {cell}.",
                    "{cell}에는 {digit}[이/가] 들어갑니다."
                ),
            ),
            Reason::Steps(_) => (
                false,
                say!(
                    self,
                    "The digit {digit} cannot go in {cell}.",
                    "{cell}에는 {digit}[이/가] 들어갈 수 없습니다."
                ),
            ),
            Reason::Unknown => {
                return (
                    None,
                    say!(
                        self,
                        "None of Hanbeon's techniques decides {digit} in {cell} from here.",
                        "지금은 이 게임의 기법으로 {cell}의 {digit}[을/를] 판단할 수 없습니다."
                    ),
                );
            }
            _ => return (None, self.stuck()),
        };
        (Some(goes_there), text)
    }

    /// A run of singles in one sentence.
    pub fn singles(self, geometry: &Geometry, singles: &[Step]) -> String {
        let moves = Namer { voice: self, geometry }
            .moves(singles.iter().flat_map(Step::placements).copied());
        say!(self, "Singles put {moves}.", "싱글로 {moves} 차례로 들어갑니다.")
    }

    /// Points to an entry that differs from the solution.
    pub fn wrong_entry(self, geometry: &Geometry, Mark { cell, digit }: Mark) -> String {
        let (cell, digit) = (self.cell(geometry, cell), self.digit(geometry, digit));
        say!(self, "The {digit} in {cell} is not right.", "{cell}의 {digit}[은/는] 맞지 않습니다.")
    }

    /// Says that a cell's notes lack its true digit, without naming the digit.
    pub fn lost_digit(self, geometry: &Geometry, mark: Mark) -> String {
        let cell = self.cell(geometry, mark.cell);
        say!(
            self,
            "The notes in {cell} may be worth a second look: its digit is not among them.",
            "{cell}의 메모에 정답이 빠져 있으니 한 번 더 살펴보세요."
        )
    }

    /// Says that no technique leads to another digit.
    pub fn stuck(self) -> String {
        say!(
            self,
            "None of Hanbeon's techniques gets further from here.",
            "지금은 이 게임의 기법으로 더 나아갈 수 없습니다."
        )
    }

    /// Why a grid is not a puzzle, with the clash or two cells that can differ.
    pub fn flaw(self, geometry: &Geometry, flaw: &Flaw) -> String {
        let name = Namer { voice: self, geometry };
        match flaw {
            Flaw::Clash(clash) if let Some(apart) = name.move_between(clash.cells()) => {
                let (digit, cells) =
                    (name.digit(clash.digit()), name.cells(&clash.cells(), Joiner::And));
                say!(
                    self,
                    "There are two {digit}s {apart} apart: {cells}.",
                    "{apart}[으로/로] 이어진 두 칸에 모두 {digit}[이/가] 있습니다: {cells}."
                )
            }
            Flaw::Clash(clash) => {
                let (digit, zone, cells) = (
                    name.digit(clash.digit()),
                    name.zone(clash.zone()),
                    name.cells(&clash.cells(), Joiner::And),
                );
                say!(
                    self,
                    "There are two {digit}s in {zone}: {cells}.",
                    "{zone}에 {digit}[이/가] 두 개 있습니다: {cells}."
                )
            }
            Flaw::Undecided => say!(
                self,
                "The search for a solution reached its limit without an answer.",
                "답을 찾다가 탐색 한도에 이르렀습니다."
            ),
            Flaw::Several(solutions) => {
                let differences =
                    solutions[0].marks().zip(solutions[1].marks()).filter(|(a, b)| a != b);
                let choices = differences.take(2).map(|(a, b)| {
                    let (cell, digits) = (
                        name.cell(a.cell),
                        name.digits([a.digit.min(b.digit), a.digit.max(b.digit)], Joiner::Or),
                    );
                    say!(self, "{cell} can be {digits}", "{cell}[은/는] {digits}")
                });
                let choices =
                    choices.collect::<Vec<_>>().join(&say!(self, ", and ", "일 수 있고, "));
                say!(
                    self,
                    "There is more than one solution: {choices}.",
                    "답이 여러 개입니다. {choices}일 수 있습니다."
                )
            }
            Flaw::NoSolution => say!(
                self,
                "There is no solution, though no two digits clash.",
                "겹치는 숫자는 없지만 답이 없습니다."
            ),
            _ => flaw.to_string(),
        }
    }
}
