//! What the rules show on the board.

use super::geometry::Geometry;
use super::mark::Cell;

use super::rules::Look;
use super::zone::Zone;

/// The cells of one primitive, and how its rule draws them.
#[derive(Clone, Copy, Debug)]
pub struct Marking<'a> {
    /// How. Never [`Look::Plain`] or [`Look::Box`], which add nothing to the grid.
    pub look: Look,
    /// Where.
    pub cells: &'a [Cell],
    /// Its number among its rule's zones, from 1.
    pub number: usize,
    /// What the cells add up to, if that is fixed.
    pub sum: Option<i64>,
    /// The zone.
    pub zone: Zone,
}

impl Geometry {
    /// The markings of the rules' zones. For Hanbeon's own crates: it promises nothing.
    #[doc(hidden)]
    pub fn markings(&self) -> Vec<Marking<'_>> {
        let mut markings = Vec::new();
        for zone in self.zones() {
            let mut rules = self.layout().rules.iter().map(|rule| rule.definition());
            let rule =
                rules.find(|rule| rule.zones.as_ref().is_some_and(|own| own.kind == zone.kind));
            markings.extend(rule.map(|rule| Marking {
                look: rule.look,
                cells: self.cells_in(zone),
                number: zone.number(),
                sum: self.sum(zone).map(|sum| sum as i64),
                zone,
            }));
        }
        markings.retain(|marking| !matches!(marking.look, Look::Plain | Look::Box));
        markings
    }
}
