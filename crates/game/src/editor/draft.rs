//! A grid that is typed in, pasted or opened, before it is played.

use std::rc::Rc;

use hanbeon_sudoku::{Cell, Geometry, Grid, Level, Puzzle, Variant};

use super::board::DraftBoard;
use super::reading::Offer;
use crate::play::Save;

/// A puzzle that is being typed in, or looked at before it is played.
#[derive(Clone, Debug)]
pub struct Draft {
    board: DraftBoard,
    undone: Vec<Change>,
    earlier: Vec<Change>,
    /// It is among the stored drafts. A grid from a file or a link is not, until it is edited.
    pub(crate) is_typed: bool,
    pub(crate) verdict: Verdict,
    pub(crate) bad_paste: Option<String>,
    pub(crate) offers: Offers,
    pub(crate) wanted: Option<Variant>,
}

/// The state that an undo or a redo brings back.
#[derive(Clone, Debug)]
struct Change {
    board: DraftBoard,
    offers: Offers,
    /// The player edited one grid into the other, and did not just turn to another puzzle.
    is_edit: bool,
}

/// What the worker has found out about the grid.
#[derive(Clone, Debug)]
pub(crate) enum Verdict {
    Blank,
    Awaited,
    Puzzle(Box<Save>),
    /// Why the grid is no puzzle, and the indices of two cells that can differ, if that is why.
    Flaw(String, Vec<usize>),
}

/// The puzzles of the last paste or file.
#[derive(Clone, Debug, Default)]
pub(crate) struct Offers {
    pub(crate) all: Rc<Vec<Offer>>,
    pub(crate) shown: usize,
    /// The text has more puzzles than were read.
    pub(crate) is_cut: bool,
}

impl Offers {
    /// Why the one that shows cannot be read.
    fn fault(&self) -> Option<&str> {
        Some(self.all.get(self.shown)?.fault.as_str()).filter(|fault| !fault.is_empty())
    }
}

impl Draft {
    pub(crate) fn new(board: DraftBoard) -> Self {
        Self {
            board,
            undone: Vec::new(),
            earlier: Vec::new(),
            is_typed: false,
            verdict: Verdict::Blank,
            bad_paste: None,
            offers: Offers::default(),
            wanted: None,
        }
    }

    /// The givens so far.
    pub fn grid(&self) -> &Grid {
        &self.board.givens
    }

    /// The puzzle, if the grid has exactly one solution.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        if let Verdict::Puzzle(save) = &self.verdict { Some(&save.puzzle) } else { None }
    }

    /// Whether the grid is a puzzle with a cell left to fill.
    pub fn is_playable(&self) -> bool {
        self.puzzle().is_some()
            && self.grid().marks().count() < self.grid().geometry().cells().len()
    }

    /// The level, if it is playable and its rules are known.
    pub fn level(&self) -> Option<Level> {
        let Verdict::Puzzle(save) = &self.verdict else { return None };
        save.level.filter(|_| self.is_playable())
    }

    /// Whether the verdict on this grid is still to come.
    pub fn is_being_checked(&self) -> bool {
        matches!(self.verdict, Verdict::Awaited)
    }

    /// Whether it has no givens and no clues, and is not one that could not be read.
    pub fn is_blank(&self) -> bool {
        matches!(self.verdict, Verdict::Blank) && self.bad_paste().is_none()
    }

    /// Why the grid is no puzzle.
    pub fn flaw(&self) -> Option<&str> {
        if let Verdict::Flaw(text, _) = &self.verdict { Some(text) } else { None }
    }

    /// Whether it came with pencilmarks, and has several solutions without them.
    pub fn rests_on_pencilmarks(&self) -> bool {
        matches!(&self.verdict, Verdict::Flaw(_, cells) if !cells.is_empty())
            && !self.board.notes.is_empty()
    }

    /// What to add to the verdict on an imported puzzle that may have rules which were not read.
    pub fn doubt(&self) -> Option<&str> {
        let [if_sound, if_flawed] = &self.offers.all.get(self.offers.shown)?.doubts;
        let doubt = match self.verdict {
            Verdict::Puzzle(_) => if_sound,
            // A puzzle whose clues are all drawings is read as a blank grid.
            Verdict::Flaw(..) | Verdict::Blank => if_flawed,
            Verdict::Awaited => return None,
        };
        Some(doubt.as_str()).filter(|doubt| !doubt.is_empty() && self.bad_paste.is_none())
    }

    /// Why the last paste or file could not be read.
    pub fn bad_paste(&self) -> Option<&str> {
        self.bad_paste.as_deref().or(self.offers.fault())
    }

    /// The variant whose puzzle the player came to paste, while the board is still blank.
    pub fn wanted(&self) -> Option<Variant> {
        self.wanted
    }

    /// Its number among the puzzles of a paste or file that had several, and how many there are.
    pub fn place(&self) -> Option<(usize, usize)> {
        let Offers { all, shown, .. } = &self.offers;
        (all.len() > 1).then_some((shown + 1, all.len()))
    }

    /// How many puzzles were read, if the paste or file goes on after them.
    pub fn cut_after(&self) -> Option<usize> {
        self.offers.is_cut.then_some(self.offers.all.len())
    }

    pub(crate) fn board(&self) -> &DraftBoard {
        &self.board
    }

    /// What the address has to carry for a reload to show this draft.
    pub(crate) fn unsaved_link(&self) -> Option<String> {
        let is_blank = self.board == Grid::empty(&Geometry::classic()).into();
        (!self.is_typed && !is_blank).then(|| self.board.query())
    }

    pub(crate) fn can_undo_and_redo(&self) -> [bool; 2] {
        [!self.earlier.is_empty(), !self.undone.is_empty()]
    }

    pub(crate) fn is_in_doubt(&self, cell: Cell) -> bool {
        matches!(&self.verdict, Verdict::Flaw(_, cells) if cells.contains(&cell.index()))
            && !self.rests_on_pencilmarks()
    }

    /// Turns to another puzzle.
    pub(crate) fn turn_to(&mut self, board: DraftBoard, offers: Offers) {
        if board == self.board {
            self.offers = offers;
        } else {
            self.undone = vec![Change { board, offers, is_edit: false }];
            self.undo(false);
        }
    }

    /// Returns the givens that were here, unless nothing changes.
    pub(crate) fn edit(&mut self, board: DraftBoard) -> Option<Grid> {
        // The solution that came with a drawing is for its own givens.
        (board != self.board && !self.grid().geometry().is_as_drawn()).then_some(())?;
        // An unreadable puzzle shows as a blank board. Typing there ends the browsing of its file.
        let offers =
            if self.offers.fault().is_some() { Offers::default() } else { self.offers.clone() };
        self.undone = vec![Change { board, offers, is_edit: true }];
        self.undo(false)
    }

    /// Undoes a change if `is_backward`, or redoes one.
    /// If that was an edit, it returns the givens that were here.
    pub(crate) fn undo(&mut self, is_backward: bool) -> Option<Grid> {
        let (from, to) = match is_backward {
            true => (&mut self.earlier, &mut self.undone),
            false => (&mut self.undone, &mut self.earlier),
        };
        let mut change = from.pop()?;
        std::mem::swap(&mut self.board, &mut change.board);
        std::mem::swap(&mut self.offers, &mut change.offers);
        let edited = change.is_edit.then(|| change.board.givens.clone());
        to.push(change);
        edited
    }
}
