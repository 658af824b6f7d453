//! What the general searches find.

use crate::check::Proof;
use crate::game::{Game, Unit};
use crate::marks::{Conclusion, Mark, MarkSet};

/// The kind of argument behind a [`Deduction`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// A few truths, and the links between them.
    SetLogic,
    /// The opposite forces one mark after another, until a truth is empty.
    ForcingChain,
    /// The same, with further suppositions inside the first.
    ForcingNet,
}

/// One inference of an argument by contradiction. The moves nest like brackets: each
/// [`Move::DeadEnd`] closes the latest open supposition, and the last one closes the supposition
/// that the conclusion is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Try this mark.
    Suppose(Mark),
    /// This mark is the last one left in this truth.
    Force(Mark, Unit),
    /// This truth has no mark left. So the supposition was wrong, and the moves since are void.
    DeadEnd(Unit),
}

/// Conclusions, with a proof that the checker accepts and the argument that it came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub(crate) conclusions: Vec<Conclusion>,
    pub(crate) proof: Proof,
    pub(crate) moves: Vec<Move>,
}

impl Deduction {
    /// One placement, or one or more eliminations.
    pub fn conclusions(&self) -> &[Conclusion] {
        &self.conclusions
    }

    /// The units that the argument uses.
    pub fn proof(&self) -> &Proof {
        &self.proof
    }

    /// The argument of a chain or net. Set logic has no moves.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The kind of argument.
    pub fn method(&self) -> Method {
        if self.moves.is_empty() {
            Method::SetLogic
        } else if self.moves.iter().any(|made| matches!(made, Move::Suppose(_))) {
            Method::ForcingNet
        } else {
            Method::ForcingChain
        }
    }

    /// How many inferences a reader has to follow.
    pub fn length(&self) -> usize {
        self.moves.len().max(self.proof.truths().len())
    }

    /// The deduction with just some of its conclusions, less the links that only the others needed.
    pub fn keeping(&self, game: &Game, puzzle: &MarkSet, keep: impl Fn(Mark) -> bool) -> Self {
        let mut conclusions = self.conclusions.clone();
        conclusions.retain(|conclusion| keep(conclusion.mark()));
        let proof = self.proof.trimmed(game, puzzle, &conclusions);
        Self { conclusions, proof, moves: self.moves.clone() }
    }
}

impl Proof {
    /// The proof without each link that the checker can do without, for these conclusions.
    ///
    /// ```
    /// use hanbeon_hitting::{Conclusion, Game, Mark, Proof, Rule};
    ///
    /// let [a, b] = [0, 1].map(Mark::new);
    /// let mut game = Game::new(2);
    /// let truth = game.add_unit(Rule::ExactlyOne, [a])?;
    /// let link = game.add_unit(Rule::AtMostOne, [a, b])?;
    /// let proof = Proof::new([truth], [link]);
    /// let links = |claim| proof.trimmed(&game, &game.all_marks(), &[claim]).links().len();
    /// assert_eq!([links(Conclusion::Place(a)), links(Conclusion::Eliminate(b))], [0, 1]);
    /// # Ok::<(), hanbeon_hitting::UnknownMark>(())
    /// ```
    pub fn trimmed(&self, game: &Game, puzzle: &MarkSet, conclusions: &[Conclusion]) -> Self {
        let in_truths = self.truths().iter().flat_map(|&truth| game.live_in(truth, puzzle));
        let involved: MarkSet = in_truths.chain(conclusions.iter().map(|c| c.mark())).collect();
        // Narrow links go first, so that one wide link stays in the place of several.
        let mut links = self.links().to_vec();
        links.sort_by_key(|&link| game.live_in(link, &involved).count());
        links.into_iter().fold(self.clone(), |proof, dropped| {
            let others = proof.links().iter().copied().filter(|&link| link != dropped);
            let smaller = Self::new(proof.truths().iter().copied(), others);
            let holds = conclusions.iter().all(|&each| smaller.check(game, puzzle, each).is_ok());
            if holds { smaller } else { proof }
        })
    }
}
