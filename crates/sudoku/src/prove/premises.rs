//! What a proof names.

use hanbeon_hitting as hitting;

use crate::compile::Unit;
use crate::model::{Cell, Digits, Geometry, Mark, Position, ZoneKind};
use crate::narrow::Equation;
use crate::proof::{ClueName, ClueProof, Proof, SumProof};

/// The truths, links and clues of a proof, without its conclusions.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Premises {
    /// A unit of weight k is listed k times, here and among the links.
    pub truths: Vec<Unit>,
    /// `None` asks for whichever cells and digits in zones the conclusions need.
    pub links: Option<Vec<Unit>>,
    /// The clues that act besides.
    pub clues: Vec<ClueName>,
    /// Sums that act too. Each has to follow from its houses and the clues.
    pub equations: Vec<Equation>,
}

impl Premises {
    /// Those of a proof, unless it rests on uniqueness.
    pub fn of(position: &Position, proof: &Proof) -> Option<Self> {
        let geometry = position.geometry();
        let (clues, equations) = match proof {
            Proof::Unique { .. } => return None,
            Proof::Sum(sum) => return Self::of_sum(position, sum),
            Proof::Clues(proof) => (proof.clues.clone(), proof.equations.clone()),
            Proof::Units(_) | Proof::Count(_) => Default::default(),
        };
        let units = |ids: &[hitting::Unit]| {
            let is_implied = |unit| matches!(proof, Proof::Clues(proof) if proof.implies(unit));
            ids.iter().filter_map(|&id| geometry.unit(id)).filter(|&it| !is_implied(it)).collect()
        };
        let (truths, links) = (units(proof.truths()), Some(units(proof.links())));
        Some(Self { truths, links, clues, equations }.with_whole_cages())
    }

    /// The rule of 45 as an equation, with the links that keep its cells apart.
    fn of_sum(position: &Position, sum: &SumProof) -> Option<Self> {
        let geometry = position.geometry();
        let (weights, total) = sum.tally(geometry).ok()?;
        let terms = geometry.cells().zip(weights).filter(|&(_, weight)| weight != 0);
        let (cells, weights): (Vec<Cell>, _) = terms.unzip();
        let marks =
            Vec::from_iter(cells.iter().flat_map(|&cell| position.live_in(Unit::Cell(cell))));
        let mut links = position.units_through(&marks);
        links.retain(|&link| {
            let inside = position.live_in(link).into_iter().filter(|mark| marks.contains(mark));
            matches!(link, Unit::Digit(..)) && inside.count() > 1
        });
        let houses = sum.houses.clone();
        Some(Self {
            truths: Vec::new(),
            links: Some(links),
            clues: sum.cages.iter().copied().map(ClueName::Cage).collect(),
            equations: vec![Equation { cells, weights, total, houses, constraints: Vec::new() }],
        })
    }

    /// The same, with a cage named as a clue wherever a unit stands for its combinations. A person
    /// sees digits, and no combination is a mark on the board.
    pub fn with_whole_cages(mut self) -> Self {
        let mut stays = |unit: &Unit, is_truth: bool| {
            let cage = match *unit {
                Unit::Cage(cage) => cage,
                Unit::Digit(zone, _) if is_truth && zone.kind() == ZoneKind::Cage => zone,
                _ => return true,
            };
            let cage = ClueName::Cage(cage);
            self.clues.extend((!self.clues.contains(&cage)).then_some(cage));
            false
        };
        self.truths.retain(|unit| stays(unit, true));
        self.links.iter_mut().for_each(|links| links.retain(|unit| stays(unit, false)));
        self
    }

    /// Whether nothing has to be met.
    pub fn is_empty(&self) -> bool {
        self.truths.is_empty() && self.clues.is_empty() && self.equations.is_empty()
    }

    /// The truths, and then the cells that the clues and equations fill.
    pub fn to_meet(&self, geometry: &Geometry) -> Vec<Unit> {
        let of_clues = self.clues.iter().flat_map(|clue| clue.cells(geometry));
        let of_sums = self.equations.iter().flat_map(|each| each.cells.iter().copied());
        let mut units = self.truths.clone();
        for cell in of_clues.chain(of_sums).map(Unit::Cell) {
            units.extend((!units.contains(&cell)).then_some(cell));
        }
        units
    }

    /// The links that were named, or else every unit that could serve as one.
    pub(super) fn possible_links(&self, position: &Position) -> Vec<Unit> {
        self.links.clone().unwrap_or_else(|| {
            let met = self.to_meet(position.geometry());
            let marks = Vec::from_iter(met.iter().flat_map(|&unit| position.live_in(unit)));
            let mut links = position.units_through(&marks);
            links.retain(|&link| !met.contains(&link) && position.live_in(link).len() > 1);
            links
        })
    }

    /// The proof by cases with these links.
    pub(super) fn proof(&self, geometry: &Geometry, links: &[Unit]) -> ClueProof {
        let units = hitting::Proof::new(ids(geometry, &self.truths), ids(geometry, links));
        ClueProof { units, clues: self.clues.clone(), equations: self.equations.clone() }
    }

    /// The proof by counting with these links.
    pub(super) fn count(&self, geometry: &Geometry, links: &[Unit]) -> hitting::Count {
        hitting::Count::new(ids(geometry, &self.truths), ids(geometry, links))
    }
}

fn ids(geometry: &Geometry, units: &[Unit]) -> Vec<hitting::Unit> {
    units.iter().map(|&unit| geometry.unit_id(unit)).collect()
}

#[doc(hidden)]
impl Position {
    /// The placed digits and candidates of a unit.
    pub fn live_in(&self, unit: Unit) -> Vec<Mark> {
        let mut marks = self.geometry().marks_in(unit);
        marks.retain(|&mark| self.is_live(mark));
        marks
    }

    /// The units that hold any of the marks, in the game's order. A clue's own are left out, since
    /// proofs name a clue only as a whole.
    pub fn units_through(&self, marks: &[Mark]) -> Vec<Unit> {
        let geometry = self.geometry();
        let mut digits = vec![Digits::NONE; geometry.cells().len()];
        marks.iter().for_each(|mark| digits[mark.cell.index()].insert(mark.digit));
        let cells = geometry.cells().filter(|cell| !digits[cell.index()].is_empty());
        let mut units = Vec::from_iter(cells.map(Unit::Cell));
        for zone in geometry.zones().filter(|zone| zone.kind() != ZoneKind::Clue) {
            let cells = geometry.cells_in(zone).iter();
            let held: Digits = cells.flat_map(|cell| digits[cell.index()].iter()).collect();
            units.extend(held.iter().map(|digit| Unit::Digit(zone, digit)));
        }
        units
    }
}
