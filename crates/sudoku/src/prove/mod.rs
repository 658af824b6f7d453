//! Proofs that a person puts together. `premises` are the truths, links and clues that were named,
//! a `tester` tries one claim on them with the checkers, and `findings` gathers all that follows.

mod findings;
mod premises;
mod tester;

pub use findings::{BadPremises, Finding, Findings};
pub use premises::Premises;
pub use tester::Claim;
