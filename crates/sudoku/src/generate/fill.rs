//! Filling an empty grid at random, which gives a puzzle its solution. What this draws from the
//! stream, and in which order, is frozen.

use super::shapes;
use crate::model::{
    Board, Digit, Digits, Geometry, Grid, MAX_SIZE, Mark, Position, Variant, with_board,
};
use crate::random::Stream;

/// A variant's attempt is given up after this many wrong choices while its grid is filled.
const MOST_FILL_FAILURES: u32 = 50;

/// A solution, with its regions or cages, unless this attempt is given up.
pub(super) fn filled(variant: Variant, stream: &mut Stream) -> Option<Grid> {
    let mut layout = variant.layout();
    let geometry = match variant {
        Variant::Classic => return Some(fill(&Geometry::classic(), stream)),
        Variant::Killer => {
            let plain = fill(&Geometry::classic(), stream);
            layout.cages = shapes::cages(&plain, stream)?;
            return Some(moved(&plain, &Geometry::new(layout).ok()?));
        }
        Variant::Jigsaw => {
            layout.regions = shapes::regions(stream);
            Geometry::new(layout).ok()?
        }
        Variant::Four
        | Variant::Six
        | Variant::Sixteen
        | Variant::X
        | Variant::Windoku
        | Variant::AntiKnight => variant.geometry()?,
        // These are for `clues`.
        Variant::Thermo
        | Variant::Arrow
        | Variant::Kropki
        | Variant::Xv
        | Variant::Sandwich
        | Variant::Whispers
        | Variant::Renban => return None,
    };
    let mut position = Position::unchecked(&Grid::empty(&geometry));
    let mut failures = 0;
    with_board!(&mut position.board, board => *board = fill_with_singles(board.clone(), &mut failures, stream)?);
    Some(position.grid())
}

/// The same digits under other rules.
pub(super) fn moved(grid: &Grid, geometry: &Geometry) -> Grid {
    let mut moved = Grid::empty(geometry);
    grid.marks().for_each(|mark| moved.set(mark.cell, Some(mark.digit)));
    moved
}

/// [`fill_from`] for rules that leave less room: it follows the singles after each choice.
fn fill_with_singles<const W: usize>(
    mut board: Board<W>,
    failures: &mut u32,
    stream: &mut Stream,
) -> Option<Board<W>> {
    while board.fill_singles() {}
    if board.is_broken() {
        *failures += 1;
        return None;
    }
    let Some(cell) = board.cell_with_fewest_candidates() else { return Some(board) };
    shuffled(board.digits_at(cell), stream).find_map(|digit| {
        let mut next = (*failures < MOST_FILL_FAILURES).then(|| board.clone())?;
        next.place(Mark { cell, digit });
        fill_with_singles(next, failures, stream)
    })
}

pub(super) fn fill(geometry: &Geometry, stream: &mut Stream) -> Grid {
    let mut grid = Grid::empty(geometry);
    with_board!(geometry.empty_board(), board => fill_from(board.clone(), &mut grid, stream));
    grid
}

/// Backtracks on the first cell with the fewest candidates, trying them in random order. A cell
/// with one draws nothing from the stream, so all of those are filled at once.
fn fill_from<const W: usize>(mut board: Board<W>, grid: &mut Grid, stream: &mut Stream) -> bool {
    while board.fill_naked_singles() {}
    let Some(cell) = board.cell_with_fewest_candidates() else {
        for (digit, &cells) in board.digits().zip(board.live()) {
            cells.for_each(|cell| grid.set(cell, Some(digit)));
        }
        return true;
    };
    shuffled(board.digits_at(cell), stream).any(|digit| {
        let mut next = board.clone();
        next.place(Mark { cell, digit });
        fill_from(next, grid, stream)
    })
}

fn shuffled(digits: Digits, stream: &mut Stream) -> impl Iterator<Item = Digit> + use<> {
    let (mut list, mut count) = ([Digit::at(0); MAX_SIZE], 0);
    for digit in digits.iter() {
        (list[count], count) = (digit, count + 1);
    }
    stream.shuffle(&mut list[..count]);
    list.into_iter().take(count)
}
