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
    let (rectangles, mut blanks) = (rectangles(&answers), 0);
    for pair in opposite_pairs(81, stream) {
        let more_blanks = blanks | 1 << pair[0].index() | 1 << pair[1].index();
        if rectangles.iter().any(|corners| corners & !more_blanks == 0) {
            continue;
        }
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
            (stuck, blanks) = (left, more_blanks);
            pair.iter().for_each(|&cell| givens.set(cell, None));
        } else {
            pair.iter().for_each(|cell| start[cell.index()] = answers[cell.index()]);
        }
    }
    (givens, (level > Level::Medium).then(|| position_of(&stuck.unwrap_or(answers))))
}

/// The sets of four cells, as bits, in which two digits could swap. Each needs a given, which
/// rejects many removals without a search. These are the smallest of `dig`'s unavoidable sets, and
/// far cheaper to list.
fn rectangles(answers: &Sets) -> Vec<u128> {
    let mut rectangles = Vec::new();
    for [along, across] in [[1, 9], [9, 1]] {
        // Two lines of one band or stack.
        for (line, next) in (0..9).map(|line| (line, line / 3 * 3 + (line + 1) % 3)) {
            let cells = |place: usize| [line, next].map(|line| across * line + along * place);
            let digits: [u16; 9] =
                std::array::from_fn(|place| answers[cells(place)[0]] | answers[cells(place)[1]]);
            for first in 0..9 {
                for second in (0..first).filter(|&second| digits[second] == digits[first]) {
                    let corners = [cells(first), cells(second)];
                    rectangles.push(corners.as_flattened().iter().map(|&cell| 1 << cell).sum());
                }
            }
        }
    }
    rectangles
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
