//! The stored copy of the open game, which is compared at each event and written at each move.

use super::attempts;
use super::documents::{Deletion, Queries};
use super::format::{Document, encode};
use super::stored_game::StoredGame;
use super::untouched;
use super::versioned::{Snapshot, Store};
use crate::play::{Game, Save};

/// What this tab last read or wrote of its game. As long as the storage holds just that, a move is
/// written over it with nothing parsed or merged.
pub(crate) struct OpenSave {
    name: String,
    game: Snapshot,
    deletion: Snapshot,
    /// The `last` document, since it was made to name this game.
    last: Option<Snapshot>,
    is_stored: bool,
    /// How many moves the stored copy has; `None` if it has to be written whatever their number.
    moves: Option<usize>,
    elapsed: u64,
    /// The copy that was written last, and its version. The log has only grown since.
    encoded: Option<(StoredGame, u64)>,
}

impl OpenSave {
    /// Merges the stored copy into the game.
    pub(crate) fn read(store: &mut Store, game: &mut Game) -> Self {
        let name = game.attempt().name();
        let (snapshot, stored) = store.look::<Save>(&name);
        let (deletion, _) = store.look::<Deletion>(&Deletion::name(&name));
        let stored = stored.filter(|stored| !attempts::is_deleted(store, stored));
        let (is_stored, save) = (stored.is_some(), game.save());
        let (moves, elapsed) = match &stored {
            Some(stored) => (Some(stored.log.len()), stored.elapsed),
            // If tabs wrote these back at once, they would push each other's out without end.
            None => (save.is_disposable().then_some(save.log.len()), save.elapsed),
        };
        stored.into_iter().for_each(|stored| game.merge(stored));
        Self {
            name,
            game: snapshot,
            deletion,
            last: None,
            is_stored,
            moves,
            elapsed,
            encoded: None,
        }
    }

    /// Whether nobody has written or deleted the game since.
    pub(crate) fn is_current(&self, store: &Store) -> bool {
        store.is_unchanged(&self.game) && store.is_unchanged(&self.deletion)
    }

    pub(crate) fn lacks_moves(&self, save: &Save) -> bool {
        self.moves != Some(save.log.len())
    }

    /// Whether the stored time is behind, counted in units of this many milliseconds.
    pub(crate) fn lags(&self, save: &Save, unit: u64) -> bool {
        self.elapsed / unit < save.elapsed / unit
    }

    pub(crate) fn write(&mut self, store: &mut Store, save: &Save) {
        if !self.is_stored && save.is_disposable() {
            untouched::admit(store, &self.name);
        }
        let (stored, version) = self.encoded.get_or_insert_with(|| (save.stored(), save.version()));
        *version = stored.catch_up(save).max(*version);
        store.overwrite::<Save>(&self.name, &mut self.game, encode(*version, &*stored));
        (self.is_stored, self.moves, self.elapsed) = (true, Some(save.log.len()), save.elapsed);
    }

    /// Makes it the game that a new visit resumes.
    pub(crate) fn mark_as_last(&mut self, store: &mut Store, save: &Save) {
        if !self.last.as_ref().is_some_and(|last| store.is_unchanged(last)) {
            let query = Queries(vec![format!("{:#}", save.attempt())]);
            self.last = Some(store.save_and_look(Queries::LAST, query).0);
        }
    }
}
