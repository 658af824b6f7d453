//! A game of Sudoku as a pure state machine, and its save format.
//!
//! A [`Session`] takes [`Event`]s and is then looked at. It reads no clock and touches no page:
//! the time comes with each event, saves go through a [`Storage`], and slow work leaves as a
//! [`Request`] that [`Request::answer`] serves on another thread.

// Each module imports only from those in the groups above it.
mod play;

mod store;

mod editor;
mod tutor;

mod engine;

mod input;
mod reading_for_studio;
mod saved_games;

mod drill;
mod session;

mod news;

pub use drill::{Drill, DrillCell, DrillInput, DrillPage, DrillView};
pub use editor::{Draft, bad_link, link_fault};
pub use engine::{Reply, Request};
pub use input::{Event, KeyPress, Notice};
pub use news::{News, Reporter};
pub use play::{AttemptId, Game, Layer, Now, clock_face};
pub use saved_games::{NotApplied, SavedGames, TakenUp};
pub use session::{CellView, KeyView, OpenAdvice, PadKey, Progress, Session, Share, daily_number};
pub use store::shelf::{Shelf, Shelved};
pub use store::{Alphabet, EXCERPT_LENGTH, FromNotes, Settings, Storage, StorageError, Theme};
pub use tutor::{
    Combinations, Page, Remedy, Stage, address_of, contents_link, lesson_link, workbench_link,
};
