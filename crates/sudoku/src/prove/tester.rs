//! Trying claims on one set of premises. The checkers decide, so `verify` accepts what passes here.

use hanbeon_hitting::{self as hitting, Conclusion, MarkSet};

use super::premises::Premises;
use crate::compile::Unit;
use crate::model::{Geometry, Mark, Position};
use crate::proof::{ClueCases, Proof, Rejection};

/// What setting up the ways of clues counts for, in the checker's nodes.
const WORK_PER_CLUE: usize = 300;

/// What may follow about a candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// It is true.
    Place(Mark),
    /// It is false.
    Eliminate(Mark),
}

impl Claim {
    /// The candidate.
    pub fn mark(self) -> Mark {
        let (Self::Place(mark) | Self::Eliminate(mark)) = self;
        mark
    }

    pub(super) fn conclusion(self, geometry: &Geometry) -> Conclusion {
        match self {
            Self::Place(mark) => Conclusion::Place(geometry.mark_id(mark)),
            Self::Eliminate(mark) => Conclusion::Eliminate(geometry.mark_id(mark)),
        }
    }
}

/// How a claim fares.
pub(super) enum Verdict {
    Follows,
    /// These marks meet the premises, and the opposite of the claim.
    Fails(Vec<Mark>),
    /// The work ran out.
    Undecided,
}

pub(super) struct Tester<'a> {
    position: &'a Position,
    pub(super) proof: Proof,
    checker: Checker,
}

enum Checker {
    /// With the live marks.
    Units(hitting::Proof, MarkSet),
    Clues(Box<ClueCases>),
}

impl<'a> Tester<'a> {
    /// Here and in [`Self::test`], `work` goes down by what is spent.
    pub(super) fn new(
        position: &'a Position,
        premises: &Premises,
        links: &[Unit],
        work: &mut usize,
    ) -> Result<Self, Rejection> {
        let geometry = position.geometry();
        let proof = premises.proof(geometry, links);
        let checker = match proof.clues.is_empty() && proof.equations.is_empty() {
            true => Checker::Units(proof.units.clone(), position.zone_marks()),
            false => Checker::Clues(Box::new(proof.cases(geometry, &position.live_sets())?)),
        };
        let proof = match checker {
            Checker::Units(..) => Proof::Units(proof.units),
            Checker::Clues(_) => Proof::Clues(proof),
        };
        let clues = premises.clues.len() + premises.equations.len();
        *work = work.saturating_sub(links.len() + WORK_PER_CLUE * clues);
        Ok(Self { position, proof, checker })
    }

    pub(super) fn test(&mut self, claim: Claim, work: &mut usize) -> Verdict {
        let geometry = self.position.geometry();
        *work = work.saturating_sub(self.proof.truths().len() + self.proof.links().len());
        let way = match &mut self.checker {
            Checker::Clues(cases) => {
                cases.counterexample(claim.mark(), matches!(claim, Claim::Eliminate(_)), work)
            }
            Checker::Units(units, live) => {
                let (game, claim) = (geometry.zone_game(), claim.conclusion(geometry));
                let marks = |ids: Vec<hitting::Mark>| {
                    ids.into_iter().filter_map(|id| geometry.mark_of(id)).collect()
                };
                units.counterexample(game, live, claim, work).map(|way| way.map(marks))
            }
        };
        match way {
            Ok(None) => Verdict::Follows,
            Ok(Some(marks)) => Verdict::Fails(marks),
            Err(_) => Verdict::Undecided,
        }
    }
}

impl Premises {
    /// Why a claim does not follow: for each unit of [`Self::to_meet`], in that order, a mark that
    /// meets it beside the opposite of the claim. `None` if the checker finds no such choice.
    pub fn counterexample(&self, position: &Position, claim: Claim) -> Option<Vec<Mark>> {
        let (links, mut work) = (self.possible_links(position), usize::MAX);
        let mut tester = Tester::new(position, self, &links, &mut work).ok()?;
        let Verdict::Fails(way) = tester.test(claim, &mut work) else { return None };
        let chosen = |unit| position.live_in(unit).into_iter().find(|mark| way.contains(mark));
        self.to_meet(position.geometry()).into_iter().map(chosen).collect()
    }
}
