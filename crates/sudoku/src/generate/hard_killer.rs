//! The givens of a hard killer. What this draws from the stream, and in which order, is frozen.
//!
//! Cages leave little for the hard techniques to do, so digging seldom ends at that level. Adding
//! givens goes on from where the last try got stuck, which makes each try cheap.

use super::dig::{opposite_pairs, sweep_until};
use crate::model::{Cell, Grid, Mark, Position, with_board};
use crate::random::Stream;
use crate::step::Level;

/// The more givens there are, the likelier the medium level is to finish.
const MOST_PAIRS: usize = 3;

/// Tries the pairs of cells a few at a time, if the hard level gets further than the medium one on
/// the bare cages. Few other cages ever need it.
#[inline(never)]
pub(super) fn givens(solution: &Grid, stream: &mut Stream) -> Option<Grid> {
    givens_among(solution, || opposite_pairs(solution.geometry().cells().len(), stream))
}

/// The same for any groups of cells in place of the pairs.
pub(super) fn givens_among<const N: usize>(
    solution: &Grid,
    pairs: impl FnOnce() -> Vec<[Cell; N]>,
) -> Option<Grid> {
    let mut stuck = Position::unchecked(&Grid::empty(solution.geometry()));
    (!finishes(&mut stuck, Level::Medium)).then_some(())?;
    stuck.easiest_basic_of(Level::Hard.techniques().filter(|each| each.level() == Level::Hard))?;
    pairs().chunks(MOST_PAIRS).find_map(|pairs| add(solution, stuck.clone(), pairs))
}

fn finishes(position: &mut Position, level: Level) -> bool {
    sweep_until(position, level, Position::is_solved)
}

/// Adds each pair that leaves the medium level stuck, until the hard level is not.
fn add<const N: usize>(solution: &Grid, mut stuck: Position, pairs: &[[Cell; N]]) -> Option<Grid> {
    let mut givens = Grid::empty(solution.geometry());
    for &pair in pairs {
        let mut next = stuck.clone();
        for cell in pair {
            let mark = Mark { cell, digit: solution.get(cell)? };
            if next.is_open(cell) {
                with_board!(&mut next.board, board => board.place(mark));
            }
        }
        if !next.has_same_marks(&stuck) && !finishes(&mut next, Level::Medium) {
            pair.iter().for_each(|&cell| givens.set(cell, solution.get(cell)));
            stuck = next.clone();
            if finishes(&mut next, Level::Hard) {
                return Some(givens);
            }
        }
    }
    None
}
