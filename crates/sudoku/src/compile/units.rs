//! Sudoku as an exact hitting game: how marks and units are numbered and named.
//!
//! The digits in cells come first among the marks. After them, each cage has a mark for every
//! combination of digits that makes its sum.

use hanbeon_hitting::{self as hitting, Game, Rule};

use crate::{Cell, Digit, Digits, Geometry, Mark, Zone, ZoneKind};

/// A rule unit: a set of marks of which a solution holds at most one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unit {
    /// The digits of a cell.
    Cell(Cell),
    /// The places of a digit in a zone; in a cage, together with the combinations that lack it.
    Digit(Zone, Digit),
    /// The combinations of a cage.
    Cage(Zone),
}

impl Geometry {
    /// What a unit of [`Self::game`] stands for.
    pub fn unit(&self, unit: hitting::Unit) -> Option<Unit> {
        let Some(index) = unit.index().checked_sub(self.cells().len()) else {
            return Some(Unit::Cell(Cell::at(unit.index())));
        };
        match self.zones().nth(index / self.size()) {
            Some(zone) => Some(Unit::Digit(zone, Digit::at(index % self.size()))),
            None => self.cages().map(Unit::Cage).find(|&cage| self.unit_id(cage) == unit),
        }
    }

    /// The zone's name in a proof: a letter and its number, as in `R3`, or for a move its two
    /// cells, as in `R1C3-R2C5`.
    pub fn zone_name(&self, zone: Zone) -> String {
        let letter = match zone.kind() {
            ZoneKind::Row => 'R',
            ZoneKind::Column => 'C',
            ZoneKind::Box => 'B',
            ZoneKind::Region => 'J',
            ZoneKind::Diagonal => 'D',
            ZoneKind::Window => 'W',
            ZoneKind::Cage => 'K',
            ZoneKind::KnightMove | ZoneKind::KingMove => {
                let cells =
                    self.cells_in(zone).iter().map(|&cell| self.unit_name(Unit::Cell(cell)));
                return cells.collect::<Vec<_>>().join("-");
            }
        };
        format!("{letter}{}", zone.number())
    }

    /// The zone with this [`Self::zone_name`].
    pub fn zone_named(&self, name: &str) -> Option<Zone> {
        let is_move =
            |zone: &Zone| matches!(zone.kind(), ZoneKind::KnightMove | ZoneKind::KingMove);
        let number = name.get(1..).and_then(|number| number.parse().ok());
        let is_likely =
            |zone: &Zone| number.map_or(is_move(zone), |number| zone.number() == number);
        self.zones().filter(is_likely).find(|&zone| self.zone_name(zone) == name)
    }

    /// The unit's name in a proof: `R3C7` for a cell, `R3N5` for a digit in a zone, and `K3` for
    /// the combinations of a cage.
    pub fn unit_name(&self, unit: Unit) -> String {
        match unit {
            Unit::Cell(cell) => format!("R{}C{}", self.row(cell), self.column(cell)),
            Unit::Digit(zone, digit) => format!("{}N{digit}", self.zone_name(zone)),
            Unit::Cage(cage) => self.zone_name(cage),
        }
    }

    /// The unit with this [`Self::unit_name`].
    pub fn unit_named(&self, name: &str) -> Option<Unit> {
        let unit = if let Some((zone, digit)) = name.split_once('N') {
            Unit::Digit(self.zone_named(zone)?, self.digit(digit.parse().ok()?)?)
        } else if let Some((row, column)) =
            name.strip_prefix('R').and_then(|rest| rest.split_once('C'))
        {
            Unit::Cell(self.cell_at(row.parse().ok()?, column.parse().ok()?)?)
        } else {
            Unit::Cage(self.zone_named(name).filter(|zone| zone.kind() == ZoneKind::Cage)?)
        };
        (self.unit_name(unit) == name).then_some(unit)
    }

    /// The digits in cells that a unit has, live or not. Combinations are left out.
    pub fn marks_in(&self, unit: Unit) -> Vec<Mark> {
        match unit {
            Unit::Cell(cell) => self.digits().map(|digit| Mark { cell, digit }).collect(),
            Unit::Digit(zone, digit) => {
                self.cells_in(zone).iter().map(|&cell| Mark { cell, digit }).collect()
            }
            Unit::Cage(_) => Vec::new(),
        }
    }

    /// The unit of [`Self::game`] that stands for this one.
    pub fn unit_id(&self, unit: Unit) -> hitting::Unit {
        let after_zones = |zones: usize| self.cells().len() + zones * self.size();
        hitting::Unit::new(match unit {
            Unit::Cell(cell) => cell.index(),
            Unit::Digit(zone, digit) => after_zones(zone.index.into()) + digit.index(),
            Unit::Cage(cage) => after_zones(self.zones().count()) + cage.number() - 1,
        })
    }

    pub(crate) fn mark_id(&self, mark: Mark) -> hitting::Mark {
        hitting::Mark::new(mark.cell.index() * self.size() + mark.digit.index())
    }

    /// The digit in a cell that a mark of [`Self::game`] stands for, unless it is a combination.
    pub fn mark_of(&self, id: hitting::Mark) -> Option<Mark> {
        let digit = Digit::at(id.index() % self.size());
        Some(Mark { cell: self.cell(id.index() / self.size())?, digit })
    }

    /// The cage and the digits that a mark of [`Self::game`] stands for, if it is a combination.
    pub fn combination_of(&self, id: hitting::Mark) -> Option<(Zone, Digits)> {
        self.combination_ids()
            .find_map(|(cage, mut ids)| Some((cage, ids.find(|&(other, _)| other == id)?.1)))
    }

    /// Each cage with its combinations and their marks.
    pub(crate) fn combination_ids(
        &self,
    ) -> impl Iterator<Item = (Zone, impl Iterator<Item = (hitting::Mark, Digits)> + Clone)> {
        let mut next = self.cells().len() * self.size();
        self.cages().map(move |cage| {
            let (ids, combinations) = ((next..).map(hitting::Mark::new), self.combinations(cage));
            next += combinations.len();
            (cage, ids.zip(combinations.iter().copied()))
        })
    }

    pub(crate) fn build_game(&self) -> Game {
        let mut cages = vec![Vec::new(); self.layout().cages.len()];
        self.combination_ids().for_each(|(cage, ids)| cages[cage.number() - 1].extend(ids));
        let combination_count: usize = cages.iter().map(Vec::len).sum();
        let mut game = Game::new(self.cells().len() * self.size() + combination_count);
        let mut add = |rule, marks: Vec<hitting::Mark>| {
            game.add_unit(rule, marks).expect("a zone holds only the grid's own cells");
        };
        let ids = |unit| self.marks_in(unit).into_iter().map(|mark| self.mark_id(mark)).collect();
        self.cells().for_each(|cell| add(Rule::ExactlyOne, ids(Unit::Cell(cell))));
        for zone in self.zones() {
            let rule = if self.sum(zone).is_some() { Rule::ExactlyOne } else { Rule::AtMostOne };
            let is_cage = zone.kind() == ZoneKind::Cage;
            let combinations = if is_cage { &cages[zone.number() - 1][..] } else { &[] };
            for digit in self.digits() {
                let lacking = combinations.iter().filter(|(_, digits)| !digits.contains(digit));
                let mut marks: Vec<_> = ids(Unit::Digit(zone, digit));
                marks.extend(lacking.map(|&(id, _)| id));
                add(rule, marks);
            }
        }
        for combinations in &cages {
            add(Rule::ExactlyOne, combinations.iter().map(|&(id, _)| id).collect());
        }
        game
    }
}
