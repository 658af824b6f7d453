//! Why a check fails.

use hanbeon_hitting::Refusal;

/// Why a [`Proof`](crate::Proof) was not accepted.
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
    /// A proof states an equation that is no combination of the sums that it names.
    #[error("an equation does not follow from the sums of its houses and the named clues")]
    UnfoundedSum,
}
