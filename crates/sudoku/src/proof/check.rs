//! The kinds of proof, and the check that each goes to.

use hanbeon_hitting::{self as hitting, Conclusion};

use super::clues::ClueProof;
use super::deadly;
use super::rejection::Rejection;
use super::sum::SumProof;
use crate::model::{Mark, Position};

/// What a step offers the checker. It can be checked without knowing the technique.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Proof {
    /// Truths and links, in the terms of [`Geometry::game`](crate::Geometry::game).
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
    /// Truths and links with weights, which are checked by one sum.
    Count(hitting::Count),
    /// Truths and links, with clues that act beside them.
    Clues(ClueProof),
}

impl Proof {
    /// The truths that the proof names, if any. A count lists one of weight k k times.
    pub fn truths(&self) -> &[hitting::Unit] {
        self.truths_and_links()[0]
    }

    /// The links that the proof names, if any, listed alike.
    pub fn links(&self) -> &[hitting::Unit] {
        self.truths_and_links()[1]
    }

    fn truths_and_links(&self) -> [&[hitting::Unit]; 2] {
        match self {
            Self::Units(units)
            | Self::Unique { units, .. }
            | Self::Clues(ClueProof { units, .. }) => [units.truths(), units.links()],
            Self::Count(count) => [count.truths(), count.links()],
            Self::Sum(_) => [&[], &[]],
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
        let (geometry, live) = (position.geometry(), position.zone_marks());
        let id = |&mark: &Mark| geometry.mark_id(mark);
        let placed = placements.iter().map(id).map(Conclusion::Place);
        let mut claims = placed.chain(eliminations.iter().map(id).map(Conclusion::Eliminate));
        match self {
            Self::Unique { deadly, units } => {
                deadly::check(position, deadly, units, &claims.collect::<Vec<_>>())
            }
            Self::Clues(proof) => proof.check(position, &claims.collect::<Vec<_>>()),
            Self::Sum(sum) => claims.try_for_each(|claim| sum.check(position, claim)),
            Self::Count(count) => {
                Ok(claims.try_for_each(|claim| count.check(geometry.zone_game(), &live, claim))?)
            }
            Self::Units(units) => {
                Ok(claims.try_for_each(|claim| units.check(geometry.zone_game(), &live, claim))?)
            }
        }
    }
}
