//! Which symbols the board in sight is written in.

use hanbeon_sudoku::{Geometry, Symbols};

use super::Session;
use crate::store::Alphabet;

impl Session {
    /// Whether the board keeps its digits, whatever the setting. One that is being typed in does, as
    /// it is copied from digits.
    pub fn keeps_digits(&self) -> bool {
        self.draft.is_some() || self.grid().is_some_and(|grid| !Alphabet::suits(grid.geometry()))
    }

    /// The one in use, which also chooses the nouns of hints.
    pub(super) fn alphabet(&self) -> Alphabet {
        if self.keeps_digits() { Alphabet::Digits } else { self.settings.alphabet }
    }

    /// The rules of the board in sight, in the symbols that it shows.
    pub fn shown_geometry(&self) -> Option<Geometry> {
        self.grid().map(|grid| self.alphabet().write(grid.geometry()))
    }

    /// How many letters, from A, type the board's digits.
    pub fn letters(&self) -> usize {
        let has_letters = |each: &Geometry| each.size() > 9 || each.symbols() == Symbols::Letters;
        self.shown_geometry().filter(has_letters).map_or(0, |geometry| geometry.size())
    }
}
