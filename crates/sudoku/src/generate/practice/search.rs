//! Attempts at a puzzle that needs a technique. They ask only where techniques get stuck, which
//! does not depend on the order of their steps.

use crate::generate::fill::fill;
use crate::model::{Cell, Geometry, Grid, Position, with_board};
use crate::random::Stream;
use crate::solve::Puzzle;
use crate::step::{Level, Technique};

pub(super) fn classic_techniques() -> impl Iterator<Item = Technique> + Clone {
    Level::VeryHard.techniques().filter(|technique| !technique.needs_cages())
}

/// Removes givens while the techniques up to this one still solve the puzzle. The attempt fails if
/// the easier ones solve it too.
pub(super) fn by_digging(technique: Technique, stream: &mut Stream) -> Option<Puzzle> {
    let solution = fill(&Geometry::classic(), stream);
    let givens = dig(technique, solution.clone(), stream);
    (!stuck_before(technique, &givens).is_solved()).then_some(Puzzle { givens, solution })
}

/// The pairs of cells that a half turn swaps.
pub(super) fn shuffled_pairs(stream: &mut Stream) -> Vec<[Cell; 2]> {
    let mut pairs: Vec<_> = (0..=40).map(|index| [index, 80 - index].map(Cell::at)).collect();
    stream.shuffle(&mut pairs);
    pairs
}

pub(super) fn dig(technique: Technique, givens: Grid, stream: &mut Stream) -> Grid {
    dig_out(technique, givens, shuffled_pairs(stream))
}

/// Removes each group of cells in turn, if the techniques up to this one finish the rest.
pub(in crate::generate) fn dig_out<const N: usize>(
    technique: Technique,
    givens: Grid,
    groups: Vec<[Cell; N]>,
) -> Grid {
    groups.into_iter().fold(givens, |givens, group| {
        let mut fewer = givens.clone();
        group.iter().for_each(|&cell| fewer.set(cell, None));
        if finishes(technique, &fewer) { fewer } else { givens }
    })
}

pub(super) fn finishes(technique: Technique, givens: &Grid) -> bool {
    let mut position = Position::unchecked(givens);
    sweep(&mut position, |other| other <= technique.min(Technique::NakedSingle));
    // The count is only a shortcut: it rejects most failures before the costly techniques run.
    if technique > Technique::NakedSingle
        && !position.is_solved()
        && position.count_solutions(2) == 1
    {
        sweep(&mut position, |other| other <= technique);
    }
    position.is_solved()
}

pub(super) fn stuck_before(technique: Technique, givens: &Grid) -> Position {
    let mut position = Position::unchecked(givens);
    sweep(&mut position, |other| other < technique);
    position
}

/// Applies the allowed techniques, which are the first of the table, until none has a step.
pub(super) fn sweep(position: &mut Position, allows: impl Fn(Technique) -> bool) {
    let has_all_singles = allows(Technique::NakedSingle);
    let techniques = classic_techniques()
        .take_while(|&technique| allows(technique))
        .filter(|&technique| !has_all_singles || technique > Technique::NakedSingle);
    loop {
        while has_all_singles && with_board!(&mut position.board, board => board.fill_singles()) {}
        let open = techniques.clone().take_while(|_| !position.is_solved());
        let mut found = open.map(|technique| position.graded_steps(technique));
        let Some(steps) = found.find(|steps| !steps.is_empty()) else { return };
        steps.iter().for_each(|step| position.apply(step));
    }
}
