//! What a call throws.

use hanbeon_api::Refusal;
use serde::Serialize;

/// The fields of a `HanbeonError`.
#[derive(Debug, Serialize)]
pub struct Failure {
    code: &'static str,
    pub(crate) message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) line: Option<u64>,
}

impl Failure {
    /// The caller's program is at fault, not the puzzle.
    pub fn usage(cause: impl ToString) -> Self {
        Self { code: "usage", message: cause.to_string(), line: None }
    }

    pub(crate) fn invalid(cause: impl ToString) -> Self {
        Refusal::invalid(cause).into()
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
