//! A grid that is typed in, pasted or opened, before it is played.

use hanbeon_formats::Link;
use hanbeon_sudoku::{Cell, Geometry, Grid, Level, Mark, Puzzle};

use crate::advice::{PlainMark, mark_of};
use crate::reading::Offer;
use crate::save::Save;

/// A puzzle that is being typed in, or looked at before it is played.
#[derive(Clone, Debug)]
pub struct Draft {
    grid: Grid,
    undone: Vec<Change>,
    earlier: Vec<Change>,
    /// It is among the stored drafts. A grid from a file or a link is not, until it is edited.
    pub(crate) is_typed: bool,
    pub(crate) verdict: Verdict,
    pub(crate) bad_paste: Option<String>,
    pub(crate) offers: Offers,
}

/// The grid on the other side of a change.
#[derive(Clone, Debug)]
struct Change {
    grid: Grid,
    /// The player edited one grid into the other, and did not just turn to another puzzle.
    is_edit: bool,
}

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
    pub(crate) all: Vec<Offer>,
    pub(crate) shown: usize,
    /// The text goes on after these.
    pub(crate) is_cut: bool,
}

impl Draft {
    pub(crate) fn new(grid: Grid) -> Self {
        Self {
            grid,
            undone: Vec::new(),
            earlier: Vec::new(),
            is_typed: false,
            verdict: Verdict::Blank,
            bad_paste: None,
            offers: Offers::default(),
        }
    }

    /// The givens so far.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The puzzle, if the grid has exactly one solution.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        if let Verdict::Puzzle(save) = &self.verdict { Some(&save.puzzle) } else { None }
    }

    /// The level, if the grid is a puzzle with a cell left to fill.
    pub fn level(&self) -> Option<Level> {
        let Verdict::Puzzle(save) = &self.verdict else { return None };
        (self.grid.marks().count() < self.grid.geometry().cells().len()).then_some(save.level)
    }

    /// Whether the verdict on this grid is still to come.
    pub fn is_being_checked(&self) -> bool {
        matches!(self.verdict, Verdict::Awaited)
    }

    /// Why the grid is no puzzle.
    pub fn flaw(&self) -> Option<&str> {
        if let Verdict::Flaw(text, _) = &self.verdict { Some(text) } else { None }
    }

    /// Whether it came with pencilmarks, and has several solutions without them.
    pub fn rests_on_pencilmarks(&self) -> bool {
        matches!(&self.verdict, Verdict::Flaw(_, cells) if !cells.is_empty())
            && !self.progress()[1].is_empty()
    }

    /// Why the last paste or file could not be read.
    pub fn bad_paste(&self) -> Option<&str> {
        self.bad_paste.as_deref()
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

    /// The entries and the notes that came with these givens.
    pub(crate) fn progress(&self) -> [Vec<Mark>; 2] {
        let offer = self.offers.all.get(self.offers.shown);
        let marks = |marks: &[PlainMark]| {
            marks.iter().filter_map(|&mark| mark_of(self.grid.geometry(), mark)).collect()
        };
        offer
            .filter(|offer| offer.link == link_of(&self.grid))
            .map_or_else(Default::default, |offer| [marks(&offer.entries), marks(&offer.notes)])
    }

    /// What the address has to carry for a reload to show this grid.
    pub(crate) fn unsaved_link(&self) -> Option<String> {
        (!self.is_typed && self.grid != Grid::empty(&Geometry::classic()))
            .then(|| link_of(&self.grid))
    }

    pub(crate) fn can_undo_and_redo(&self) -> [bool; 2] {
        [!self.earlier.is_empty(), !self.undone.is_empty()]
    }

    pub(crate) fn is_in_doubt(&self, cell: Cell) -> bool {
        matches!(&self.verdict, Verdict::Flaw(_, cells) if cells.contains(&cell.index()))
    }

    /// Like [`Self::undo`], it returns the grid that an edit has replaced.
    pub(crate) fn replace(&mut self, grid: Grid, is_edit: bool) -> Option<Grid> {
        (grid != self.grid).then_some(())?;
        self.undone = vec![Change { grid, is_edit }];
        self.undo(false)
    }

    /// Undoes a change, or else redoes one. If that was an edit, it returns the grid that was here.
    pub(crate) fn undo(&mut self, is_backward: bool) -> Option<Grid> {
        let (from, to) = match is_backward {
            true => (&mut self.earlier, &mut self.undone),
            false => (&mut self.undone, &mut self.earlier),
        };
        let Change { grid, is_edit } = from.pop()?;
        let old = std::mem::replace(&mut self.grid, grid);
        to.push(Change { grid: old.clone(), is_edit });
        is_edit.then_some(old)
    }
}

pub(crate) fn link_of(grid: &Grid) -> String {
    Link::Givens(grid.clone()).to_string()
}
