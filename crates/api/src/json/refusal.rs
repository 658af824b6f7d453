//! What stands in the place of a result.

use hanbeon_sudoku::{BadDesign, Clash, Flaw, GaveUp, Unrated};
use serde::{Deserialize, Serialize};

/// What to say of an input in which the reader finds nothing. This promises nothing.
pub const NO_PUZZLE: &str = "no puzzle found in any format that can be read; the simplest has all cells on one line, with `.` for a blank";

/// Why a command has no result for a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct Refusal {
    /// For programs.
    pub error: RefusalKind,
    /// For people, in English.
    pub message: String,
}

/// The kinds of [`Refusal`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum RefusalKind {
    /// The input cannot be read, or breaks a rule as it stands.
    Invalid,
    /// There is no solution.
    None,
    /// There is more than one solution.
    Multiple,
    /// A search reached its own limit, or used up the caller's budget.
    Undecided,
    /// The caller cancelled the search.
    Cancelled,
}

impl RefusalKind {
    /// The kind as JSON spells it.
    pub fn id(self) -> &'static str {
        match self {
            Self::Invalid => "invalid",
            Self::None => "none",
            Self::Multiple => "multiple",
            Self::Undecided => "undecided",
            Self::Cancelled => "cancelled",
        }
    }
}

impl Refusal {
    /// For input that cannot be read or used.
    pub fn invalid(cause: impl ToString) -> Self {
        Self { error: RefusalKind::Invalid, message: cause.to_string() }
    }

    /// For the batch solver, which keeps none of the solutions that [`Flaw::Several`] holds. This
    /// promises nothing.
    #[doc(hidden)]
    pub fn multiple() -> Self {
        Self { error: RefusalKind::Multiple, message: "more than one solution".to_owned() }
    }
}

impl From<Flaw> for Refusal {
    fn from(flaw: Flaw) -> Self {
        let error = match flaw {
            Flaw::NoSolution => RefusalKind::None,
            Flaw::Several(_) => RefusalKind::Multiple,
            Flaw::Undecided => RefusalKind::Undecided,
            _ => RefusalKind::Invalid,
        };
        Self { error, message: flaw.to_string() }
    }
}

impl From<Clash> for Refusal {
    fn from(clash: Clash) -> Self {
        Self::invalid(clash)
    }
}

impl From<BadDesign> for Refusal {
    fn from(fault: BadDesign) -> Self {
        match fault {
            BadDesign::GaveUp(reason) => reason.into(),
            BadDesign::Hopeless(_) => {
                Self { error: RefusalKind::Undecided, message: fault.to_string() }
            }
            _ => Self::invalid(fault),
        }
    }
}

impl From<Unrated> for Refusal {
    fn from(reason: Unrated) -> Self {
        let error = match reason {
            Unrated::Flawed(flaw) => return flaw.into(),
            Unrated::TooHard => RefusalKind::Undecided,
            _ => RefusalKind::Invalid,
        };
        Self { error, message: format!("no rating: {reason}") }
    }
}

impl From<GaveUp> for Refusal {
    fn from(reason: GaveUp) -> Self {
        let error = match reason {
            GaveUp::Cancelled => RefusalKind::Cancelled,
            _ => RefusalKind::Undecided,
        };
        Self { error, message: reason.to_string() }
    }
}
