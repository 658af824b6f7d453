//! One game: a puzzle, a log of moves, and the board that follows from them.

// Each module imports only from those in the groups above it.
mod clock;
mod layer;
mod sight;

mod action;
mod board;

mod history;
mod save;

mod game;

pub(crate) use action::{Action, LONGEST_GAME, Move};
pub(crate) use board::Board;
pub use clock::{Now, clock_face};
pub use game::Game;
pub use layer::Layer;
pub use save::AttemptId;
pub(crate) use save::Save;
pub(crate) use sight::Sight;
