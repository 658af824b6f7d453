//! Proofs of steps, and their checks.
//!
//! - Trusted, and blind to techniques: `check` hands a proof to the checker of `hanbeon-hitting`,
//!   to `sum`, `clues` or `deadly`, any of which may give a `rejection`. `replay` applies only what
//!   they accept.
//! - Not trusted: `derive` turns a step's pattern into a proof, with the help of `extreme`,
//!   `with_clues` and `links`.

mod check;
mod clues;
mod deadly;
mod derive;
mod extreme;
mod links;
mod rejection;
mod replay;
mod sum;
mod with_clues;

pub use check::Proof;
pub use clues::{ClueName, ClueProof};
pub use rejection::Rejection;
pub use replay::BadStep;
pub use sum::SumProof;

pub(crate) use clues::Cases as ClueCases;
pub(crate) use deadly::{check_pattern, givens_suffice};
