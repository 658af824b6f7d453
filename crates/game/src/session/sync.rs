//! Keeps the open game in step with the storage and other tabs; deletes, restores and exports games.

use super::Session;
use crate::input::Notice;
use crate::play::{AttemptId, Game};
use crate::store::export::{self, Imported};
use crate::store::{OpenSave, Records, StorageError, attempts, settings};

impl Session {
    /// Takes in what other tabs did to the open game, and says whether they deleted it.
    pub(super) fn follow_stored_game(&mut self) -> bool {
        if self.open_save.as_ref().is_none_or(|stored| stored.is_current(&self.store)) {
            return false;
        }
        let is_deleted = self.leave_if_deleted();
        self.merge_stored_moves();
        is_deleted
    }

    pub(super) fn merge_stored_moves(&mut self) {
        let moves = |session: &Self| session.game.as_ref().map(|game| game.save().log.len());
        let known = moves(self);
        self.open_save = self.game.as_mut().map(|game| OpenSave::read(&mut self.store, game));
        if moves(self) != known {
            self.close_advice();
        }
    }

    /// Whether the stored game lacks time, counted in units of this many milliseconds.
    pub(super) fn is_stored_time_behind(&self, unit: u64) -> bool {
        let both = self.open_save.as_ref().zip(self.game.as_ref());
        both.is_some_and(|(stored, game)| stored.lags(game.save(), unit))
    }

    /// Writes the open game if the stored one lacks moves, or `in_any_case`. Whatever else has written
    /// it since [`Self::follow_stored_game`] has to be merged first.
    pub(super) fn store_game(&mut self, in_any_case: bool) {
        if let (Some(stored), Some(game)) = (&mut self.open_save, &self.game)
            && (in_any_case || stored.lacks_moves(game.save()))
        {
            stored.write(&mut self.store, game.save());
        }
    }

    /// Makes the open game the one to resume, and the first in the list.
    pub(super) fn mark_as_last(&mut self) {
        if let (Some(stored), Some(game)) = (&mut self.open_save, &mut self.game) {
            game.touch(self.now.date);
            stored.mark_as_last(&mut self.store, game.save());
        }
    }

    pub(super) fn reload_shared(&mut self) {
        self.records = self.store.load(Records::NAME).unwrap_or_default();
        self.settings = settings::load(&mut self.store).unwrap_or(self.settings);
        self.follow_stored_draft();
    }

    #[inline(never)]
    pub(super) fn import(&mut self, text: &str) {
        let notice = match export::import(&mut self.store, text) {
            Ok(Imported { games, separate, skipped }) => {
                Notice::Imported { games, separate, skipped }
            }
            Err(error) => Notice::NotImported { is_newer: error == StorageError::Newer },
        };
        self.notify(notice);
        self.reload_shared();
        self.merge_stored_moves();
    }

    #[inline(never)]
    pub(super) fn delete(&mut self, attempt: AttemptId) {
        let is_open = self.game.as_ref().is_some_and(|game| game.attempt() == attempt);
        if let Some(save) = attempts::load(&mut self.store, &attempt).filter(|_| !is_open) {
            attempts::delete(&mut self.store, &save);
            self.deleted.push(save);
            self.notify(Notice::Deleted { attempt, was_open: false });
        }
    }

    /// Leaves the open game if another tab has deleted it, and says whether it did.
    fn leave_if_deleted(&mut self) -> bool {
        let Some(game) =
            self.game.take_if(|game| attempts::is_deleted(&mut self.store, game.save()))
        else {
            return false;
        };
        let stored = attempts::load(&mut self.store, &game.attempt());
        // The deletion may have been undone while this tab slept.
        self.game = stored.filter(|stored| attempts::continues(stored, game.save())).map(Game::new);
        if self.game.is_some() {
            return false;
        }
        self.notify(Notice::Deleted { attempt: game.attempt(), was_open: true });
        self.deleted.push(game.save().clone());
        if self.draft.is_none() && !self.is_dealing() {
            (self.cursor, self.adds_history_entry) = (None, false);
            self.resume();
        }
        true
    }

    /// Undoes a deletion. With `reopens`, for the tab that had the game open, it is opened again.
    #[inline(never)]
    pub(super) fn restore(&mut self, attempt: &AttemptId, reopens: bool) {
        let Some(place) = self.deleted.iter().rposition(|save| save.attempt() == *attempt) else {
            return;
        };
        let save = self.deleted.remove(place);
        let restored =
            attempts::load(&mut self.store, attempt).filter(|own| attempts::continues(own, &save));
        let save = restored.unwrap_or_else(|| attempts::add(&mut self.store, save));
        if reopens {
            self.begin(save);
        }
    }

    /// The latest attempt that [`Event::Restore`](crate::Event::Restore) can bring back.
    pub fn last_deleted(&self) -> Option<AttemptId> {
        self.deleted.last().map(|save| save.attempt())
    }

    /// All games and best times, as a file for [`Event::Import`](crate::Event::Import).
    pub fn export(&mut self) -> String {
        export::export(&mut self.store)
    }
}
