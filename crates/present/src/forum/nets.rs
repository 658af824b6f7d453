//! A forcing chain or net on one line: `->` leads from move to move, and brackets hold a case.

use hanbeon_sudoku::rules::Narrowing;
use hanbeon_sudoku::{Unit, hitting};

use super::terms::{Terms, joined};
use crate::nets::{Beat, Case, Net};

impl Terms<'_> {
    /// `is_denied` says that the net starts from the absence of its mark.
    pub(super) fn net(self, net: &Net, is_denied: bool) -> String {
        let mut line = String::new();
        for beat in &net.beats {
            line += &match beat {
                Beat::Start { marks, .. } => {
                    let start =
                        if is_denied { self.claims(marks, "<>") } else { self.any_of(marks) };
                    if line.is_empty() { start } else { format!("; {start}") }
                }
                Beat::Case(Case { label, mark }) => format!(" -> [{label}: {}", self.taken(*mark)),
                Beat::FailsAgain(Case { label, mark }) => {
                    format!(" -> [{} as {label}]", self.taken(*mark))
                }
                Beat::Force { mark, truth, .. } => self.forced(*mark, *truth),
                Beat::Narrow(Narrowing { condition, left, .. }) => {
                    let left =
                        left.iter().map(|&(cell, digits)| self.holding(digits.iter(), &[cell]));
                    format!(" -> {}[{}]", joined(left, ","), self.condition(*condition))
                }
                Beat::Again(moves) => {
                    joined(moves.iter().map(|&(_, mark, truth)| self.forced(mark, truth)), "")
                }
                Beat::DeadEnd { truth, case } => {
                    let emptied = self.units(&[*truth]);
                    format!(" -> {emptied} empty{}", if case.is_some() { "]" } else { "" })
                }
            };
        }
        line
    }

    /// A hidden single names its house, and a clue itself.
    fn forced(self, mark: hitting::Mark, truth: Unit) -> String {
        let taken = self.taken(mark);
        match truth {
            Unit::Digit(house, _) if self.0.mark_of(mark).is_some() => {
                format!(" -> {taken}[{}]", self.zone(house))
            }
            Unit::Constraint(condition) => format!(" -> {taken}[{}]", self.condition(condition)),
            Unit::Cell(_) | Unit::Digit(..) | Unit::Cage(_) => format!(" -> {taken}"),
            _ => format!(" -> {taken}"),
        }
    }

    fn taken(self, id: hitting::Mark) -> String {
        let combination = || {
            let (cage, digits) = self.0.combination_of(id)?;
            Some(format!("{{{}}}{}", self.digits(digits.iter()), self.zone(cage)))
        };
        let digit = self.0.mark_of(id).map(|mark| self.any_of(&[mark]));
        digit.or_else(combination).unwrap_or_default()
    }
}
