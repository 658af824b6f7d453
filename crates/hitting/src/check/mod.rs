//! The proof checker. It knows no technique and shares no search with the solvers.
//!
//! `proof` is what gets checked, `cases` is the case analysis that checks it, and `refusal` says
//! why a check failed.

mod cases;
mod proof;
mod refusal;

pub use proof::Proof;
pub use refusal::Refusal;
