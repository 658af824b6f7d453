//! What a session tells the player without stopping the game.

use hanbeon_formats::BadLink;

use crate::play::AttemptId;
use crate::store::StorageError;

/// Something to tell the player without stopping the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Saving or loading failed.
    Storage(StorageError),
    /// The browser will not promise to keep the saves.
    Evictable,
    /// The page's link names no puzzle.
    BadLink(BadLink),
    /// A file was imported.
    Imported {
        /// How many games it brought.
        games: usize,
        /// How many of those were added beside another attempt at the same puzzle.
        separate: usize,
        /// The places, from 1, of the games in it that cannot be read.
        skipped: Vec<usize>,
    },
    /// A file was refused.
    NotImported {
        /// Whether a later release exported it.
        is_newer: bool,
    },
    /// The game here had gone further than the opened file, and goes on from there.
    AheadOfFile,
    /// The opened file's position was added as a separate attempt at the puzzle.
    BesideFile,
    /// An attempt was deleted, and [`Event::Restore`](crate::Event::Restore) brings it back.
    Deleted {
        /// Which.
        attempt: AttemptId,
        /// Whether this tab had it open, and another deleted it.
        was_open: bool,
    },
    /// Advice was asked for in a game that is played as drawn.
    NoHints,
    /// The link is on the clipboard.
    LinkCopied,
    /// The clipboard refused this link.
    LinkNotCopied(String),
    /// A reload brings a new version.
    UpdateReady,
    /// The worker did not load, or crashed.
    WorkerFailed,
}

impl Notice {
    /// Whether it reports on the player's last action, and so goes with the next.
    pub(crate) fn is_transient(&self) -> bool {
        !matches!(self, Self::Storage(_)) && !self.can_wait()
    }

    /// Whether it shows only while no other notice does.
    pub(crate) fn can_wait(&self) -> bool {
        matches!(self, Self::UpdateReady | Self::Evictable)
    }
}
