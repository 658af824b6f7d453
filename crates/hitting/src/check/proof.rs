//! A proof: the truths and links from which a conclusion follows.

use super::cases::Cases;
use super::refusal::{NODE_BUDGET, Refusal, check_units};
use crate::game::{Game, Unit};
use crate::marks::{Conclusion, Mark, MarkSet, sorted_set};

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
        NODE_BUDGET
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
        check_units(game, &self.truths, &self.links)?;
        if !game.is_live(conclusion.mark(), puzzle) {
            return Err(Refusal::NotLive);
        }
        Cases::new(&self.truths, &self.links, game, puzzle, conclusion)
            .refute(&mut Self::node_budget())
    }

    /// [`Self::check`] for a well-formed proof, which also spends from `work`. Where the conclusion
    /// does not follow, it gives marks that meet the truths and its opposite. This is for Hanbeon's
    /// own crates, and promises nothing.
    #[doc(hidden)]
    pub fn counterexample(
        &self,
        game: &Game,
        puzzle: &MarkSet,
        conclusion: Conclusion,
        work: &mut usize,
    ) -> Result<Option<Vec<Mark>>, Refusal> {
        let mut cases = Cases::new(&self.truths, &self.links, game, puzzle, conclusion);
        let mut nodes = Self::node_budget().min(*work);
        *work -= nodes;
        let outcome = cases.refute(&mut nodes);
        *work += nodes;
        let assumed = matches!(conclusion, Conclusion::Eliminate(_)).then(|| conclusion.mark());
        match outcome {
            Err(Refusal::DoesNotFollow) => Ok(Some(cases.taken().chain(assumed).collect())),
            other => other.map(|()| None),
        }
    }

    /// Whether a checker that learns no lemma accepts a well-formed proof within so many nodes.
    pub(crate) fn is_plain_within(
        &self,
        mut nodes: usize,
        game: &Game,
        puzzle: &MarkSet,
        conclusion: Conclusion,
    ) -> bool {
        Cases::new(&self.truths, &self.links, game, puzzle, conclusion)
            .without_lemmas()
            .refute(&mut nodes)
            .is_ok()
    }
}
