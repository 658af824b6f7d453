//! Proofs that name clues, and their check, which knows no technique.
//!
//! `span` checks that an equation follows from the named sums, and `cases` that nothing meets all
//! that is named.

mod cases;
mod span;

use hanbeon_hitting::{self as hitting, Conclusion, Refusal};

use super::rejection::Rejection;
use crate::compile::Unit;
use crate::model::{Cell, Digits, Geometry, Mark, Position, Rule, Source, Zone, ZoneKind};
use crate::narrow::{Equation, Ways};
pub(crate) use cases::Cases;

/// The most equations of one proof.
const MOST_EQUATIONS: usize = 400;

/// Truths and links, and clues that act beside them.
///
/// A named clue says that each of its cells holds one live digit, and that its rule holds among
/// them. Nothing that is not named acts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClueProof {
    /// The truths and links.
    pub units: hitting::Proof,
    /// The clues.
    pub clues: Vec<ClueName>,
    /// Sums that act too. Each has to follow from its houses and the named clues.
    #[doc(hidden)]
    pub equations: Vec<Equation>,
}

/// What a [`ClueProof`] can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ClueName {
    /// The clue at this place in [`Layout::clues`](crate::Layout::clues).
    Clue(usize),
    /// A killer cage.
    Cage(Zone),
    /// What the rules of the whole grid say about the values of these two neighbours.
    Edge([Cell; 2]),
}

impl ClueName {
    pub(super) fn of_constraint(geometry: &Geometry, index: usize) -> Option<Self> {
        let constraint = geometry.constraints().get(index)?;
        match (constraint.source, &constraint.cells[..]) {
            (Source::Clue(index), _) => Some(Self::Clue(index)),
            (Source::Rule(Rule::Killer), cells) => {
                geometry.cages().find(|&cage| geometry.cells_in(cage) == cells).map(Self::Cage)
            }
            (Source::Rule(_), cells) => Some(Self::Edge(cells.try_into().ok()?)),
        }
    }

    /// The clue that a unit is a part of.
    pub(super) fn of_unit(unit: Unit) -> Option<Self> {
        match unit {
            Unit::Digit(zone, _) if zone.kind() == ZoneKind::Clue => {
                Some(Self::Clue(zone.number() - 1))
            }
            _ => None,
        }
    }

    /// Whether the puzzle has it.
    #[doc(hidden)]
    pub fn is_in(self, geometry: &Geometry) -> bool {
        match self {
            Self::Clue(index) => index < geometry.layout().clues.len(),
            Self::Cage(cage) => geometry.cages().any(|other| other == cage),
            Self::Edge(_) => !self.constraints(geometry).is_empty(),
        }
    }

    /// The cells that it is about. This and the next three are for Hanbeon's own crates, and
    /// promise nothing.
    #[doc(hidden)]
    pub fn cells(self, geometry: &Geometry) -> Vec<Cell> {
        let constraints = self.constraints(geometry).into_iter();
        let of_rules = constraints.flat_map(|index| &geometry.constraints()[index].cells);
        let of_zone = self.zone(geometry).map_or(&[][..], |zone| geometry.cells_in(zone));
        let mut cells = Vec::new();
        for &cell in of_rules.chain(of_zone) {
            cells.extend((!cells.contains(&cell)).then_some(cell));
        }
        cells
    }

    /// All that the puzzle has.
    #[doc(hidden)]
    pub fn all(geometry: &Geometry) -> Vec<Self> {
        let drawn = (0..geometry.layout().clues.len()).map(Self::Clue);
        let mut all = Vec::from_iter(drawn.chain(geometry.cages().map(Self::Cage)));
        for name in
            (0..geometry.constraints().len()).filter_map(|it| Self::of_constraint(geometry, it))
        {
            all.extend((!all.contains(&name)).then_some(name));
        }
        all
    }

    /// Its name in a proof: `4`, `K3` or `R1C1-R1C2`.
    #[doc(hidden)]
    pub fn name(self, geometry: &Geometry) -> String {
        match self {
            Self::Clue(index) => index.to_string(),
            Self::Cage(cage) => geometry.zone_name(cage),
            Self::Edge(cells) => cells.map(|cell| geometry.unit_name(Unit::Cell(cell))).join("-"),
        }
    }

    /// The puzzle's clue with this [`Self::name`].
    #[doc(hidden)]
    pub fn named(geometry: &Geometry, name: &str) -> Option<Self> {
        let clue = match (name.parse(), name.split_once('-')) {
            (Ok(index), _) => Self::Clue(index),
            (_, Some((a, b))) => Self::Edge([geometry.cell_named(a)?, geometry.cell_named(b)?]),
            _ => Self::Cage(geometry.zone_named(name)?),
        };
        clue.is_in(geometry).then_some(clue)
    }

    fn constraints(self, geometry: &Geometry) -> Vec<usize> {
        let is_own = |&index: &usize| {
            let constraint = &geometry.constraints()[index];
            match (self, constraint.source) {
                (Self::Clue(own), source) => source == Source::Clue(own),
                (Self::Cage(cage), _) => {
                    constraint.is_cage && constraint.cells == geometry.cells_in(cage)
                }
                (Self::Edge([a, b]), Source::Rule(_)) => {
                    !constraint.is_cage
                        && (constraint.cells == [a, b] || constraint.cells == [b, a])
                }
                (Self::Edge(_), Source::Clue(_)) => false,
            }
        };
        (0..geometry.constraints().len()).filter(is_own).collect()
    }

    fn zone(self, geometry: &Geometry) -> Option<Zone> {
        match self {
            Self::Clue(index) => geometry
                .zones()
                .find(|zone| zone.kind() == ZoneKind::Clue && zone.number() - 1 == index),
            Self::Cage(cage) => Some(cage).filter(|_| self.is_in(geometry)),
            Self::Edge(_) => None,
        }
    }
}

impl ClueProof {
    /// A proof from these parts.
    pub fn new(units: hitting::Proof, clues: Vec<ClueName>) -> Self {
        Self { units, clues, equations: Vec::new() }
    }

    /// Whether naming the clues says all that the unit does, so that a written proof leaves it out.
    #[doc(hidden)]
    pub fn implies(&self, unit: Unit) -> bool {
        ClueName::of_unit(unit).is_some_and(|name| self.clues.contains(&name))
    }

    pub(super) fn check(
        &self,
        position: &Position,
        claims: &[Conclusion],
    ) -> Result<(), Rejection> {
        self.check_within(position.geometry(), &position.live_sets(), claims)
    }

    /// `live` is by cell.
    pub(super) fn check_within(
        &self,
        geometry: &Geometry,
        live: &[Digits],
        claims: &[Conclusion],
    ) -> Result<(), Rejection> {
        let mut cases = self.cases(geometry, live)?;
        claims.iter().try_for_each(|&claim| {
            let is_live = |mark: &Mark| live[mark.cell.index()].contains(mark.digit);
            let mark = geometry.mark_of(claim.mark()).filter(is_live).ok_or(Refusal::NotLive)?;
            Ok(cases.refute(mark, matches!(claim, Conclusion::Eliminate(_)))?)
        })
    }

    /// All that the proof names.
    pub(crate) fn cases(&self, geometry: &Geometry, live: &[Digits]) -> Result<Cases, Rejection> {
        let (mut cases, mut clues) = (Cases::new(geometry, live), self.clues.clone());
        for (ids, is_truth) in [(self.units.truths(), true), (self.units.links(), false)] {
            for &id in ids {
                match geometry.unit(id).ok_or(Refusal::UnknownUnit(id))? {
                    // A cage's units are about its combinations, so they bring in its sum.
                    Unit::Cage(cage) => clues.push(ClueName::Cage(cage)),
                    Unit::Digit(cage, _) if is_truth && cage.kind() == ZoneKind::Cage => {
                        clues.push(ClueName::Cage(cage))
                    }
                    Unit::Digit(zone, _) if is_truth && !geometry.is_house(zone) => {
                        return Err(Refusal::NotATruth(id).into());
                    }
                    Unit::Constraint(_) => return Err(Refusal::UnknownUnit(id).into()),
                    unit => cases.add_unit(geometry, unit, is_truth),
                }
            }
        }
        let (mut constraints, mut named) = (Vec::new(), Vec::new());
        for clue in clues {
            if named.contains(&clue) {
                continue;
            }
            named.push(clue);
            constraints.extend(clue.constraints(geometry));
            if let Some(zone) = clue.zone(geometry) {
                geometry.digits().for_each(|digit| {
                    cases.add_unit(geometry, Unit::Digit(zone, digit), geometry.is_house(zone))
                });
                geometry
                    .cells_in(zone)
                    .iter()
                    .for_each(|&cell| cases.add_unit(geometry, Unit::Cell(cell), true));
            }
        }
        if self.equations.len() > MOST_EQUATIONS {
            return Err(Refusal::TooLarge.into());
        }
        let mut conditions = Vec::new();
        for equation in &self.equations {
            span::check(geometry, equation, &constraints)?;
            conditions.push((&equation.cells, equation.relation()));
        }
        let implied = conditions.iter().map(|(cells, relation)| (*cells, relation));
        let stated = constraints.iter().map(|&index| &geometry.constraints()[index]);
        for (cells, relation) in stated.map(|each| (&each.cells, &each.relation)).chain(implied) {
            cells.iter().for_each(|&cell| cases.add_unit(geometry, Unit::Cell(cell), true));
            // The finders' diagrams have every link, and can come out smaller for it.
            let ways =
                Ways::new(cells, relation, live, &|a, b| cases.apart(a, b), 4 * Ways::USUAL_WORK);
            cases.add_ways(ways);
        }
        Ok(cases)
    }
}
