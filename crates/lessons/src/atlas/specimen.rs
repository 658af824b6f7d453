//! One proof of a shape, in a position.

use anyhow::Context;
use hanbeon_formats::ProofLink;
use hanbeon_sudoku::discovery::{Instance, Walker};
use hanbeon_sudoku::hitting::{self, Conclusion};
use hanbeon_sudoku::proving::Premises;
use hanbeon_sudoku::{Mark, Position, Proof, Unit};

use crate::Example;

/// A step with more truths is not searched for a smaller proof inside it.
const MOST_TRUTHS_TRIED: usize = 10;

pub(super) struct Specimen {
    pub(super) position: Position,
    pub(super) instance: Instance,
}

impl Specimen {
    /// The smallest proof of the step's first conclusion from the step's own truths, if it has a
    /// shape. Coloring, for one, names truths that links could stand in for.
    pub(super) fn of(Example { position, step }: &Example) -> Option<Self> {
        let (geometry, live) = (position.geometry(), position.live());
        let placed = step.placements().iter().map(|&it| Conclusion::Place(geometry.mark_id(it)));
        let removed =
            step.eliminations().iter().map(|&it| Conclusion::Eliminate(geometry.mark_id(it)));
        let (conclusion, proof) = (removed.chain(placed).next()?, step.proof(geometry));
        let truths = Some(proof.truths()).filter(|truths| truths.len() <= MOST_TRUTHS_TRIED)?;
        let mut choices = Vec::from_iter(1..1_u32 << truths.len());
        choices.sort_by_key(|choice| choice.count_ones());
        let instance = choices.into_iter().find_map(|choice| {
            let chosen = (0..truths.len()).filter(|place| choice >> place & 1 == 1);
            let chosen = Vec::from_iter(chosen.map(|place| truths[place]));
            Instance::new(position.game(), &live, &chosen, conclusion).ok()
        })?;
        Some(Self { position: position.clone(), instance })
    }

    /// Works out the shape of a stored proof again, and has the checker accept it.
    pub(super) fn read(query: &str) -> anyhow::Result<Self> {
        let ProofLink { setup, premises, mark, .. } =
            ProofLink::from_query(query)?.context("it has no puzzle")?;
        let (position, geometry) = (setup.position()?, setup.givens.geometry());
        let truths = Vec::from_iter(premises.truths.iter().map(|&unit| geometry.unit_id(unit)));
        let target = mark.context("it has no mark")?;
        let is_single = premises.truths.iter().any(|&unit| position.live_in(unit) == [target]);
        let claim = if is_single { Conclusion::Place } else { Conclusion::Eliminate };
        let conclusion = claim(geometry.mark_id(target));
        let instance = Instance::new(position.game(), &position.live(), &truths, conclusion)?;
        let (placed, removed) = std::slice::from_ref(&target).split_at(is_single.into());
        Proof::Units(instance.deduction().proof().clone()).check(&position, placed, removed)?;
        Ok(Self { position, instance })
    }

    pub(super) fn link(&self) -> ProofLink {
        let premises =
            Premises { truths: self.truths(), links: Some(self.links()), ..Premises::default() };
        ProofLink { mark: Some(self.target()), ..ProofLink::new(&self.position, premises) }
    }

    /// In the order of the shape, as are the links.
    pub(super) fn truths(&self) -> Vec<Unit> {
        self.units(&self.instance.truths)
    }

    pub(super) fn links(&self) -> Vec<Unit> {
        self.units(&self.instance.links)
    }

    fn units(&self, ids: &[hitting::Unit]) -> Vec<Unit> {
        ids.iter().filter_map(|&id| self.position.geometry().unit(id)).collect()
    }

    pub(super) fn target(&self) -> Mark {
        let id = self.instance.conclusion.mark();
        self.position.geometry().mark_of(id).expect("a target is a candidate")
    }
}
