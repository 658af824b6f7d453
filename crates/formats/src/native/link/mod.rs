//! The query of a link to the game: `parse` reads it, `print` writes it, `clues` and `drawn` do
//! both for some parameters, and `typed` allows for how people type and quote it. `proof` adds
//! what a link to the workbench has besides.
//!
//! This is in the page's first load, so it uses nothing of `text`, `generic` or `json`.

mod clues;
mod drawn;
mod parse;
mod print;
mod proof;
pub(crate) mod typed;

use hanbeon_sudoku::{Grid, Level, PuzzleId, Variant};

/// The puzzle that a link asks for. It prints as the link's query, and with `{:#}` as that without
/// the preface, which is the same for all copies of a puzzle.
///
/// ```
/// use hanbeon_formats::Link;
///
/// let link = Link::from_query("?lang=ko&number=4711&level=hard")?.expect("it names a puzzle");
/// assert_eq!(link.to_string(), "level=hard&number=4711");
/// # Ok::<(), hanbeon_formats::BadLink>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Link {
    /// `level=hard&number=4711`, and `&variant=x` unless it is classic.
    Numbered(PuzzleId),
    /// `level=hard`: any puzzle of the level.
    Level(Variant, Level),
    /// `puzzle=` and the cells. Other rules than the classic ones follow as `variant=`, or as `size=`
    /// and `rules=`; then come `regions=`, `cages=` and `clues=`. A preface is `title=`, `author=`
    /// and `rules_text=`.
    Givens(Grid),
}
