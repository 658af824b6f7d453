//! Advice as it travels from the worker to the page: pages to turn, and a move to offer.

use hanbeon_sudoku::{Geometry, Mark};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Advice {
    /// At least one.
    pub(crate) pages: Vec<Page>,
    pub(crate) remedy: Option<Remedy>,
    /// A review's moves as SVG; other advice has none.
    pub(crate) timeline: String,
}

impl Advice {
    pub(crate) fn new(pages: Vec<Page>, remedy: Option<Remedy>) -> Self {
        Self { pages, remedy, timeline: String::new() }
    }
}

/// How much a page gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    /// Where to look, or which entry is wrong.
    Where,
    /// Which technique.
    Technique,
    /// One step of the full reason.
    Reason,
}

/// What advice shows at one time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Page {
    /// How much it gives away.
    pub stage: Stage,
    /// A technique's name, or nothing.
    pub title: String,
    /// That technique's id.
    pub(crate) technique: Option<String>,
    /// The address of its page.
    pub lesson: Option<String>,
    /// The address of the step's proof in the workbench.
    pub proof: Option<String>,
    /// A sentence or two.
    pub text: String,
    /// What to show in place of a long text that the drawing tells better, or nothing.
    pub brief: String,
    /// A gentle warning about the notes, the outcome of an argument, or nothing.
    pub aside: String,
    /// The step in notation, which the page shows collapsed; or nothing.
    pub notation: String,
    /// The Next button skips it: the notes already show the step, or a reviewed move is no key moment.
    pub is_folded: bool,
    /// The page's place among those of its step, from 1, and their number.
    pub part: (usize, usize),
    /// SVG to lay over the board.
    pub drawing: String,
    /// For each cell, the id of its tint, or nothing.
    pub(crate) tints: Vec<String>,
    /// The indices of the cells whose entry or notes give way to the drawing.
    pub(crate) hidden: Vec<usize>,
    /// An earlier board to show in place of the game's, with 0 for a blank; or nothing.
    pub(crate) board: Vec<usize>,
    /// Where to learn more: labels and addresses.
    pub links: Vec<(String, String)>,
}

/// A mark as it travels to and from the worker: a cell's index and a digit.
pub(crate) type PlainMark = (usize, usize);

pub(crate) fn plain(mark: Mark) -> PlainMark {
    (mark.cell.index(), mark.digit.value())
}

pub(crate) fn mark_of(geometry: &Geometry, (cell, digit): PlainMark) -> Option<Mark> {
    Some(Mark { cell: geometry.cell(cell)?, digit: geometry.digit(digit)? })
}

/// What advice offers to do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Remedy {
    /// Enter the first mark, and strike the others from the notes.
    Place(PlainMark, Vec<PlainMark>),
    /// Write the first marks as notes, and strike the others.
    Amend(Vec<PlainMark>, Vec<PlainMark>),
    /// Fill in every candidate.
    Fill,
    /// Go back to just before the entry in this cell.
    Rewind(usize),
}
