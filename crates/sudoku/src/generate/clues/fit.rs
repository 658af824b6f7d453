//! A random solution for clues that are already drawn. The solver is no use here, as the order of
//! its solutions may change.

use crate::model::{Cell, Digit, Geometry, Grid, Mark, Position, with_board};
use crate::random::Stream;

/// A drawing is given up after this many wrong choices.
const MOST_FAILURES: u32 = 8;

pub(super) fn solution(geometry: &Geometry, stream: &mut Stream) -> Option<Grid> {
    let mut on_clues: Vec<Cell> =
        geometry.constraints().iter().flat_map(|each| each.cells.clone()).collect();
    on_clues.sort_unstable();
    fill(Position::unchecked(&Grid::empty(geometry)), &on_clues, &mut 0, stream)
}

fn fill(
    mut position: Position,
    on_clues: &[Cell],
    failures: &mut u32,
    stream: &mut Stream,
) -> Option<Grid> {
    loop {
        with_board!(&mut position.board, board => while board.fill_singles() {});
        if !position.fit_each_clue() {
            break;
        }
    }
    if with_board!(&position.board, board => board.is_broken()) || !position.can_meet_each_clue() {
        *failures += 1;
        return None;
    }
    // The cells of clues go first, as they are where a choice goes wrong.
    let open = position.geometry().cells().filter(|&cell| position.is_open(cell));
    let urgency =
        |&cell: &Cell| (on_clues.binary_search(&cell).is_err(), position.candidates(cell).len());
    let Some(cell) = open.min_by_key(urgency) else { return Some(position.grid()) };
    let mut digits: Vec<Digit> = position.candidates(cell).iter().collect();
    stream.shuffle(&mut digits);
    digits.into_iter().find_map(|digit| {
        let mut next = (*failures < MOST_FAILURES).then(|| position.clone())?;
        with_board!(&mut next.board, board => board.place(Mark { cell, digit }));
        fill(next, on_clues, failures, stream)
    })
}
