//! What a call throws.

use std::fmt;

use hanbeon_api::Refusal;
use serde::Serialize;

/// Where a puzzle or a fault stands.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    /// In an array of inputs, from 0.
    pub(crate) index: Option<usize>,
    /// From 1.
    pub line: u64,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(index) = self.index {
            write!(f, "input[{index}], ")?;
        }
        write!(f, "line {}", self.line)
    }
}

/// The fields of a `HanbeonError`.
#[derive(Debug, Serialize)]
pub struct Failure {
    pub(crate) code: &'static str,
    pub(crate) message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u64>,
}

impl Failure {
    /// The caller's program is at fault, not the puzzle.
    pub fn usage(cause: impl ToString) -> Self {
        Self { code: "usage", message: cause.to_string(), line: None }
    }

    /// The format, the rating or the canonical form is not for the puzzle's rules.
    pub fn unsupported(cause: impl ToString) -> Self {
        Self { code: "unsupported", message: cause.to_string(), line: None }
    }

    pub(crate) fn invalid(cause: impl ToString) -> Self {
        Refusal::invalid(cause).into()
    }

    /// With the place in the input that it is about.
    pub fn at(self, place: Place) -> Self {
        Self { message: format!("{place}: {}", self.message), line: Some(place.line), ..self }
    }

    /// Asks the script to have the puzzle read by the module `formats`, and to call again.
    pub(crate) fn unread() -> Self {
        Self { code: "unread", message: String::new(), line: None }
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self { code: refusal.error.id(), message: refusal.message, line: None }
    }
}
