//! From single steps to what a learner is told.
//!
//! `position` has the public methods. Behind them are the `grade`, the whole `explanation`, a
//! `hint` towards the next digit, the `route_to` a given digit, and `why` a digit does or does not
//! fit. The last three `trim` their routes, or with clues `trim_whole` steps.
//! `effort` estimates how long a person takes.
//! `needed_step` is a hint for a player who keeps the candidates.

mod closure;
mod effort;
mod explanation;
mod grade;
mod hint;
mod needed_step;
mod position;
mod premise;
mod prune;
mod route_to;
mod short;
mod trim;
mod trim_whole;
mod why;

pub use effort::Effort;
pub use grade::Grade;
pub use why::Reason;
