//! The sums that follow from those of houses and clues, in words.

use hanbeon_sudoku::rules::Equation;
use hanbeon_sudoku::{Cell, Zone, ZoneKind};

use super::story::Story;
use crate::say;
use crate::words::names::Joiner::And;

/// With more clues than this, an equation only says how many it follows from.
const MOST_NAMED_CLUES: usize = 3;

impl Story<'_> {
    /// A clue by its name, or an equation with its houses.
    pub(super) fn condition(&self, condition: usize) -> String {
        let Some(equation) = self.position.geometry().equation(condition) else {
            return self.name.constraint(condition);
        };
        let (houses, sum) = (self.houses(equation), self.equality(equation));
        say!(self.voice, "the sum over {houses} ({sum})", "{houses}에서 얻은 식({sum})")
    }

    /// Where the equation comes from, and what it says.
    pub(super) fn derivation(&self, equation: &Equation) -> String {
        let (voice, geometry) = (self.voice, self.position.geometry());
        let mut names: Vec<String> =
            equation.constraints.iter().map(|&each| self.name.constraint(each)).collect();
        names.dedup();
        let count = self.count(names.len());
        let clues = match names.len() <= MOST_NAMED_CLUES {
            true => self.name.list(names, And),
            false => say!(voice, "the {count} clues there", "그곳에 걸친 조건 {count} 개"),
        };
        let (houses, sum) = (self.houses(equation), self.equality(equation));
        let each = geometry.sum(equation.houses[0]).unwrap_or_default();
        let known = match equation.houses.len() {
            1 => say!(
                voice,
                "The digits of {houses} add up to {each}.",
                "{houses}의 합은 {each}입니다."
            ),
            _ => say!(
                voice,
                "The digits of {houses} add up to {each} each.",
                "{houses}의 합은 각각 {each}입니다."
            ),
        };
        let is_filled = |&cell: &Cell| self.position.digit(cell).is_some();
        let filled = match equation.cells.iter().any(is_filled) {
            true => {
                voice.pick([" and the digits already placed", "견주고 이미 채운 숫자까지 셈하면 "])
            }
            false => voice.pick(["", "견주면 "]),
        };
        say!(
            voice,
            "{known} Setting that against the sums of {clues}{filled} shows that {sum}.",
            "{known} 이를 {clues}의 합과 {filled}{sum}입니다."
        )
    }

    fn houses(&self, equation: &Equation) -> String {
        let is_line = |zone: &Zone| matches!(zone.kind(), ZoneKind::Row | ZoneKind::Column);
        let follow = |a: &Zone, b: &Zone| a.kind() == b.kind() && a.number() + 1 == b.number();
        match equation.houses.windows(2).all(|two| is_line(&two[0]) && follow(&two[0], &two[1])) {
            true => self.name.run(&equation.houses),
            false => self.name.zones(&equation.houses),
        }
    }

    /// `r1c1 + r1c2 equals r3c3 + 5`, in the empty cells.
    fn equality(&self, equation: &Equation) -> String {
        let (mut sides, mut rest) = ([Vec::new(), Vec::new()], equation.total);
        for (&cell, &weight) in equation.cells.iter().zip(&equation.weights) {
            let (name, side) = (self.name.cell(cell), &mut sides[usize::from(weight < 0)]);
            match (self.position.digit(cell), weight.abs()) {
                (Some(digit), _) => rest -= weight * digit.value() as i64,
                (None, 1) => side.push(name),
                (None, times) => side.push(format!("{times} × {name}")),
            }
        }
        if sides[0].is_empty() {
            sides.swap(0, 1);
            rest = -rest;
        }
        if rest != 0 || sides[1].is_empty() {
            sides[usize::from(rest >= 0)].push(rest.abs().to_string());
        }
        let [left, right] =
            sides.map(|terms| if terms.is_empty() { "0".to_owned() } else { terms.join(" + ") });
        say!(self.voice, "{left} equals {right}", "{left}의 값은 {right}")
    }
}
