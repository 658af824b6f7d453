//! From a pattern to its truths and links. Nothing here is trusted: the checker has the last word.

use hanbeon_hitting::{self as hitting, Conclusion, Refusal};

use crate::deadly;
use crate::patterns::{CellSet, Node};
use crate::{
    Cell, Digit, Geometry, Mark, Pattern, Position, Step, StrongLink, SumProof, Technique, Unit,
};

/// What a step offers the checker. It can be checked without knowing the technique.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Proof {
    /// Truths and links, in the terms of [`Geometry::game`].
    Units(hitting::Proof),
    /// The sums of houses and cages.
    Sum(SumProof),
    /// An argument that holds only if the puzzle has one solution.
    Unique {
        /// A deadly pattern: two marks in each of some cells, which a solution could swap.
        deadly: Vec<Mark>,
        /// They prove the conclusions whichever other candidate of those cells is true.
        units: hitting::Proof,
    },
}

/// Why a [`Proof`] was not accepted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Rejection {
    /// The truths and links do not prove a conclusion.
    #[error(transparent)]
    Units(#[from] Refusal),
    /// A sum names a zone that is neither a house nor a cage.
    #[error("only houses and cages have a sum")]
    NoSum,
    /// The sums do not prove a conclusion.
    #[error("the sums allow the opposite of the conclusion")]
    SumAllowsIt,
    /// Swapping the marks of a deadly pattern could break a rule.
    #[error("the deadly pattern is not two marks a cell that can swap within the rules")]
    NotDeadly,
    /// A deadly pattern lies on a given, which cannot swap.
    #[error("the deadly pattern holds a given")]
    HoldsAGiven,
    /// The cells of a deadly pattern have no other candidate, so there is not just one solution.
    #[error("the deadly pattern cannot be avoided, so the solution is not unique")]
    NoWayOut,
    /// A deadly pattern uses a mark that the [`Setup`](crate::Setup) rules out, and the givens
    /// alone have no single solution. So the swapped grid would not solve the same puzzle.
    #[error(
        "the deadly pattern uses a candidate that the puzzle lacks, and the givens alone have no single solution"
    )]
    LacksACandidate,
}

impl Proof {
    /// The truths that the proof names, if any.
    pub fn truths(&self) -> &[hitting::Unit] {
        self.units().map_or(&[], hitting::Proof::truths)
    }

    /// The links that the proof names, if any.
    pub fn links(&self) -> &[hitting::Unit] {
        self.units().map_or(&[], hitting::Proof::links)
    }

    fn units(&self) -> Option<&hitting::Proof> {
        match self {
            Self::Units(units) | Self::Unique { units, .. } => Some(units),
            Self::Sum(_) => None,
        }
    }

    /// Accepts the conclusions if each of them follows in the position. No finder runs. The solver
    /// runs only to settle [`Rejection::LacksACandidate`].
    pub fn check(
        &self,
        position: &Position,
        placements: &[Mark],
        eliminations: &[Mark],
    ) -> Result<(), Rejection> {
        let (geometry, live) = (position.geometry(), position.live_marks());
        let id = |&mark: &Mark| geometry.mark_id(mark);
        let placed = placements.iter().map(id).map(Conclusion::Place);
        let mut claims = placed.chain(eliminations.iter().map(id).map(Conclusion::Eliminate));
        match self {
            Self::Unique { deadly, units } => {
                deadly::check(position, deadly, units, &claims.collect::<Vec<_>>())
            }
            Self::Sum(sum) => claims.try_for_each(|claim| sum.check(position, claim)),
            Self::Units(units) => {
                Ok(claims.try_for_each(|claim| units.check(geometry.game(), &live, claim))?)
            }
        }
    }
}

impl Step {
    /// The units that the step's pattern uses.
    pub fn proof(&self, geometry: &Geometry) -> Proof {
        let mut links = Links { geometry, units: Vec::new(), pairs: Vec::new() };
        let targets = self.eliminations();
        let truths_of = |strong: &[StrongLink], digit| -> Vec<Unit> {
            strong.iter().map(|link| Unit::Digit(link.house, digit)).collect()
        };
        let truths = match *self.pattern() {
            Pattern::Single { unit } => vec![unit],
            Pattern::Cage { cage, .. } => {
                let cells = geometry.cells_in(cage).iter().copied().map(Unit::Cell);
                let digits = geometry.digits().map(|digit| Unit::Digit(cage, digit));
                cells.chain(digits).chain([Unit::Cage(cage)]).collect()
            }
            Pattern::Sum { ref balance } => {
                let (houses, cages) = (balance.houses.clone(), balance.cages.clone());
                return Proof::Sum(SumProof { houses, cages });
            }
            Pattern::Intersection { house, digit, ref cells } => {
                links.join_each(targets, cells);
                vec![Unit::Digit(house, digit)]
            }
            Pattern::NakedSubset { ref cells, digits } => {
                let reach = |&zone: &_| {
                    targets
                        .iter()
                        .filter(|mark| geometry.cells_in(zone).contains(&mark.cell))
                        .count()
                };
                if let Some(zone) = geometry.zones_with(cells).max_by_key(reach) {
                    links.units.extend(digits.iter().map(|digit| Unit::Digit(zone, digit)));
                }
                links.join_each(targets, cells);
                cells.iter().copied().map(Unit::Cell).collect()
            }
            Pattern::HiddenSubset { house, ref cells, digits } => {
                links.units.extend(cells.iter().copied().map(Unit::Cell));
                digits.iter().map(|digit| Unit::Digit(house, digit)).collect()
            }
            Pattern::Fish { digit, ref bases, ref covers } => {
                links.units.extend(covers.iter().map(|&line| Unit::Digit(line, digit)));
                bases.iter().map(|&line| Unit::Digit(line, digit)).collect()
            }
            Pattern::Wing { pivot, pincers, .. } => {
                let [first, second] = pincers.map(|pincer| pincer.cell);
                let cells = [first, second, pivot];
                links.join_each(&pincers, &[pivot]);
                let holders = if self.technique() == Technique::XyzWing { 3 } else { 2 };
                links.join_each(targets, &cells[..holders]);
                cells.map(Unit::Cell).to_vec()
            }
            Pattern::TwoLinks { digit, links: strong } => {
                links.join(digit, strong[0].ends[1], &[strong[1].ends[1]]);
                links.join_each(targets, &strong.map(|link| link.ends[0]));
                truths_of(&strong, digit)
            }
            Pattern::WWing { cells, linked, link, .. } => {
                links.join(linked, cells[0], &link.ends[..1]);
                links.join(linked, cells[1], &link.ends[1..]);
                links.join_each(targets, &cells);
                vec![Unit::Cell(cells[0]), Unit::Cell(cells[1]), Unit::Digit(link.house, linked)]
            }
            Pattern::Coloring { digit, links: ref strong, clash: Some([first, second]) } => {
                links.join(digit, first, &[second]);
                truths_of(strong, digit)
            }
            Pattern::Coloring { digit, links: ref strong, clash: None } => {
                for (target, colour) in targets.iter().flat_map(|target| [(target, 0), (target, 1)])
                {
                    let cells = strong.iter().map(|link| link.ends[colour]);
                    let seen = cells.filter(|&cell| geometry.sees(target.cell, cell)).min();
                    links.join(digit, target.cell, seen.as_slice());
                }
                truths_of(strong, digit)
            }
            Pattern::FinnedFish(ref fish) => fish.units(&mut links, targets),
            Pattern::MultiColoring(ref coloring) => coloring.units(&mut links, targets),
            Pattern::Chain(ref chain)
                if self.technique() == Technique::RemotePair && !targets.is_empty() =>
            {
                chain.units_both_ways(&mut links, targets)
            }
            Pattern::Chain(ref chain) => chain.units(&mut links, targets),
            Pattern::Blossom(ref blossom) => blossom.units(&mut links, targets),
            Pattern::SueDeCoq(ref sets) => sets.units(&mut links, targets),
            Pattern::Template(ref template) => {
                links.units.extend(&template.links);
                template.truths.clone()
            }
            Pattern::Deadly(ref deadly) => deadly.units(&mut links, targets),
            Pattern::General { ref deduction } => return Proof::Units(deduction.proof().clone()),
        };
        let id = |unit| geometry.unit_id(unit);
        let units =
            hitting::Proof::new(truths.into_iter().map(id), links.finish().into_iter().map(id));
        match self.pattern() {
            Pattern::Deadly(deadly) => Proof::Unique { deadly: deadly.marks.clone(), units },
            _ => Proof::Units(units),
        }
    }

    /// Runs the proof checker on every conclusion, in the position that the step was found in.
    pub fn check(&self, position: &Position) -> Result<(), Rejection> {
        self.proof(position.geometry()).check(position, self.placements(), self.eliminations())
    }
}

/// The links of a proof, as they are gathered.
pub(crate) struct Links<'a> {
    pub(crate) geometry: &'a Geometry,
    pub(crate) units: Vec<Unit>,
    /// Cells that some link has to keep from both holding the digit.
    pairs: Vec<(Digit, [Cell; 2])>,
}

impl Links<'_> {
    /// Adds the links through which the mark makes the node false.
    pub(crate) fn exclude(&mut self, mark: Mark, node: &Node) {
        match mark.digit == node.digit {
            true => self.join(mark.digit, mark.cell, &node.cells),
            false => self.units.push(Unit::Cell(mark.cell)),
        }
    }

    /// Adds the links that keep each of `digits` from standing twice in the set.
    pub(crate) fn keep_apart(&mut self, set: &CellSet, digits: impl Iterator<Item = Digit>) {
        let could_repeat = |&digit: &Digit| set.places(digit).len() > 1;
        self.units.extend(digits.filter(could_repeat).map(|digit| Unit::Digit(set.zone, digit)));
    }

    pub(crate) fn join_each(&mut self, marks: &[Mark], cells: &[Cell]) {
        marks.iter().for_each(|mark| self.join(mark.digit, mark.cell, cells));
    }

    /// Asks for links through which `digit` in `from` rules it out of those of `cells` that it sees.
    pub(crate) fn join(&mut self, digit: Digit, from: Cell, cells: &[Cell]) {
        let seen = cells.iter().filter(|&&cell| self.geometry.sees(from, cell));
        self.pairs.extend(seen.map(|&cell| (digit, [from, cell])));
    }

    /// The units, and for the pairs that these leave out, few more, each of which is needed.
    fn finish(self) -> Vec<Unit> {
        let Self { geometry, mut units, mut pairs } = self;
        let serves = |unit: Unit, &(digit, cells): &(Digit, [Cell; 2])| {
            matches!(unit, Unit::Digit(zone, own)
                if own == digit && cells.iter().all(|cell| geometry.cells_in(zone).contains(cell)))
        };
        pairs.retain(|pair| !units.iter().any(|&unit| serves(unit, pair)));
        let (mut left, mut added) = (pairs.clone(), Vec::new());
        while let Some((digit, cells)) = left.pop() {
            let options = geometry.zones_with(&cells).map(|zone| Unit::Digit(zone, digit));
            let reach = |&unit: &Unit| left.iter().filter(|pair| serves(unit, pair)).count();
            if let Some(unit) = options.max_by_key(reach) {
                left.retain(|pair| !serves(unit, pair));
                added.push(unit);
            }
        }
        let fixed = units.len();
        while let Some(unit) = added.pop() {
            let others = || added.iter().chain(&units[fixed..]);
            let mut own = pairs.iter().filter(|pair| serves(unit, pair));
            if own.any(|pair| !others().any(|&other| serves(other, pair))) {
                units.push(unit);
            }
        }
        units
    }
}
