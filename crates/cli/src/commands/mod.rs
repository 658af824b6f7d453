//! A file for each command: its flags, the call that answers it, and the answer as terminal text.
//! `solve` and `count` share the `batch_solver`.

mod batch_solver;
mod convert;
mod count;
mod cover;
mod discover;
mod draw;
mod generate;
mod grade;
mod play;
mod print;
mod prove;
mod reasoning;
mod setting;
mod solve;
mod solve_all;
mod verify;

pub(crate) use convert::Convert;
pub(crate) use count::Count;
pub(crate) use cover::Cover;
pub(crate) use discover::Discover;
pub(crate) use draw::Draw;
pub(crate) use generate::Generate;
pub(crate) use grade::Grade;
pub(crate) use play::Play;
pub(crate) use print::Print;
pub(crate) use prove::Prove;
pub(crate) use reasoning::{Explain, Hint, Steps, Why};
pub(crate) use setting::{Candidates, Inspect};
pub(crate) use solve::Solve;
pub(crate) use verify::Verify;
