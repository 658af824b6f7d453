//! Saving and loading: games, settings and best times, in one browser and as an exported file.

// Each module imports only from those in the groups above it.
mod alphabet;
mod storage;

mod format;

mod stored_game;
mod versioned;

mod documents;

pub(crate) mod attempts;
pub(crate) mod settings;

pub(crate) mod recent;
pub(crate) mod shelf;
mod untouched;

pub(crate) mod export;
mod open_save;

pub use alphabet::Alphabet;
pub(crate) use documents::{Drafts, Queries, Records};
pub use documents::{FromNotes, Settings, Theme};
pub(crate) use format::Document;
pub(crate) use open_save::OpenSave;
pub use storage::{EXCERPT_LENGTH, Storage, StorageError};
pub(crate) use stored_game::{StoredGame, grid_in, grid_text, read_grid};
pub(crate) use versioned::Store;
