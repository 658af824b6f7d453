//! What JSON and links list as `rules`.

use hanbeon_sudoku::{ClueKind, Layout};

use crate::model::error::BadPuzzle;

/// The rules, and then the kinds of clue. A release that lacks a kind thus refuses the puzzle,
/// where it might have passed over the clues.
pub(super) fn of(layout: &Layout) -> Vec<&'static str> {
    let mut ids: Vec<_> = layout.rules.iter().map(|rule| rule.id()).collect();
    for clue in &layout.clues {
        if !ids.contains(&clue.kind.id()) {
            ids.push(clue.kind.id());
        }
    }
    ids
}

/// Refuses a kind that is listed and has no clue, as the clues were then lost on the way.
pub(super) fn check_present(kind: ClueKind, layout: &Layout) -> Result<(), BadPuzzle> {
    let is_present = layout.clues.iter().any(|clue| clue.kind == kind);
    is_present.then_some(()).ok_or(BadPuzzle::NoClueOfKind(kind))
}
