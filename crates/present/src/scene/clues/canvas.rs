//! The drawing of a board's clues while it is being made.

use hanbeon_sudoku::{Cell, Clue, Geometry};

use crate::scene::Role;
use crate::scene::label::Label;
use crate::scene::shape::{Anchor, Item, Margin, Point, centre};

#[derive(Default)]
pub(in crate::scene) struct Drawn {
    /// Below the grid's lines and the digits.
    pub(in crate::scene) under: Vec<Item>,
    /// Above them.
    pub(in crate::scene) over: Vec<Item>,
    /// Those of the rules too.
    pub(in crate::scene) labels: Vec<Label>,
    pub(in crate::scene) margin: Margin,
}

pub(super) struct Canvas<'a> {
    pub(super) geometry: &'a Geometry,
    pub(super) clues: &'a [Clue],
    /// For each clue, its letter in the legend or nothing.
    pub(super) letters: Vec<String>,
    pub(super) drawn: Drawn,
}

impl Canvas<'_> {
    pub(super) fn under(&mut self, item: Item) {
        self.drawn.under.push(item);
    }

    pub(super) fn over(&mut self, item: Item) {
        self.drawn.over.push(item);
    }

    /// Bold text above the grid's lines.
    pub(super) fn write(&mut self, role: Role, at: Point, size: i32, text: &str) {
        self.over(Item::text(role.bold(), at, Anchor::Centre, size, text));
    }

    pub(super) fn label(&mut self, cell: Cell, text: &str) {
        Label::add(&mut self.drawn.labels, cell, text);
    }

    /// The middle of each of the clue's cells.
    pub(super) fn centres(&self, clue: &Clue) -> Vec<Point> {
        clue.path().into_iter().map(|cell| centre(self.geometry, cell)).collect()
    }

    pub(super) fn symbols(&self, digits: &[usize]) -> String {
        let digits = digits.iter().filter_map(|&value| self.geometry.digit(value));
        digits.map(|digit| self.geometry.symbol(digit)).collect()
    }
}

/// The clue's value as it is written, or nothing.
pub(super) fn number(clue: &Clue) -> String {
    clue.value.map(|value| value.to_string()).unwrap_or_default()
}
