//! Saving and loading: games, settings and best times, in one browser and as an exported file.

// Each module imports only from those in the groups above it.
mod alphabet;
mod storage;

mod format;

mod documents;
mod stored_game;
mod versioned;

pub(crate) mod attempts;

pub(crate) mod export;

pub use alphabet::Alphabet;
pub use documents::{FromNotes, Settings, Theme};
pub(crate) use documents::{Queries, Records};
pub(crate) use format::Document;
pub use storage::{Storage, StorageError};
pub(crate) use stored_game::{StoredGame, grid_in, grid_text, read_grid};
pub(crate) use versioned::Store;
