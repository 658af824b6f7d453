//! Today's puzzles: their number, and how far the player is with each.

use hanbeon_formats::Link;
use hanbeon_sudoku::{Level, PuzzleId, Variant};

use super::Session;
use crate::play::Game;
use crate::store::attempts;

/// The number of the puzzles of a year, month and day: YYMMDD.
pub fn daily_number([year, month, day]: [u32; 3]) -> u32 {
    year % 100 * 10_000 + month * 100 + day
}

/// How far the furthest attempt at a puzzle has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    /// Nothing is written.
    Untouched,
    /// Something is.
    Begun,
    /// It is finished.
    Solved,
}

impl Session {
    /// How far the player is with the puzzle of a date.
    pub fn daily_progress(&mut self, variant: Variant, level: Level, date: [u32; 3]) -> Progress {
        let link = PuzzleId::of(variant, level, daily_number(date)).map(Link::Numbered);
        let saves = link.map(|link| attempts::at(&mut self.store, &link)).unwrap_or_default();
        let progress = |save| match Game::new(save) {
            game if game.is_finished() => Progress::Solved,
            game if game.is_under_way() => Progress::Begun,
            _ => Progress::Untouched,
        };
        saves.into_iter().map(progress).max().unwrap_or(Progress::Untouched)
    }
}
