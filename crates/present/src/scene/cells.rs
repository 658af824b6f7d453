//! The cells of a board that is played, in the game and in a drill. They are elements under the
//! scene's lines, so that they take the focus and are read out, and a key press repaints only a few.

use hanbeon_sudoku::{Digit, Digits, Geometry};

/// Each attribute's name, and its value unless it is absent.
pub type Attributes = [(&'static str, Option<String>); 10];

/// One cell, as it is to be drawn and read out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CellView {
    /// The given or the entry.
    pub digit: Option<Digit>,
    /// The digit is a given.
    pub is_given: bool,
    /// The player's notes.
    pub notes: Digits,
    /// The player's corner marks.
    pub corners: Digits,
    /// The player's colours, each as the digit of its key.
    pub colours: Digits,
    /// The notes that are struck out.
    pub struck: Digits,
    /// The cell is selected.
    pub is_selected: bool,
    /// The sides on which the selection goes on, clockwise from the top.
    pub joins: [bool; 4],
    /// The cell has the cursor.
    pub is_cursor: bool,
    /// The cell sees all the selected ones.
    pub is_peer: bool,
    /// The digit that is lit up, if this cell has it as its digit, a note or a corner mark.
    pub same_digit: Option<Digit>,
    /// The player asked for that digit, so even a mark lights up its whole cell.
    pub is_lit: bool,
    /// A cell that it sees has the same digit, or the entry's cage misses its sum.
    pub is_conflict: bool,
    /// Check mistakes is on, and the entry differs from the solution.
    pub is_wrong: bool,
    /// The id of the tint that advice gives it, or nothing.
    pub tint: String,
    /// The entry or the notes give way to the drawing of an argument.
    pub is_left_out: bool,
}

impl CellView {
    /// The index of the one cell that Tab reaches: the cursor's, or else the first.
    pub fn tab_stop<'a>(views: impl IntoIterator<Item = &'a Self>) -> usize {
        views.into_iter().position(|view| view.is_cursor).unwrap_or(0)
    }

    /// Those of its element. `label` is what a screen reader says.
    pub fn attributes(&self, geometry: &Geometry, is_tab_stop: bool, label: String) -> Attributes {
        let symbol = |digit| geometry.stated_symbol(digit);
        let flag = |is_set: bool| is_set.then(|| "true".to_owned());
        [
            ("class", Some(self.classes())),
            ("tabindex", Some(if is_tab_stop { "0" } else { "-1" }.to_owned())),
            ("data-digit", Some(self.digit.into_iter().map(symbol).collect())),
            ("data-notes", Some(self.notes.iter().map(symbol).collect())),
            ("data-corner", Some(self.corners.iter().map(symbol).collect())),
            ("data-colours", Some(self.colours.iter().map(|colour| colour.to_string()).collect())),
            ("aria-readonly", flag(self.is_given)),
            ("aria-selected", Some(self.is_selected.to_string())),
            ("aria-invalid", flag(self.is_conflict || self.is_wrong)),
            ("aria-label", Some(label)),
        ]
    }

    fn classes(&self) -> String {
        let states = [
            (self.is_peer, "peer"),
            (self.digit.is_some() && self.same_digit.is_some(), "same"),
            (self.is_conflict, "conflict"),
            (self.is_wrong, "mistake"),
            (self.is_left_out, "left-out"),
            (!self.tint.is_empty(), &format!("tint-{}", self.tint)),
        ];
        let holding = states.iter().filter(|(holds, _)| *holds);
        holding.map(|(_, class)| *class).collect::<Vec<_>>().join(" ")
    }

    /// What stands in its element: the class and the text of each `span`. A text ends in a space,
    /// which keeps notes apart where the cell is read as text.
    pub fn spans(&self, geometry: &Geometry) -> Vec<[String; 2]> {
        let across = notes_across(geometry.size());
        let notes = self.notes.iter().map(|digit| {
            let (x, y) = (digit.index() % across, digit.index() / across);
            let state = match self.struck.contains(digit) {
                true => " gone",
                false if self.same_digit == Some(digit) => " lit",
                false => "",
            };
            (format!("note x{x} y{y}{state}"), digit)
        });
        let spans = notes.chain(self.digit.map(|digit| ("digit".to_owned(), digit)));
        spans.map(|(class, digit)| [class, format!("{} ", geometry.symbol(digit))]).collect()
    }
}

/// The id of the element of the cell with this index.
pub fn cell_id(index: usize) -> String {
    format!("cell-{index}")
}

/// The HTML inside a board's `grid`, before its cells are filled in.
pub fn empty_rows(size: usize) -> String {
    let cell = |index| format!(r#"<div role="gridcell" id="{}"></div>"#, cell_id(index));
    let row = |row| (row * size..(row + 1) * size).map(cell).collect::<String>();
    (0..size).map(|index| format!(r#"<div role="row">{}</div>"#, row(index))).collect()
}

/// How many notes stand side by side. They make a square, as on a telephone's keys.
pub fn notes_across(size: usize) -> usize {
    (size - 1).isqrt() + 1
}
