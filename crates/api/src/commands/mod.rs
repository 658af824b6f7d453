//! A file for each command, with its function and its document. `hint`, `why` and `judge` first sift
//! out a player's `mistakes`.

mod candidates;
mod count;
pub(crate) mod discover;
mod draw;
mod explain;
mod generate;
mod grade;
mod hint;
mod inspect;
mod judge;
mod mistakes;
mod prove;
mod solve;
mod solve_all;
mod steps;
mod trace;
mod verify;
mod why;

pub use candidates::{Candidates, candidates};
pub use count::{Count, count};
pub use discover::{Discovery, Example, ShapeJson, discover};
pub use draw::{Drawing, Subject, draw};
pub use explain::{Explanation, explain};
pub use generate::{Generated, generate, generate_designed, generate_needing, series};
pub use grade::{Grade, NoEstimate, grade};
pub use hint::{Hint, hint};
pub use inspect::{Clashing, Elements, Inspection, Logic, inspect};
pub use judge::{Judgement, Judgements, Move, Standing, judge};
pub use prove::{Argument, BadLink, Consequences, prove};
pub use solve::{Solution, solve};
pub use solve_all::solve_all;
pub use steps::{Instances, steps};
pub use trace::{Trace, TracedStep, trace};
pub use verify::{Verdict, verify};
pub use why::{Why, why};
