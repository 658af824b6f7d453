//! Running a command on many inputs. `ordered` spreads any stream over the threads, and `puzzles`
//! feeds it the puzzles of the input.

pub(crate) mod ordered;
mod puzzles;

pub(crate) use puzzles::{Printer, run, run_chunks, run_opened};
