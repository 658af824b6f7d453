//! The positions on the way through a puzzle.

use hanbeon_sudoku::{Position, Step};

use crate::Example;

/// Takes the steps, and gives each with the position before it.
pub(super) fn walk(steps: impl Iterator<Item = Step>, position: &mut Position) -> Vec<Example> {
    let take = |step| {
        let before = position.clone();
        position.apply(&step);
        Example { position: before, step }
    };
    steps.map(take).collect()
}
