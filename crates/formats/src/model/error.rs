//! Why a text, a link or a JSON object is no puzzle.

use hanbeon_sudoku::{BadLayout, BadLine, ClueKind};

use super::artwork::Artwork;
use super::reading::Unread;

/// Text that was meant as a puzzle and is not one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct Malformed {
    /// The line at fault, from 1.
    pub line: u64,
    /// What is wrong with it.
    pub cause: Cause,
}

/// What is wrong with a puzzle's text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message names its fields")]
pub enum Cause {
    #[error("{found} cell{}, expected {expected}{}", plural(*found), variant_with(*found))]
    Cells { found: usize, expected: usize },
    #[error("{found} cell{}, expected {size} for a row or {} for a puzzle", plural(*found), size * size)]
    RowCells { found: usize, size: usize },
    #[error("the grid that starts here has {found} row{}, expected {size}", plural(*found))]
    Rows { found: usize, size: usize },
    #[error("the grid that starts here is {0}x{0}; `--variant {0}x{0}` reads it")]
    OtherSize(usize),
    #[error("the grid is {0}x{0}, and the largest that can be read is 16x16")]
    TooLarge(usize),
    #[error("{0:?} is not a digit or a blank")]
    Symbol(String),
    #[error("{0:?} is not a puzzle; a comment starts with `#`")]
    Stray(String),
    #[error("`+` must stand before the digit that was entered")]
    LonePlus,
    #[error("{0:?} is not a candidate: expected digit, row and column, as in 436")]
    Candidate(String),
    #[error("a spreadsheet has rounded the puzzle to {0}; its column must be stored as text")]
    Rounded(String),
    #[error("columns {0} and {1} hold different puzzles; `--column {0}` or `--column {1}` chooses")]
    Columns(usize, usize),
    #[error("the line has no column {0}")]
    NoColumn(usize),
    #[error("it is unclear which empty rows or columns belong to the grid; write its blanks as 0")]
    Margins,
    #[error("the [State] that starts here changes a given of its [Puzzle]")]
    State,
    #[error("the link does not hold a puzzle that can be read")]
    ForeignLink,
    #[error(transparent)]
    Link(#[from] BadLink),
    #[error(transparent)]
    Puzzle(#[from] BadPuzzle),
    #[error("bad JSON: {0}")]
    Json(String),
    #[error("the JSON object has no `givens`, `cages` or `puzzle`")]
    NoPuzzleKey,
    #[error("the XML element `game` holds no puzzle that can be read")]
    Game,
    #[error("the `{0}` that opens here is never closed")]
    Unclosed(char),
    #[error("brackets are nested more than {0} deep")]
    TooDeep(usize),
    #[error("the text is longer than {0} bytes")]
    TooLong(usize),
    #[error("the XML document `<{0}>` is in no format that can be read")]
    Xml(String),
    #[error("the rows here do not line up as one grid")]
    Uneven,
    #[error("the constraint {0:?} is not supported")]
    Unsupported(String),
    #[error("the constraint {0:?} is beyond Hanbeon's limit on the size of clues")]
    TooComplex(String),
    /// `place` is a key or an item's type in backquotes, and perhaps its number or its cell.
    #[error("{place} has {found:?}, expected {wanted}")]
    Part { place: String, found: String, wanted: Wanted },
    #[error("r{row}c{column} is left with no digit by its givens")]
    NoDigit { row: usize, column: usize },
    #[error(
        "a short link only names a puzzle on the server of SudokuPad, f-puzzles or TinyURL, and \
         nothing is fetched; use the long link, which has `?load=`, `fpuz`, `scl` or `ctc` in it"
    )]
    ShortLink,
    #[error("SudokuPad's compact `scf` links are not read; use the puzzle's `scl` or `fpuz` link")]
    DrawnLink,
    #[error("the link's compressed puzzle is damaged or cut off")]
    Payload,
    #[error("the link's compressed puzzle expands beyond the limit of {0} characters")]
    Expands(usize),
    #[error(
        "the drawings are beyond Hanbeon's limit of {} parts, {} points and {} characters a text",
        Artwork::MOST_DRAWINGS,
        Artwork::MOST_POINTS,
        Artwork::LONGEST_TEXT
    )]
    TooManyDrawings,
    #[doc(hidden)]
    #[error("{0}")]
    NotUnderstood(Box<Unread>),
    #[doc(hidden)]
    #[error(transparent)]
    Variant(#[from] BadVariant),
}

/// What is wrong with a jigsaw, a killer, or a link to another site's variant. This is for Hanbeon's
/// own crates, and promises nothing.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadVariant {
    #[error("region {label} has {found} cell{}, expected {expected}", plural(*found))]
    Region { label: String, found: usize, expected: usize },
    #[error("the map of regions that starts here has no grid of givens beside it")]
    NoGivens,
    #[error("cage {0} has no sum")]
    NoSum(String),
    #[error("cage {0} has two different sums")]
    TwoSums(String),
    #[error("there is a sum for cage {0}, which is not on the map")]
    NoCage(String),
    #[error("{found} sum{}, expected one for each of the {expected} cages", plural(*found))]
    Sums { found: usize, expected: usize },
    #[error("the link is to a killer on SudokuWiki, but has no cages")]
    NoCages,
    #[error(
        "the link is to a jigsaw on SudokuWiki, but does not hold its regions; use one that has \
         `jigmap=` or `bd=J9B` in it"
    )]
    NumberedShape,
    #[error("SudokuWiki's boards for {0} are not read")]
    OtherPuzzle(&'static str),
    #[error("links to {0} are not read; export the puzzle to SudokuPad or f-puzzles")]
    OtherSite(&'static str),
    /// With the link's query.
    #[error("the link is to a puzzle whose rules are not all known; only the game can play it")]
    AsDrawn(String),
}

/// What a part of another program's puzzle has to be. This is for Hanbeon's own crates, and promises
/// nothing.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Wanted {
    #[error("a cell of the grid")]
    Cell,
    #[error("a cell of the grid, written as in r1c2")]
    RowAndColumn,
    #[error("a place at the edge of the grid")]
    Outside,
    #[error("a row or a column")]
    Line,
    #[error("cells that share a side")]
    Neighbours,
    #[error("groups of as many cells")]
    AsMany,
    #[error("a digit of the grid")]
    Digit,
    #[error("a whole number")]
    Number,
    #[error("X or V")]
    XOrV,
    #[error("1 or -1")]
    Direction,
    #[error("true or false")]
    Switch,
    #[error("a list")]
    List,
    #[error("as many rows and columns of cells as the size")]
    Grid,
    #[error("a character for each cell, in regions of the grid's size")]
    Regions,
    #[error("a valid table or pattern")]
    Code,
    #[error("a closing `.End`")]
    End,
    #[error("nothing more")]
    Nothing,
    #[error("a point of the drawing")]
    Point,
}

impl Wanted {
    pub(crate) fn instead(self, place: &str, found: &serde_json::Value) -> Cause {
        let found = match found {
            serde_json::Value::String(text) => excerpt(text),
            serde_json::Value::Null => String::new(),
            other => excerpt(&other.to_string()),
        };
        Cause::Part { place: place.to_owned(), found, wanted: self }
    }
}

/// Why a text or a JSON object is no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message names its fields")]
pub enum BadPuzzle {
    #[error(transparent)]
    Layout(#[from] BadLayout),
    #[error("{found} cells, expected {expected}")]
    Length { found: usize, expected: usize },
    #[error("r{row}c{column} is {found:?}, expected {first} to {last} or a blank")]
    Symbol { row: usize, column: usize, found: String, first: &'static str, last: &'static str },
    #[error("{key} must be {expected}")]
    Key { key: String, expected: &'static str },
    #[error("clue {number} is of the unknown kind {kind:?}; the kinds are {}", known_kinds())]
    ClueKind { number: usize, kind: String },
    #[error("clue {number} ({kind}) has the unknown key {key:?}")]
    ClueKey { number: usize, kind: ClueKind, key: String },
    #[error("the rule `{0}` needs a clue of that kind in `clues`")]
    NoClueOfKind(ClueKind),
}

/// A link asks for a puzzle that this release does not have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadLink {
    /// The parameter with this name has a value that means nothing, or none.
    #[error("the link's {0} is {1:?}, which names no puzzle")]
    Parameter(&'static str, String),
    /// The `puzzle` parameter is malformed.
    #[error("the link's puzzle: {0}")]
    Puzzle(#[from] BadLine),
    /// The rules or cells of a variant are malformed.
    #[error("the link's puzzle: {0}")]
    Variant(#[from] BadPuzzle),
    /// In a link to the workbench, the parameter with this name has an item that fits nothing.
    #[error("the link's {0} has {1:?}, which does not fit its puzzle")]
    Proof(&'static str, String),
}

impl Cause {
    /// A row can have the right count and still be wrong, when those around it have labels.
    pub(crate) fn row_cells(found: usize, size: usize) -> Self {
        if found == size { Self::Uneven } else { Self::RowCells { found, size } }
    }

    pub(crate) fn rows(found: usize, size: usize) -> Self {
        if found == size { Self::Uneven } else { Self::Rows { found, size } }
    }

    pub(crate) fn unsupported(name: &str) -> Self {
        Self::Unsupported(name.chars().take(40).collect())
    }

    pub(crate) fn at(self, line: u64) -> Malformed {
        Malformed { line, cause: self }
    }
}

/// As much of a user's text as a message can quote.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(20).collect()
}

fn known_kinds() -> String {
    ClueKind::ALL.iter().map(|kind| kind.id()).collect::<Vec<_>>().join(", ")
}

fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}

fn variant_with(cells: usize) -> &'static str {
    match cells {
        16 => "; `--variant 4x4` reads a 4x4",
        36 => "; `--variant 6x6` reads a 6x6",
        _ => "",
    }
}
