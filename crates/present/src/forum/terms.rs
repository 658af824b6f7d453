//! Cells, candidates and units in their short forms.

use hanbeon_sudoku::patterns::Count;
use hanbeon_sudoku::rules::Source;
use hanbeon_sudoku::{Cell, Digit, Geometry, Mark, Rule, Unit, Zone, ZoneKind};

/// Writes the terms of one geometry.
#[derive(Clone, Copy)]
pub(crate) struct Terms<'a>(pub(crate) &'a Geometry);

pub(crate) fn joined(items: impl IntoIterator<Item = String>, between: &str) -> String {
    items.into_iter().collect::<Vec<_>>().join(between)
}

impl Terms<'_> {
    /// Whether rows and columns have one figure each, so that they can be run together.
    fn is_small(self) -> bool {
        self.0.size() <= 9
    }

    /// `128`, or `1,12` where a digit may have two figures.
    pub(super) fn digits(self, digits: impl IntoIterator<Item = Digit>) -> String {
        let is_wide = self.0.digits().any(|digit| self.0.symbol(digit).len() > 1);
        let symbols = digits.into_iter().map(|digit| self.0.symbol(digit).to_owned());
        joined(symbols, if is_wide { "," } else { "" })
    }

    /// `r3c78` or `r12c4,r5c5`: rows that have the same columns share a term.
    pub(super) fn cells(self, cells: &[Cell]) -> String {
        let (geometry, mut terms) = (self.0, Vec::<[String; 2]>::new());
        let mut cells = cells.to_vec();
        cells.sort_unstable();
        for line in cells.chunk_by(|&a, &b| self.is_small() && geometry.row(a) == geometry.row(b)) {
            let row = geometry.row(line[0]).to_string();
            let columns = joined(line.iter().map(|&cell| geometry.column(cell).to_string()), "");
            match terms.iter_mut().find(|[_, same]| self.is_small() && *same == columns) {
                Some([rows, _]) => *rows += &row,
                None => terms.push([row, columns]),
            }
        }
        joined(terms.iter().map(|[rows, columns]| format!("r{rows}c{columns}")), ",")
    }

    /// `(5)r1c23`: the digits in these cells.
    pub(super) fn holding(self, digits: impl IntoIterator<Item = Digit>, cells: &[Cell]) -> String {
        format!("({}){}", self.digits(digits), self.cells(cells))
    }

    /// `(5)r1c23|(7)r4c4`: any of these candidates.
    pub(super) fn any_of(self, marks: &[Mark]) -> String {
        joined(self.by_digit(marks).map(|(digit, cells)| self.holding([digit], &cells)), "|")
    }

    /// `r1c23<>5, r4c4<>7`, with this sign.
    pub(super) fn claims(self, marks: &[Mark], sign: &str) -> String {
        let claim = |(digit, cells): (_, Vec<_>)| {
            format!("{}{sign}{}", self.cells(&cells), self.0.symbol(digit))
        };
        joined(self.by_digit(marks).map(claim), ", ")
    }

    fn by_digit(self, marks: &[Mark]) -> impl Iterator<Item = (Digit, Vec<Cell>)> {
        let places =
            |digit| marks.iter().filter(move |mark| mark.digit == digit).map(|mark| mark.cell);
        let all = self.0.digits().map(move |digit| (digit, Vec::from_iter(places(digit))));
        all.filter(|(_, cells)| !cells.is_empty())
    }

    /// `b4`. A cage has no number on the board, so it goes by its first cell, as in `cage@r1c2`.
    pub(super) fn zone(self, zone: Zone) -> String {
        let name = self.0.zone_name(zone).to_lowercase();
        match &self.0.cells_in(zone) {
            cells if zone.kind() == ZoneKind::Cage => format!("cage@{}", self.cells(&cells[..1])),
            _ if zone.kind() == ZoneKind::Clue => self.clue(zone.number() - 1),
            cells if name.contains('-') => format!("{{{}}}", self.cells(cells)),
            _ => name,
        }
    }

    /// `thermo@r1c2`: a clue by its kind and first cell. A rule of the whole grid goes by its cells, and
    /// an equation is written out.
    pub(crate) fn condition(self, condition: usize) -> String {
        let cells = self.0.cells_of_condition(condition);
        if let Some(equation) = self.0.equation(condition) {
            let term = |(&cell, &weight): (&Cell, &i64)| match weight {
                1 => format!("+{}", self.cells(&[cell])),
                -1 => format!("-{}", self.cells(&[cell])),
                _ => format!("{weight:+}*{}", self.cells(&[cell])),
            };
            let terms = joined(cells.iter().zip(&equation.weights).map(term), "");
            return format!("{}={}", terms.trim_start_matches('+'), equation.total);
        }
        match self.0.constraints()[condition].source {
            Source::Clue(index) => self.clue(index),
            Source::Rule(Rule::Killer) => format!("cage@{}", self.cells(&cells[..1])),
            Source::Rule(rule) => format!("{rule}@{}", self.cells(cells)),
        }
    }

    fn clue(self, index: usize) -> String {
        let clue = &self.0.layout().clues[index];
        format!("{}@{}", clue.kind.id(), self.cells(&clue.path()[..1]))
    }

    /// `r13,b5`: numbered zones of a kind share their letter.
    pub(super) fn zones(self, zones: &[Zone]) -> String {
        let may_join = |a: &Zone, b: &Zone| {
            self.is_small() && a.kind() == b.kind() && self.zone(*a).len() == 2
        };
        let term = |zones: &[Zone]| {
            self.zone(zones[0])
                + &joined(zones[1..].iter().map(|zone| zone.number().to_string()), "")
        };
        joined(zones.chunk_by(may_join).map(term), ",")
    }

    /// `r1c23 (36)b4`: cells, the digits of zones, and last any cages and constraints.
    pub(super) fn units(self, units: &[Unit]) -> String {
        let cells = Some(self.cells(&Count::cells(units))).filter(|cells| !cells.is_empty());
        let of_zone =
            |(zone, digits): (_, Vec<_>)| format!("({}){}", self.digits(digits), self.zone(zone));
        let mut others: Vec<String> = (units.iter())
            .filter_map(|&unit| match unit {
                Unit::Cell(_) | Unit::Digit(..) => None,
                Unit::Cage(cage) => Some(self.zone(cage)),
                Unit::Constraint(condition) => Some(self.condition(condition)),
                _ => Some(self.0.unit_name(unit)),
            })
            .collect();
        others.dedup();
        let zones = Count::by_zone(units).into_iter().map(of_zone);
        joined(cells.into_iter().chain(zones).chain(others), " ")
    }
}
