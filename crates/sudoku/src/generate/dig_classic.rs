//! [`dig`](super::dig::dig) for a classic grid from the medium level up, where the solver has vectors.
//! It removes the same givens, as singles and intersections are of the medium level, and those
//! decide nearly every removal.

use hanbeon_solver::Spread;

use super::dig::{opposite_pairs, sweep_until};
use crate::model::{Cell, Grid, Position, with_board};
use crate::random::Stream;
use crate::step::Level;

/// The digits of each cell, as bits.
type Sets = [u16; 81];

const ANY_DIGIT: u16 = 0x1ff;

/// The solver to dig with, if this way suits.
#[inline]
pub(super) fn solver_for(solution: &Grid, level: Level) -> Option<Spread> {
    Spread::available().filter(|_| solution.geometry().is_classic() && level > Level::Easy)
}

/// The givens; and above the medium level, the position that singles and intersections lead to.
pub(super) fn dig(
    solver: Spread,
    solution: &Grid,
    level: Level,
    stream: &mut Stream,
) -> (Grid, Option<Position>) {
    let mut answers = [0; 81];
    solution.marks().for_each(|mark| answers[mark.cell.index()] = 1 << mark.digit.index());
    let position_of = |sets: &Sets| {
        let mut position = Position::unchecked(&Grid::empty(solution.geometry()));
        with_board!(&mut position.board, board => board.set_candidates(sets));
        position
    };
    let (mut givens, mut start, mut stuck) = (solution.clone(), answers, None);
    for pair in opposite_pairs(81, stream) {
        pair.iter().for_each(|cell| start[cell.index()] = ANY_DIGIT);
        let left = solver.stuck_at(&start);
        let is_back = |position: &Position| !pair.iter().any(|&cell| position.is_open(cell));
        let refills = |left: &Sets| {
            pair.iter().all(|cell| left[cell.index()].is_power_of_two())
                || !has_second_solution(solver, *left, pair, &answers)
                    && (level == Level::Extreme
                        || sweep_until(&mut position_of(left), level, is_back))
        };
        if left.as_ref().is_none_or(refills) {
            stuck = left;
            pair.iter().for_each(|&cell| givens.set(cell, None));
        } else {
            pair.iter().for_each(|cell| start[cell.index()] = answers[cell.index()]);
        }
    }
    (givens, (level > Level::Medium).then(|| position_of(&stuck.unwrap_or(answers))))
}

/// There was none with the pair given, so a second solution differs there.
fn has_second_solution(solver: Spread, mut left: Sets, pair: [Cell; 2], answers: &Sets) -> bool {
    pair.iter().map(|cell| cell.index()).any(|cell| {
        left[cell] &= !answers[cell];
        let has_one = left[cell] != 0 && solver.has_solution(&left);
        left[cell] = answers[cell];
        has_one
    })
}
