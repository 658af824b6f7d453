//! The ways to place one digit in all the houses that still need it. Each is a *template*.

use crate::model::{Board, Cell, Cells, Digit};

/// The most choices that one question tries. Past that, the answer is "it may fit", from which
/// nothing is ever concluded.
const BUDGET: usize = 5000;

/// `needs` are sets of cells that must each get the digit. `peers` gives the cells that lose it
/// once a cell has it.
pub(super) struct Placings<const W: usize, Peers> {
    pub(super) needs: Vec<Cells<W>>,
    pub(super) peers: Peers,
}

/// The placings of one digit under all the zones of the board.
pub(super) fn of<const W: usize>(
    board: &Board<W>,
    digit: Digit,
) -> Placings<W, impl Fn(Cell) -> Cells<W>> {
    let places = board.houses().iter().map(|&(_, cells)| cells & board.places(digit));
    let needs = places.filter(|places| !places.is_empty()).collect();
    Placings { needs, peers: |cell| board.peers(cell) }
}

impl<const W: usize, Peers: Fn(Cell) -> Cells<W>> Placings<W, Peers> {
    /// A placing within `free` that holds `cell`, or a part of one if the budget ran out.
    pub(super) fn with(&self, free: Cells<W>, cell: Cell) -> Option<Cells<W>> {
        self.complete(free - (self.peers)(cell), Cells::of(cell), &mut { BUDGET })
    }

    /// The same for a placing that does not hold `cell`.
    pub(super) fn without(&self, free: Cells<W>, cell: Cell) -> Option<Cells<W>> {
        self.complete(free - Cells::of(cell), Cells::NONE, &mut { BUDGET })
    }

    /// The cells of `free` that no placing within it holds.
    pub(super) fn impossible_cells(&self, free: Cells<W>) -> Cells<W> {
        let mut unproved = free;
        for cell in free {
            if unproved.contains(cell) {
                unproved = unproved - self.with(free, cell).unwrap_or(Cells::NONE);
            }
        }
        unproved
    }

    fn complete(&self, free: Cells<W>, chosen: Cells<W>, budget: &mut usize) -> Option<Cells<W>> {
        let (mut fewest, mut count) = (Cells::NONE, usize::MAX);
        for &need in self.needs.iter().filter(|&&need| (need & chosen).is_empty()) {
            let own = (need & free).take(count).count();
            if own < count {
                (fewest, count) = (need & free, own);
            }
            if count <= 1 {
                break;
            }
        }
        if count == usize::MAX || *budget == 0 {
            return Some(chosen);
        }
        *budget -= 1;
        fewest.find_map(|cell| {
            self.complete(free - (self.peers)(cell), chosen | Cells::of(cell), budget)
        })
    }
}
