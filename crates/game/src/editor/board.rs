//! What a draft has written on it.

use hanbeon_formats::Link;
use hanbeon_sudoku::{Cell, Digit, Grid, Mark};

use crate::play::{Action, Move};
use crate::store::{Drafts, grid_in};

/// Givens, with the entries and notes that a file brought along.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DraftBoard {
    pub(crate) givens: Grid,
    pub(crate) entries: Vec<Mark>,
    pub(crate) notes: Vec<Mark>,
}

impl From<Grid> for DraftBoard {
    fn from(givens: Grid) -> Self {
        Self { givens, entries: Vec::new(), notes: Vec::new() }
    }
}

impl DraftBoard {
    #[inline(never)]
    pub(crate) fn from_query(query: &str) -> Option<Self> {
        let givens = grid_in(query)?;
        let progress = Link::parameter(query, Drafts::PROGRESS).unwrap_or_default();
        Some(match Move::parse(&progress, givens.geometry()).map(|each| each.action) {
            Some(Action::Load(entries, notes)) => Self { givens, entries, notes },
            _ => givens.into(),
        })
    }

    #[inline(never)]
    pub(crate) fn query(&self) -> String {
        let link = Link::Givens(self.givens.clone());
        if self.entries.is_empty() && self.notes.is_empty() {
            return link.to_string();
        }
        let progress = Move { at: 0, action: self.load() }.to_string();
        format!("{link}&{}={}", Drafts::PROGRESS, progress.replace(' ', "+"))
    }

    /// The move that brings the entries and the notes into a game.
    pub(crate) fn load(&self) -> Action {
        Action::Load(self.entries.clone(), self.notes.clone())
    }

    pub(crate) fn has_givens(&self) -> bool {
        self.givens.marks().next().is_some()
    }

    /// With this given, or a blank, in place of whatever the cell had.
    pub(crate) fn with(&self, cell: Cell, digit: Option<Digit>) -> Self {
        let mut board = self.clone();
        board.givens.set(cell, digit);
        for marks in [&mut board.entries, &mut board.notes] {
            marks.retain(|mark| mark.cell != cell);
        }
        board
    }
}
