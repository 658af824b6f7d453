//! The proof checker. It knows no technique and shares no search with the solver.

mod cases;

use crate::marks::sorted_set;
use crate::{Game, Mark, MarkSet, Unit};
use cases::Cases;

/// What a proof claims about a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// Every solution holds the mark.
    Place(Mark),
    /// No solution holds the mark.
    Eliminate(Mark),
}

impl Conclusion {
    /// The mark that it is about.
    pub fn mark(self) -> Mark {
        let (Self::Place(mark) | Self::Eliminate(mark)) = self;
        mark
    }
}

/// Why the checker did not accept a proof.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The proof names a unit that the game does not have.
    #[error("unit {} is not in the game", .0.index())]
    UnknownUnit(Unit),
    /// The proof uses an at-most-one unit as a truth.
    #[error("unit {} may stay empty, so it is no truth", .0.index())]
    NotATruth(Unit),
    /// The conclusion is about a mark that is not live.
    #[error("the conclusion is about a mark that is not live")]
    NotLive,
    /// The truths and links can be met with the opposite of the conclusion.
    #[error("the truths and links allow the opposite of the conclusion")]
    DoesNotFollow,
    /// The check needs more than [`Proof::node_budget`] nodes.
    #[error("the proof needs more than {} nodes to check", Proof::node_budget())]
    TooLarge,
}

/// Truths, each of which holds exactly one mark, and links, each of which holds at most one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    truths: Vec<Unit>,
    links: Vec<Unit>,
}

impl Proof {
    /// A proof from these units, each kept once. A truth acts as a link already.
    pub fn new(
        truths: impl IntoIterator<Item = Unit>,
        links: impl IntoIterator<Item = Unit>,
    ) -> Self {
        let truths = sorted_set(truths);
        let links = links.into_iter().filter(|link| truths.binary_search(link).is_err());
        Self { links: sorted_set(links), truths }
    }

    /// The most choices that one check tries. A later release may raise it, never lower it.
    pub const fn node_budget() -> usize {
        100_000
    }

    /// The truths, in the game's order.
    pub fn truths(&self) -> &[Unit] {
        &self.truths
    }

    /// The links, in the game's order.
    pub fn links(&self) -> &[Unit] {
        &self.links
    }

    /// Accepts `conclusion` if, with its opposite assumed, no choice of one live mark in every
    /// truth respects the truths and links. No other unit acts, not even on the assumed mark.
    ///
    /// See the [crate] page for an example.
    pub fn check(
        &self,
        game: &Game,
        puzzle: &MarkSet,
        conclusion: Conclusion,
    ) -> Result<(), Refusal> {
        if let Some(&unit) = self.named().find(|&&unit| game.rule(unit).is_none()) {
            return Err(Refusal::UnknownUnit(unit));
        }
        if let Some(&unit) = self.truths.iter().find(|&&unit| !game.is_truth(unit)) {
            return Err(Refusal::NotATruth(unit));
        }
        if !game.is_live(conclusion.mark(), puzzle) {
            return Err(Refusal::NotLive);
        }
        Cases::new(self, game, puzzle, conclusion).refute(Self::node_budget())
    }

    /// Whether a checker that learns no lemma accepts a well-formed proof within so many nodes.
    pub(crate) fn is_plain_within(
        &self,
        nodes: usize,
        game: &Game,
        puzzle: &MarkSet,
        conclusion: Conclusion,
    ) -> bool {
        Cases::new(self, game, puzzle, conclusion).without_lemmas().refute(nodes).is_ok()
    }

    fn named(&self) -> impl Iterator<Item = &Unit> {
        self.truths.iter().chain(&self.links)
    }

    /// Where the unit stands in [`Self::named`].
    fn place_of(&self, unit: Unit) -> Option<usize> {
        let as_link = || Some(self.truths.len() + self.links.binary_search(&unit).ok()?);
        self.truths.binary_search(&unit).ok().or_else(as_link)
    }
}
