//! Why the ends of a weak link cannot both be true.

use hanbeon_sudoku::{Geometry, Mark, Unit, Zone};

use super::fault::Cause;
use super::node::Node;

/// The links through which one node makes a whole group of the other false.
pub(super) fn units(geometry: &Geometry, [a, b]: [&Node; 2]) -> Result<Vec<Unit>, Cause> {
    let marks = [a.marks(), b.marks()].concat();
    let weak = Weak { geometry, marks: &marks };
    let against = |node: &Node, group: &[Mark]| {
        let links = group.iter().map(|&mark| weak.excluding(node, mark));
        links.collect::<Result<Vec<_>, _>>().map(|links| links.concat())
    };
    let ways = (b.groups.iter().map(|group| against(a, group)))
        .chain(a.groups.iter().map(|group| against(b, group)));
    ways.reduce(|first, next| first.or_else(|pair| next.or(Err(pair))))
        .expect("a node has a group")
        .map_err(Cause::Compatible)
}

struct Weak<'a> {
    geometry: &'a Geometry,
    /// Those of both ends.
    marks: &'a [Mark],
}

impl Weak<'_> {
    /// The links through which the node makes the mark false, or else a pair that has none.
    fn excluding(&self, node: &Node, mark: Mark) -> Result<Vec<Unit>, [Mark; 2]> {
        let is_locked = node.groups.len() == node.cells.len();
        if is_locked && node.cells.contains(&mark.cell) && !node.marks().contains(&mark) {
            return Ok(node.cells.iter().copied().map(Unit::Cell).collect());
        }
        let own = node.groups.iter().find(|group| group[0].digit == mark.digit);
        let group = own.unwrap_or(&node.groups[0]);
        group.iter().map(|&other| self.between(other, mark).ok_or([other, mark])).collect()
    }

    /// Of several zones, the one that joins the most marks.
    fn between(&self, a: Mark, b: Mark) -> Option<Unit> {
        match (a.cell == b.cell, a.digit == b.digit) {
            (true, false) => Some(Unit::Cell(a.cell)),
            (false, true) => {
                let left_out = |&zone: &Zone| {
                    let cells = self.geometry.cells_in(zone);
                    let is_out =
                        |mark: &&Mark| mark.digit == a.digit && !cells.contains(&mark.cell);
                    self.marks.iter().filter(is_out).count()
                };
                let zone = self.geometry.zones_with(&[a.cell, b.cell]).min_by_key(left_out)?;
                Some(Unit::Digit(zone, a.digit))
            }
            _ => None,
        }
    }
}
