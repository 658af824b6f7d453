//! Removing givens from a solution while a level still solves the puzzle. What this draws from the
//! stream, and in which order, is frozen.

use crate::model::{Board, Cell, Cells, Grid, Mark, Position, with_board};
use crate::random::Stream;
use crate::step::{Level, Step, Technique};
use crate::techniques::Scope;

/// Removes each pair of opposite cells, in random order, if the level still finishes the puzzle.
/// The extreme level, which is for classic grids, finishes any puzzle with one solution.
pub(super) fn dig(solution: &Grid, level: Level, fewest: usize, stream: &mut Stream) -> Grid {
    let pairs = opposite_pairs(solution.geometry().cells().len(), stream);
    dig_out(solution, pairs, fewest, |position, pair| refills(position, pair, solution, level))
}

/// Removes each group of cells in turn, if `can_spare` says so of the position without it. A group
/// may name a cell twice.
pub(super) fn dig_out<const N: usize>(
    solution: &Grid,
    groups: Vec<[Cell; N]>,
    fewest: usize,
    mut can_spare: impl FnMut(Position, [Cell; N]) -> bool,
) -> Grid {
    let count = solution.geometry().cells().len();
    let unavoidable_sets =
        with_board!(solution.geometry().empty_board(), board => unavoidable_sets(board, solution));
    let (mut start, mut blanks) = (Position::unchecked(solution), Cells::NONE);
    for group in groups {
        let more_blanks = blanks | Cells::from_iter(group);
        let left = count - more_blanks.count();
        if left < fewest || unavoidable_sets.iter().any(|&set| (set - more_blanks).is_empty()) {
            continue;
        }
        let mut next = start.clone();
        with_board!(&mut next.board, board => group.iter().for_each(|&cell| board.remove_given(cell)));
        let are_naked_singles = group.iter().all(|&cell| next.candidates(cell).len() == 1);
        if are_naked_singles || can_spare(next.clone(), group) {
            (start, blanks) = (next, more_blanks);
        }
    }
    let mut givens = solution.clone();
    blanks.for_each(|cell| givens.set(cell, None));
    givens
}

/// Each cell with its opposite, in random order.
pub(super) fn opposite_pairs(count: usize, stream: &mut Stream) -> Vec<[Cell; 2]> {
    let mut pairs: Vec<[Cell; 2]> =
        (0..count.div_ceil(2)).map(|index| [index, count - 1 - index].map(Cell::at)).collect();
    stream.shuffle(&mut pairs);
    pairs
}

/// The unavoidable sets of two digits: cells in which those digits could swap, so that each set
/// needs a given. This is only a shortcut, which rejects half of the removals that would fail
/// anyway.
fn unavoidable_sets<const W: usize>(board: &Board<W>, solution: &Grid) -> Vec<Cells<4>> {
    let (cells, mut unavoidable_sets) = (solution.by_digit::<W>(), Vec::new());
    // A swap would change the sums of cages.
    let size = if solution.geometry().has_cages() { 0 } else { board.size() };
    for (first, second) in (0..size).flat_map(|first| (0..first).map(move |second| (first, second)))
    {
        let mut left = cells[first] | cells[second];
        while let Some(start) = left.next() {
            let (mut set, mut new) = (Cells::NONE, Cells::<W>::of(start));
            while let Some(cell) = new.next() {
                set = set | Cells::of(cell);
                (new, left) = (new | board.peers(cell) & left, left - board.peers(cell));
            }
            unavoidable_sets.push(set);
        }
    }
    unavoidable_sets
}

/// Whether the level's techniques fill the group in again. They solved the puzzle with the group
/// given, so they then solve it without. As they are sound, that also proves the solution unique.
pub(super) fn refills<const N: usize>(
    mut position: Position,
    group: [Cell; N],
    solution: &Grid,
    level: Level,
) -> bool {
    let is_back = |position: &Position| !group.iter().any(|&cell| position.is_open(cell));
    // Below the extreme level, the search for a second solution is only a shortcut: it rejects most
    // failures before the costly techniques run.
    sweep_until(&mut position, Level::Easy, is_back)
        || level > Level::Easy
            && !has_second_solution(position.clone(), group, solution)
            && (level == Level::Extreme || sweep_until(&mut position, level, is_back))
}

/// Whether a classic grid has a second solution. It had none with the group given, so a second one
/// differs there. This uses the scalar `solutions`, which beats the SIMD solver on so small a
/// search.
fn has_second_solution<const N: usize>(
    mut position: Position,
    group: [Cell; N],
    solution: &Grid,
) -> bool {
    let marks =
        group.into_iter().filter_map(|cell| Some(Mark { cell, digit: solution.get(cell)? }));
    for mark in marks {
        if position.is_open(mark.cell) {
            let mut other = position.clone();
            other.rule_out(mark);
            let Some(other) = other.for_fast_solver() else { return false };
            if other.solutions().next().is_some() {
                return true;
            }
            with_board!(&mut position.board, board => board.place(mark));
        }
    }
    false
}

/// Applies all instances of the easiest technique at a time, until `goal` holds or none does.
pub(super) fn sweep_until(
    position: &mut Position,
    level: Level,
    goal: impl Fn(&Position) -> bool,
) -> bool {
    let harder = || level.techniques().filter(|technique| *technique > Technique::NakedSingle);
    let steps_of = |position: &Position, each| position.basic_steps(each, Scope::Easiest);
    sweep(position, goal, |position| apply_easiest(position, harder(), steps_of))
}

/// Fills in singles, and tries `advance` where there are none, until `goal` holds or that fails too.
pub(super) fn sweep(
    position: &mut Position,
    goal: impl Fn(&Position) -> bool,
    advance: impl Fn(&mut Position) -> bool,
) -> bool {
    while !goal(position) {
        if !with_board!(&mut position.board, board => board.fill_singles()) && !advance(position) {
            return false;
        }
    }
    true
}

/// Applies all steps of the first technique that has any, and says whether one had.
pub(super) fn apply_easiest(
    position: &mut Position,
    techniques: impl Iterator<Item = Technique>,
    steps_of: impl Fn(&Position, Technique) -> Vec<Step>,
) -> bool {
    let found = techniques.map(|each| steps_of(position, each)).find(|steps| !steps.is_empty());
    found.iter().flatten().for_each(|step| position.apply(step));
    found.is_some()
}
