//! The proofs of the patterns that read clues.

use hanbeon_hitting::{self as hitting, Conclusion};

use super::check::Proof;
use super::clues::{ClueName, ClueProof};
use super::links::Links;
use crate::compile::Unit;
use crate::model::{Cell, Digits, Geometry, Mark};
use crate::step::{Fitting, Partner, Trial};

impl Fitting {
    pub(super) fn proof(&self, geometry: &Geometry, targets: &[Mark]) -> ClueProof {
        let (cells, mut links) = (self.cells(geometry), Links::new(geometry));
        let truths = match self.partner {
            Partner::Needed(house, digit) => vec![Unit::Digit(house, digit)],
            Partner::Cell(cell) => vec![Unit::Cell(cell)],
            Partner::Held(digit) => {
                let holds_it = |cell: &&Cell| self.live[cell.index()].contains(digit);
                links.join_each(
                    targets,
                    &cells.iter().filter(holds_it).copied().collect::<Vec<_>>(),
                );
                Vec::new()
            }
            Partner::None | Partner::Condition(_) => Vec::new(),
        };
        let bare = naming(geometry, links.clone().into_proof(truths.clone()), &self.conditions());
        let claims: Vec<_> =
            targets.iter().map(|&mark| Conclusion::Eliminate(geometry.mark_id(mark))).collect();
        if bare.check_within(geometry, &self.live, &claims).is_ok() {
            return bare;
        }
        links.keep_apart(&cells, &self.live);
        naming(geometry, links.into_proof(truths), &self.conditions())
    }
}

impl Trial {
    pub(super) fn proof(&self, geometry: &Geometry) -> ClueProof {
        let (mut links, mut truths, conditions) =
            (Links::new(geometry), self.units(), self.conditions());
        truths.retain(|unit| !matches!(unit, Unit::Constraint(_)));
        for &[placed, rival] in &self.clashes {
            match placed.cell == rival.cell {
                true => links.units.push(Unit::Cell(placed.cell)),
                false => links.join(placed.digit, placed.cell, &[rival.cell]),
            }
        }
        for &condition in &conditions {
            links.keep_apart(geometry.cells_of_condition(condition), &self.live);
        }
        naming(geometry, links.into_proof(truths), &conditions)
    }
}

impl Links<'_> {
    /// Asks for the links through which those of the cells that see each other differ.
    fn keep_apart(&mut self, cells: &[Cell], live: &[Digits]) {
        for (place, &cell) in cells.iter().enumerate() {
            for &other in &cells[..place] {
                let shared = live[cell.index()].intersection(live[other.index()]);
                shared.iter().for_each(|digit| self.join(digit, cell, &[other]));
            }
        }
    }
}

/// The units, with the clues that they or the conditions are parts of.
fn naming(geometry: &Geometry, units: hitting::Proof, conditions: &[usize]) -> ClueProof {
    let mut proof = ClueProof::new(units, Vec::new());
    let mut constraints = Vec::new();
    for &condition in conditions {
        let equation = geometry.equation(condition);
        constraints.extend(equation.map_or(&[condition][..], |equation| &equation.constraints));
        proof.equations.extend(equation.cloned());
    }
    let of_constraints =
        constraints.into_iter().filter_map(|index| ClueName::of_constraint(geometry, index));
    let ids = proof.units.truths().iter().chain(proof.units.links());
    for name in of_constraints.chain(ids.filter_map(|&id| ClueName::of_unit(geometry.unit(id)?))) {
        proof.clues.extend((!proof.clues.contains(&name)).then_some(name));
    }
    proof
}

/// A proof of a classic pattern, which names the clues whose zones it runs through.
pub(super) fn of_units(geometry: &Geometry, units: hitting::Proof) -> Proof {
    if geometry.layout().clues.is_empty() {
        return Proof::Units(units);
    }
    let proof = naming(geometry, units, &[]);
    if proof.clues.is_empty() { Proof::Units(proof.units) } else { Proof::Clues(proof) }
}
