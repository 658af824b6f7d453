//! What a game's log is made of. The text form, and what each action does, belong to the save format.

use std::fmt;

use hanbeon_sudoku::{Cell, Digit, Geometry, Mark};

use super::layer::Layer;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Action {
    /// An entry, and the notes that the hint behind it struck out.
    Place(Mark, Vec<Mark>),
    Erase(Cell),
    Note(Mark),
    Unnote(Mark),
    FillNotes,
    Clear,
    /// Back to the last board without a wrong entry. Only old logs have it.
    Rewind,
    Undo,
    Redo,
    /// Stops the clock, or starts it again.
    Pause(bool),
    /// The player took help.
    Assist,
    /// The finished puzzle is begun again. Only old logs have it.
    Restart,
    /// Back to just before the entry in this cell.
    BackTo(Cell),
    /// The entries and the notes of a file.
    Load(Vec<Mark>, Vec<Mark>),
    /// The puzzle was finished before, in another attempt.
    Again,
    /// The notes that a hint wrote, and those that it struck out.
    Amend(Vec<Mark>, Vec<Mark>),
    /// Writes a digit or a colour in these cells, or with `false` removes it.
    Set(Layer, Digit, Vec<Cell>, bool),
    /// Erases one layer of these cells.
    Empty(Layer, Vec<Cell>),
    /// Keeps the board to return to, or with `false` forgets it.
    Bookmark(bool),
    /// Back to the bookmarked board.
    ToBookmark,
}

impl Action {
    /// [`Self::Set`], in the first save format's words if it has any for that.
    pub(crate) fn set(layer: Layer, digit: Digit, cells: Vec<Cell>, is_on: bool) -> Self {
        match (layer, &cells[..], is_on) {
            (Layer::Entry, &[cell], true) => Self::Place(Mark { cell, digit }, Vec::new()),
            (Layer::Entry, &[cell], false) => Self::Erase(cell),
            (Layer::Note, &[cell], true) => Self::Note(Mark { cell, digit }),
            (Layer::Note, &[cell], false) => Self::Unnote(Mark { cell, digit }),
            _ => Self::Set(layer, digit, cells, is_on),
        }
    }

    /// Likewise [`Self::Empty`], for cells that show something in that layer.
    pub(crate) fn empty(layer: Layer, cells: Vec<Cell>) -> Self {
        match (layer, &cells[..]) {
            (Layer::Entry | Layer::Note, &[cell]) => Self::Erase(cell),
            _ => Self::Empty(layer, cells),
        }
    }

    /// The digits that the player enters with it.
    pub(crate) fn entries(&self) -> Vec<Mark> {
        match *self {
            Self::Place(mark, _) => vec![mark],
            Self::Set(Layer::Entry, digit, ref cells, true) => {
                cells.iter().map(|&cell| Mark { cell, digit }).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The first save format that has it.
    pub(crate) fn version(&self) -> u64 {
        match self {
            Self::BackTo(_) | Self::Load(..) | Self::Again | Self::Amend(..) => 2,
            Self::Set(..) | Self::Empty(..) | Self::Bookmark(_) | Self::ToBookmark => 2,
            _ => 1,
        }
    }
}

/// An action and its time, in milliseconds of play. Logs are sets of these, ordered by time, so
/// two tabs' copies of an attempt merge by union and no move is lost.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Move {
    pub(crate) at: u64,
    pub(crate) action: Action,
}

/// Far beyond any game, and far enough from overflow.
pub(crate) const LONGEST_GAME: u64 = 1 << 48;

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |mark: &Mark| format!(" {}:{}", mark.cell.index(), mark.digit);
        let words = |marks: &[Mark]| marks.iter().map(word).collect::<String>();
        let places = |cells: &[Cell]| {
            cells.iter().map(|cell| format!(" {}", cell.index())).collect::<String>()
        };
        let (verb, operands) = match &self.action {
            Action::Place(mark, struck) => ("put", word(mark) + &words(struck)),
            Action::Erase(cell) => ("erase", format!(" {}", cell.index())),
            Action::Note(mark) => ("note", word(mark)),
            Action::Unnote(mark) => ("unnote", word(mark)),
            Action::FillNotes => ("fill", String::new()),
            Action::Clear => ("clear", String::new()),
            Action::Rewind => ("rewind", String::new()),
            Action::Pause(true) => ("pause", String::new()),
            Action::Pause(false) => ("resume", String::new()),
            Action::Undo => ("undo", String::new()),
            Action::Redo => ("redo", String::new()),
            Action::Assist => ("assist", String::new()),
            Action::Restart => ("restart", String::new()),
            Action::BackTo(cell) => ("back", format!(" {}", cell.index())),
            Action::Load(entries, notes) => ("load", words(entries) + " /" + &words(notes)),
            Action::Again => ("again", String::new()),
            Action::Amend(written, struck) => ("amend", words(written) + " /" + &words(struck)),
            Action::Set(layer, digit, cells, is_on) => (
                if *is_on { "add" } else { "remove" },
                format!(" {} {digit}{}", layer.id(), places(cells)),
            ),
            Action::Empty(layer, cells) => ("empty", format!(" {}{}", layer.id(), places(cells))),
            Action::Bookmark(true) => ("bookmark", String::new()),
            Action::Bookmark(false) => ("unbookmark", String::new()),
            Action::ToBookmark => ("return", String::new()),
        };
        write!(f, "{} {verb}{operands}", self.at)
    }
}

impl Move {
    pub(crate) fn parse(text: &str, geometry: &Geometry) -> Option<Self> {
        let cell = |word: &str| geometry.cell(word.parse().ok()?);
        let mark = |word: &str| {
            let (place, digit) = word.split_once(':')?;
            Some(Mark { cell: cell(place)?, digit: geometry.digit(digit.parse().ok()?)? })
        };
        let marks = |words: &[&str]| words.iter().copied().map(mark).collect::<Option<_>>();
        let cells = |words: &[&str]| words.iter().copied().map(cell).collect::<Option<_>>();
        let words: Vec<&str> = text.split(' ').collect();
        let action = match words[1..] {
            ["put", entry, ref struck @ ..] => Action::Place(mark(entry)?, marks(struck)?),
            ["erase", word] => Action::Erase(cell(word)?),
            ["note", word] => Action::Note(mark(word)?),
            ["unnote", word] => Action::Unnote(mark(word)?),
            ["fill"] => Action::FillNotes,
            ["clear"] => Action::Clear,
            ["rewind"] => Action::Rewind,
            ["pause"] => Action::Pause(true),
            ["resume"] => Action::Pause(false),
            ["undo"] => Action::Undo,
            ["redo"] => Action::Redo,
            ["assist"] => Action::Assist,
            ["restart"] => Action::Restart,
            ["back", word] => Action::BackTo(cell(word)?),
            [verb @ ("load" | "amend"), ref both @ ..] => {
                let action = if verb == "load" { Action::Load } else { Action::Amend };
                let slash = both.iter().position(|&word| word == "/")?;
                action(marks(&both[..slash])?, marks(&both[slash + 1..])?)
            }
            ["again"] => Action::Again,
            [verb @ ("add" | "remove"), layer, digit, ref places @ ..] => {
                let layer = Layer::from_id(layer)?;
                let digit =
                    geometry.digit(digit.parse().ok().filter(|&value| layer.has(value))?)?;
                Action::Set(layer, digit, cells(places)?, verb == "add")
            }
            ["empty", layer, ref places @ ..] => {
                Action::Empty(Layer::from_id(layer)?, cells(places)?)
            }
            ["bookmark"] => Action::Bookmark(true),
            ["unbookmark"] => Action::Bookmark(false),
            ["return"] => Action::ToBookmark,
            _ => return None,
        };
        Some(Self { at: words[0].parse().ok().filter(|&at| at <= LONGEST_GAME)?, action })
    }
}
