//! What one condition leaves of its cells' candidates. The finders for clues and the check of
//! their proofs both rest on it.
//!
//! A *condition* is a constraint, or one of the `equations` that the sums of houses and clues imply.
//! `ways` has the ways to meet one, in a `diagram` that the `builder` makes, and `conditions` keeps
//! those of a geometry. `touched` finds those to look at again.

mod builder;
mod conditions;
mod diagram;
mod equations;
mod touched;
mod ways;

pub use equations::Equation;

pub(crate) use conditions::Conditions;
pub(crate) use touched::touched;
pub(crate) use ways::Ways;
