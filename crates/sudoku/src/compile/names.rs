//! The names of zones and units in a written proof.

use super::units::Unit;
use crate::model::{Cell, Geometry, Naming, Zone, ZoneKind};

impl Geometry {
    /// The zone's name in a proof: a letter and its number, as in `R3`, or for a move its two
    /// cells, as in `R1C3-R2C5`.
    pub fn zone_name(&self, zone: Zone) -> String {
        match zone.kind().naming() {
            Naming::Numbered { letter, .. } => format!("{letter}{}", zone.number()),
            Naming::Move { .. } => self.joined(self.cells_in(zone)),
        }
    }

    fn joined(&self, cells: &[Cell]) -> String {
        let names = cells.iter().map(|&cell| self.unit_name(Unit::Cell(cell)));
        names.collect::<Vec<_>>().join("-")
    }

    /// The zone with this [`Self::zone_name`].
    pub fn zone_named(&self, name: &str) -> Option<Zone> {
        let number = name.get(1..).and_then(|number| number.parse().ok());
        let is_likely = |zone: &Zone| {
            number.map_or_else(|| zone.kind().is_move(), |number| zone.number() == number)
        };
        self.zones().filter(is_likely).find(|&zone| self.zone_name(zone) == name)
    }

    /// The unit's name in a proof: `R3C7` for a cell, `R3N5` for a digit in a zone, and `K3` for
    /// the combinations of a cage.
    pub fn unit_name(&self, unit: Unit) -> String {
        match unit {
            Unit::Cell(cell) => format!("R{}C{}", self.row(cell), self.column(cell)),
            Unit::Digit(zone, digit) => format!("{}N{digit}", self.zone_name(zone)),
            Unit::Cage(cage) => self.zone_name(cage),
            Unit::Constraint(index) => self.joined(self.cells_of_condition(index)),
        }
    }

    /// The cell with a name such as `R3C7`. For Hanbeon's own crates: it promises nothing.
    #[doc(hidden)]
    pub fn cell_named(&self, name: &str) -> Option<Cell> {
        if let Unit::Cell(cell) = self.unit_named(name)? { Some(cell) } else { None }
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
}
