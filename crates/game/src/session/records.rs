//! Best times: which finishes count, and resetting them.

use hanbeon_sudoku::{Level, Mark, Variant};

use super::Session;
use crate::play::{Action, Game};
use crate::store::{Records, attempts};

impl Session {
    /// Called before each move. If it may finish the game, a finish or help in another attempt at the
    /// puzzle is logged in this one, which then sets no best time.
    pub(super) fn inherit_from_other_attempts(&mut self, action: &Action) {
        let (Some(game), entries) = (&mut self.game, action.entries()) else { return };
        let is_there = |mark: Mark| game.grid().get(mark.cell) == Some(mark.digit);
        let is_last = !entries.is_empty()
            && game
                .puzzle()
                .solution()
                .marks()
                .all(|mark| is_there(mark) || entries.contains(&mark));
        if is_last {
            for other in
                attempts::beside(&mut self.store, game.attempt()).into_iter().map(Game::new)
            {
                if other.is_finished() {
                    game.play(Action::Again);
                } else if other.is_assisted() {
                    game.play(Action::Assist);
                }
            }
        }
    }

    /// Only the move that finishes a game sets a best time, so one that was reset stays so.
    pub(super) fn record_finish(&mut self) {
        if let Some((time, game)) = self.game.as_ref().and_then(|g| Some((g.record_time()?, g))) {
            let record = Records::of(game.variant(), game.level(), time);
            self.records = self.store.save(Records::NAME, record);
        }
    }

    #[inline(never)]
    pub(super) fn reset_best(&mut self, variant: Variant, level: Level) {
        let records: Records = self.store.load(Records::NAME).unwrap_or_default();
        self.reset_times.extend(records.best(variant, level).map(|time| (variant, level, time)));
        self.store.remove::<Records>(Records::NAME);
        self.records = self.store.save(Records::NAME, records.without(variant, level));
    }

    #[inline(never)]
    pub(super) fn restore_best(&mut self, variant: Variant, level: Level) {
        let reset = self.reset_times.iter().rfind(|reset| (reset.0, reset.1) == (variant, level));
        if let Some(&(.., time)) = reset {
            self.records = self.store.save(Records::NAME, Records::of(variant, level, time));
        }
    }

    /// The best time of a variant's level, in whole seconds.
    pub fn best_seconds(&self, variant: Variant, level: Level) -> Option<u64> {
        self.records.best(variant, level).map(|time| time / 1000)
    }

    /// Whether the open game holds its level's best time.
    pub fn is_best_time(&self) -> bool {
        let holds_it = |game: &Game| {
            game.record_time()
                .is_some_and(|time| Some(time) == self.records.best(game.variant(), game.level()))
        };
        self.game.as_ref().is_some_and(holds_it)
    }
}
