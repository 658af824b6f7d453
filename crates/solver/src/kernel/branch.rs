//! Where to guess when a lane has stalled.

use super::grids::{Grids, but_lowest, neighbours};
use super::node::Node;
use crate::lanes::Lanes;

/// A score has the cell's index in its low bits, a count of pairs from this bit up, and a flag above.
const PAIR: u16 = 1 << 7;
const FAR_REACHING: u16 = 1 << 12;

/// In each lane, the score of the best two-candidate cell, or zero if there is none.
///
/// Best is a cell whose two digits both have places outside its box, in its row and in its column:
/// either answer then reaches a band and a stack. That alone spares hard puzzles two guesses in five.
/// Among equals it is the one that shares most houses with other such pairs.
#[inline(always)]
pub(super) fn best_pairs<V: Lanes>(grids: &Grids<V>, pairs: &mut [V; 81]) -> V {
    let none = V::splat(0);
    let (mut rows, mut columns, mut boxes) = ([none; 9], [none; 9], [[none; 3]; 3]);
    for line in 0..9 {
        rows[line] = V::splat(9 * line as u16);
        columns[line] = V::splat(line as u16);
    }
    for row in 0..9 {
        for stack in 0..3 {
            let mut triad = none;
            for column in 3 * stack..3 * stack + 3 {
                let pair = if_pair(grids.cells[9 * row + column]);
                pairs[9 * row + column] = pair;
                triad = triad.plus(pair);
                columns[column] = columns[column].plus(pair);
            }
            rows[row] = rows[row].plus(triad);
            boxes[row / 3][stack] = boxes[row / 3][stack].plus(triad);
        }
    }
    let mut best = none;
    for band in 0..3 {
        for stack in 0..3 {
            let [left, right] = neighbours(&grids.bands[band], stack);
            let [above, below] = neighbours(&grids.stacks[stack], band);
            for row in 0..3 {
                let near = rows[3 * band + row].plus(boxes[band][stack]);
                for column in 0..3 {
                    let cell = 27 * band + 9 * row + 3 * stack + column;
                    let reach = left[row].or(right[row]).and(above[column].or(below[column]));
                    let count = near.plus(columns[3 * stack + column]);
                    best = best.max(score(grids.cells[cell], pairs[cell], reach, count));
                }
            }
        }
    }
    best
}

/// What a cell adds to a count of pairs.
#[inline(always)]
pub(super) fn if_pair<V: Lanes>(digits: V) -> V {
    let (extra, none) = (but_lowest(digits), V::splat(0));
    but_lowest(extra).if_zero(extra.if_zero(none, V::splat(PAIR)), none)
}

/// `reach` is the digits that both of the cell's lines have in other boxes, and `count` has the
/// cell's index and the pairs in its houses.
#[inline(always)]
pub(super) fn score<V: Lanes>(digits: V, pair: V, reach: V, count: V) -> V {
    let none = V::splat(0);
    pair.if_zero(none, count.or(digits.without(reach).if_zero(V::splat(FAR_REACHING), none)))
}

/// The cell of a score.
#[inline(always)]
pub(super) fn cell_of(score: u16) -> usize {
    usize::from(score % PAIR)
}

/// A cell and one of its digits, as a set, given the lane's score from [`best_pairs`]. Nothing if
/// every cell is filled.
#[inline(always)]
pub(super) fn guess(node: &Node, score: u16) -> Option<(usize, u16)> {
    if score == 0 {
        return scarcest_digit(node);
    }
    let cell = cell_of(score);
    Some((cell, node[cell] & node[cell].wrapping_neg()))
}

/// A place of the digit with the fewest places in some house. Guessing by cell instead can take
/// minutes to refute a sparse grid.
pub(super) fn scarcest_digit(cells: &Node) -> Option<(usize, u16)> {
    let (mut fewest, mut best) = (usize::MAX, None);
    for house in &HOUSES {
        // `more_than[n]` is the digits with more than n places.
        let mut more_than = [0; 10];
        for &cell in house {
            let mut carry = cells[usize::from(cell)];
            for digits in &mut more_than {
                (*digits, carry) = (*digits | carry, *digits & carry);
            }
        }
        let exactly = |places: usize| more_than[places - 1] & !more_than[places];
        let Some(places) = (2..fewest.min(10)).find(|&places| exactly(places) != 0) else {
            continue;
        };
        let digit = exactly(places) & exactly(places).wrapping_neg();
        let holds_it = |&cell: &usize| cells[cell] & digit != 0 && cells[cell] != digit;
        if let Some(cell) = house.iter().map(|&cell| usize::from(cell)).find(holds_it) {
            (fewest, best) = (places, Some((cell, digit)));
        }
        if fewest == 2 {
            break;
        }
    }
    best
}

static HOUSES: [[u8; 9]; 27] = {
    let (mut houses, mut cell) = ([[0; 9]; 27], 0);
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        houses[row][column] = cell as u8;
        houses[9 + row / 3 * 3 + column / 3][row % 3 * 3 + column % 3] = cell as u8;
        houses[18 + column][row] = cell as u8;
        cell += 1;
    }
    houses
};
