//! Rules that are no units, rewritten as units.
//!
//! This is public only so that `hanbeon-sudoku` can call it. It promises nothing: any release may
//! change or remove it.
//!
//! A *slot* is the marks of an exactly-one unit that the game has already, listed by symbol: the
//! digits of a cell, say. An [`Encoder`] writes a rule about slots as further units, and for an
//! `automaton` as further marks. Those follow from the slots' marks, so the game keeps its number
//! of solutions.
//!
//! Every function here is `#[inline]`, for the reason that [`learn`](crate::learn) gives.

mod automaton;
mod encoder;

pub use automaton::{Automaton, Transition};
pub use encoder::Encoder;
