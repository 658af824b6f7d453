//! Keeps the open game in step with the storage and other tabs; deletes, restores and exports games.

use super::Session;
use crate::input::Notice;
use crate::play::{AttemptId, Game};
use crate::store::export::{self, Imported};
use crate::store::{Queries, Records, Settings, StorageError, attempts};

impl Session {
    /// Merges other tabs' moves, and says whether the stored game lacks some of ours.
    pub(super) fn merge_stored_moves(&mut self) -> bool {
        let Some(game) = &mut self.game else { return false };
        let Some(stored) = attempts::load(&mut self.store, &game.attempt()) else { return true };
        let (known, stored_moves) = (game.save().log.len(), stored.log.len());
        game.merge(stored);
        let moves = game.save().log.len();
        if moves != known {
            self.close_advice();
        }
        moves != stored_moves
    }

    pub(super) fn store_game(&mut self) {
        if let Some(game) = &self.game {
            self.store.save(&game.attempt().name(), game.save().clone());
        }
    }

    /// Makes the open game the one to resume, and the first in the list.
    pub(super) fn mark_as_last(&mut self) {
        if let Some(game) = &mut self.game {
            game.touch(self.now.date);
            self.store.save(Queries::LAST, Queries(vec![format!("{:#}", game.attempt())]));
        }
    }

    pub(super) fn reload_shared(&mut self) {
        self.records = self.store.load(Records::NAME).unwrap_or_default();
        self.settings = self.store.load(Settings::NAME).unwrap_or(self.settings);
        self.follow_stored_draft();
    }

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

    pub(super) fn delete(&mut self, attempt: AttemptId) {
        let is_open = self.game.as_ref().is_some_and(|game| game.attempt() == attempt);
        if let Some(save) = attempts::load(&mut self.store, &attempt).filter(|_| !is_open) {
            attempts::delete(&mut self.store, &save);
            self.deleted.push(save);
            self.notify(Notice::Deleted { attempt, was_open: false });
        }
    }

    /// Leaves the open game if another tab has deleted it, and says whether it did.
    pub(super) fn leave_if_deleted(&mut self) -> bool {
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
            (self.selected, self.adds_history_entry) = (None, false);
            self.resume();
        }
        true
    }

    /// Undoes a deletion. With `reopens`, for the tab that had the game open, it is opened again.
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

    /// Up to `count` saved attempts, the last played first.
    pub fn recent_games(&mut self, count: usize) -> Vec<Game> {
        attempts::all(&mut self.store).into_iter().take(count).map(Game::new).collect()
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
