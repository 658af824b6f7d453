//! The hill climb that finds the puzzles of `seeds.txt`.
//!
//! Large patterns are common in grids with few givens and many solutions. The climb starts from
//! such a grid and changes its givens, always keeping the technique needed, until the technique
//! solves it.

use super::search::{dig, shuffled_pairs, stuck_before, sweep};
use crate::generate::fill::fill;
use crate::model::{Cell, Geometry, Grid, Position};
use crate::random::Stream;
use crate::solve::Puzzle;
use crate::step::Technique;

/// How many pairs of givens a start has.
const SPARSE_PAIRS: usize = 11;
/// How many changes are tried from one start.
const CHANGES: usize = 6000;
/// A change that worsens [`share_left`] by less than this may still be kept, to escape local
/// optima.
const SLACK: u32 = 40;
/// Without this floor the search settles on nearly full grids, where the pattern leads nowhere.
const FEWEST_CANDIDATES: usize = 110;

pub(super) fn by_climbing(technique: Technique, stream: &mut Stream) -> Option<Puzzle> {
    let solution = fill(&Geometry::classic(), stream);
    let (mut givens, mut left) = (0..100).find_map(|_| {
        let start = sparse_start(technique, &solution, stream)?;
        share_left(technique, &start).map(|left| (start, left))
    })?;
    for _ in 0..CHANGES {
        if left == 0 {
            return Puzzle::new(dig(technique, givens, stream)).ok();
        }
        let Some(next) = changed(&givens, stream) else { continue };
        let bound = left + stream.below(SLACK) as usize;
        if let Some(next_left) = share_left(technique, &next).filter(|&left| left <= bound) {
            (givens, left) = (next, next_left);
        }
    }
    None
}

fn sparse_start(technique: Technique, solution: &Grid, stream: &mut Stream) -> Option<Grid> {
    let geometry = solution.geometry();
    let mut pairs = shuffled_pairs(stream);
    // Unless a house is nearly empty, or a digit all but absent, an easier technique does the work.
    match technique {
        Technique::HiddenQuad | Technique::NakedQuad => {
            let house = geometry.cells_in(stream.choose(&geometry.zones().collect::<Vec<_>>())?);
            pairs.retain(|pair| !pair.iter().any(|cell| house.contains(cell)));
        }
        Technique::Jellyfish => {
            pairs.retain(|pair| pair.iter().all(|&cell| solution.get(cell) != geometry.digit(1)));
        }
        _ => {}
    }
    let count = SPARSE_PAIRS + stream.below(5) as usize;
    let mut givens = Grid::empty(geometry);
    pairs.iter().take(count).flatten().for_each(|&cell| givens.set(cell, solution.get(cell)));
    Some(givens)
}

/// The thousandths of the candidates that the technique leaves, if it applies where the easier ones
/// are stuck.
fn share_left(technique: Technique, givens: &Grid) -> Option<usize> {
    let count = |position: &Position| -> usize {
        givens.geometry().cells().map(|cell| position.candidates(cell).len()).sum()
    };
    let mut position = stuck_before(technique, givens);
    let before = count(&position);
    if before < FEWEST_CANDIDATES || position.graded_steps(technique).is_empty() {
        return None;
    }
    sweep(&mut position, |other| other <= technique);
    Some((1000 * count(&position)).div_ceil(before))
}

/// The givens with up to two pairs emptied and one pair filled anew, if they have a solution.
fn changed(givens: &Grid, stream: &mut Stream) -> Option<Grid> {
    let (mut next, pairs) = (givens.clone(), shuffled_pairs(stream));
    let filled = pairs.iter().filter(|pair| givens.get(pair[0]).is_some());
    let emptied = filled.take(stream.below(3) as usize);
    emptied.flatten().for_each(|&cell| next.set(cell, None));
    let open: Vec<[Cell; 2]> =
        pairs.into_iter().filter(|pair| next.get(pair[0]).is_none()).collect();
    for cell in stream.choose(&open)? {
        let mut digits: Vec<_> = Position::unchecked(&next).live_digits(cell).iter().collect();
        stream.shuffle(&mut digits);
        digits.into_iter().find(|&digit| {
            next.set(cell, Some(digit));
            Position::unchecked(&next).count_solutions(1) == 1
        })?;
    }
    Some(next)
}
