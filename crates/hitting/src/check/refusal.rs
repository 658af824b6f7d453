use crate::game::Unit;

/// The most choices that one check tries.
pub(super) const NODE_BUDGET: usize = 100_000;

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
    /// The check needs more than [`Proof::node_budget`](crate::Proof::node_budget) nodes.
    #[error("the proof needs more than {} nodes to check", NODE_BUDGET)]
    TooLarge,
}
