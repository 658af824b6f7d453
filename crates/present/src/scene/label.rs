//! The small text at the top of a cell, such as a cage's sum. Notes and candidates keep below it.

use hanbeon_sudoku::{Cell, Geometry};

use super::role::Role;
use super::shape::{Anchor, CELL, Item, in_cell};

pub(crate) const LABEL_HEIGHT: i32 = 25;
const SIZE: i32 = 27;
const LETTER_WIDTH: i32 = 17;
const INDENT: i32 = 5;

/// All that is written in one cell.
pub(crate) struct Label {
    pub(crate) cell: Cell,
    text: String,
}

impl Label {
    /// Writes the text in the cell, after what is there already.
    pub(super) fn add(labels: &mut Vec<Self>, cell: Cell, text: &str) {
        match labels.iter_mut().find(|label| label.cell == cell) {
            _ if text.is_empty() => {}
            Some(label) => label.text = format!("{} {text}", label.text),
            None => labels.push(Self { cell, text: text.to_owned() }),
        }
    }

    /// Its width and height.
    pub(super) fn room(&self) -> [i32; 2] {
        [self.full_width().min(CELL - 20), LABEL_HEIGHT]
    }

    /// A long text is set smaller, to stay in its cell.
    pub(crate) fn item(&self, geometry: &Geometry, role: Role) -> Item {
        let size = (SIZE * (CELL - INDENT) / self.full_width()).clamp(1, SIZE);
        let at = in_cell(geometry, self.cell, [INDENT, LABEL_HEIGHT + 1]);
        Item::text(role, at, Anchor::BaselineStart, size, &self.text)
    }

    fn full_width(&self) -> i32 {
        self.text.chars().count() as i32 * LETTER_WIDTH
    }
}
