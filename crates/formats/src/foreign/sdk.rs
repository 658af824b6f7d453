//! The sections of an `.sdk` file.

use hanbeon_sudoku::Setup;

use crate::model::error::Cause;
use crate::model::record::Content;
use crate::model::{notes, setups};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Section {
    Puzzle,
    /// The givens and the player's entries together.
    State,
    /// The player's notes, with the number of lines that are left of them.
    Notes(usize),
    /// Colours or the solution, with the number of lines left to skip.
    Unused(usize),
}

impl Section {
    pub(crate) fn headed_by(line: &str) -> Option<Self> {
        let name = line.trim().strip_prefix('[')?.strip_suffix(']')?;
        match name.to_ascii_lowercase().as_str() {
            "puzzle" => Some(Self::Puzzle),
            "state" => Some(Self::State),
            "pencilmarks" => Some(Self::Notes(9)),
            "colours" | "colors" | "solution" => Some(Self::Unused(9)),
            _ => None,
        }
    }
}

/// The grid of a `[Puzzle]`, which further sections may add to.
#[derive(Debug)]
pub(crate) struct Game {
    pub(crate) line: u64,
    setup: Setup,
    /// A set of digits for each cell so far.
    notes: Vec<u16>,
}

impl Game {
    pub(crate) fn new(line: u64, setup: Setup) -> Self {
        Self { line, setup, notes: Vec::new() }
    }

    pub(crate) fn with_state(mut self, state: &Setup) -> Result<Self, Cause> {
        let Setup { givens, entries, .. } = &mut self.setup;
        if !setups::extends(&state.givens, givens) {
            return Err(Cause::State);
        }
        *entries = state.givens.marks().filter(|mark| givens.get(mark.cell).is_none()).collect();
        Ok(self)
    }

    /// A row of `[PencilMarks]`, with commas between the cells.
    pub(crate) fn take_notes(&mut self, row: &str) {
        let sets = row.split(',').map(notes::set_in).chain(std::iter::repeat(0));
        self.notes.extend(sets.take(self.setup.givens.geometry().size()));
    }

    pub(crate) fn content(self) -> Content {
        let geometry = self.setup.givens.geometry();
        let notes = notes::of_sets(geometry, geometry.cells().zip(self.notes));
        Content::noted(self.setup, notes)
    }
}
