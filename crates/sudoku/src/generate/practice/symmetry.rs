//! An isomorphic puzzle: lines permuted and digits relabelled. It needs the same techniques.

use crate::model::{Cell, Digit, Grid};
use crate::random::Stream;
use crate::solve::Puzzle;

/// The number of permutations of nine digits.
const PERMUTATIONS: u64 = 362_880;
/// It shares no factor with [`PERMUTATIONS`], so its multiples visit every permutation, far apart.
const STRIDE: u64 = 224_267;

/// A variation that keeps half-turn symmetry. `round` picks the first row of its solution, so no
/// two rounds give the same puzzle.
pub(super) fn vary(seed: &Puzzle, round: u32, stream: &mut Stream) -> Puzzle {
    let (rows, columns, is_flipped) = (lines(stream), lines(stream), stream.below(2) == 1);
    let source = |cell: Cell| {
        let (row, column) = (rows[cell.index() / 9], columns[cell.index() % 9]);
        Cell::at(if is_flipped { column * 9 + row } else { row * 9 + column })
    };

    let mut rank = (u64::from(round) + 1) * STRIDE % PERMUTATIONS;
    let mut unused: Vec<Digit> = seed.givens.geometry().digits().collect();
    let mut names = [None; 9];
    for digit in (0..9).filter_map(|index| seed.solution.get(source(Cell::at(index)))) {
        let choices = unused.len() as u64;
        names[digit.index()] = Some(unused.remove((rank % choices) as usize));
        rank /= choices;
    }

    let varied = |grid: &Grid| {
        let mut varied = grid.clone();
        for cell in grid.geometry().cells() {
            varied.set(cell, grid.get(source(cell)).and_then(|digit| names[digit.index()]));
        }
        varied
    };
    Puzzle { givens: varied(&seed.givens), solution: varied(&seed.solution) }
}

/// An order of the nine rows or columns that keeps boxes whole and opposite lines opposite.
fn lines(stream: &mut Stream) -> [usize; 9] {
    let mut outer = if stream.below(2) == 0 { [0, 1, 2] } else { [6, 7, 8] };
    stream.shuffle(&mut outer);
    let ([a, b, c], inner) = (outer, if stream.below(2) == 0 { 3 } else { 5 });
    [a, b, c, inner, 4, 8 - inner, 8 - c, 8 - b, 8 - a]
}
