//! Choosing the links of a proof.

use hanbeon_hitting as hitting;

use crate::compile::Unit;
use crate::model::{Cell, Digit, Geometry, Mark};
use crate::step::{CellSet, Node};

/// The links of a proof, as they are gathered.
#[derive(Clone)]
pub(super) struct Links<'a> {
    pub(super) geometry: &'a Geometry,
    pub(super) units: Vec<Unit>,
    /// Cells that some link has to keep from both holding the digit.
    pairs: Vec<(Digit, [Cell; 2])>,
}

impl<'a> Links<'a> {
    pub(super) fn new(geometry: &'a Geometry) -> Self {
        Self { geometry, units: Vec::new(), pairs: Vec::new() }
    }

    /// Adds the links through which the mark makes the node false.
    pub(super) fn exclude(&mut self, mark: Mark, node: &Node) {
        match mark.digit == node.digit {
            true => self.join(mark.digit, mark.cell, &node.cells),
            false => self.units.push(Unit::Cell(mark.cell)),
        }
    }

    /// Adds the links that keep each of `digits` from standing twice in the set.
    pub(super) fn forbid_repeats(&mut self, set: &CellSet, digits: impl Iterator<Item = Digit>) {
        let could_repeat = |&digit: &Digit| set.places(digit).len() > 1;
        self.units.extend(digits.filter(could_repeat).map(|digit| Unit::Digit(set.zone, digit)));
    }

    pub(super) fn join_each(&mut self, marks: &[Mark], cells: &[Cell]) {
        marks.iter().for_each(|mark| self.join(mark.digit, mark.cell, cells));
    }

    /// Asks for links through which `digit` in `from` rules it out of those of `cells` that it
    /// sees.
    pub(super) fn join(&mut self, digit: Digit, from: Cell, cells: &[Cell]) {
        let seen = cells.iter().filter(|&&cell| self.geometry.sees(from, cell));
        self.pairs.extend(seen.map(|&cell| (digit, [from, cell])));
    }

    pub(super) fn into_proof(self, truths: Vec<Unit>) -> hitting::Proof {
        let geometry = self.geometry;
        let id = |unit| geometry.unit_id(unit);
        hitting::Proof::new(truths.into_iter().map(id), self.finish().into_iter().map(id))
    }

    /// The links: `units`, and a greedy cover of the pairs that those leave out. A last pass drops
    /// each added link that later ones made redundant.
    fn finish(self) -> Vec<Unit> {
        let Self { geometry, mut units, mut pairs } = self;
        let covers = |unit: Unit, &(digit, cells): &(Digit, [Cell; 2])| {
            matches!(unit, Unit::Digit(zone, own)
                if own == digit && cells.iter().all(|&cell| geometry.holds(zone, cell)))
        };
        pairs.retain(|pair| !units.iter().any(|&unit| covers(unit, pair)));
        let (mut left, mut added) = (pairs.clone(), Vec::new());
        while let Some((digit, cells)) = left.pop() {
            let options = geometry.zones_with(&cells).map(|zone| Unit::Digit(zone, digit));
            let reach = |&unit: &Unit| left.iter().filter(|pair| covers(unit, pair)).count();
            if let Some(unit) = options.max_by_key(reach) {
                left.retain(|pair| !covers(unit, pair));
                added.push(unit);
            }
        }
        let fixed = units.len();
        while let Some(unit) = added.pop() {
            let others = || added.iter().chain(&units[fixed..]);
            let mut own = pairs.iter().filter(|pair| covers(unit, pair));
            if own.any(|pair| !others().any(|&other| covers(other, pair))) {
                units.push(unit);
            }
        }
        units
    }
}
