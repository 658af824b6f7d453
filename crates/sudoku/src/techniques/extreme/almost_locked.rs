//! Almost locked sets: cells of one zone with one candidate more than there are cells.

use crate::model::{Board, Cells, Digits, Zone};

/// The most sets that one search uses, smallest first. No 9x9 position comes near it.
const MOST_SETS: usize = 3000;

/// A [`CellSet`](crate::patterns::CellSet) as the searches keep it.
#[derive(Clone, Copy)]
pub(super) struct Subset<const W: usize> {
    pub(super) cells: Cells<W>,
    pub(super) size: usize,
    pub(super) digits: Digits,
}

impl<const W: usize> Subset<W> {
    pub(super) fn is_almost_locked(&self) -> bool {
        self.digits.len() == self.size + 1
    }
}

/// The most cells in a set. Beyond 9x9 a zone has too many subsets to try them all.
pub(super) fn most_cells<const W: usize>(board: &Board<W>) -> usize {
    if board.size() <= 9 { board.size() - 1 } else { 4 }
}

/// The subsets of `cells` with 1 to `most` cells, and no more than `most_digits` digits.
pub(super) fn subsets<const W: usize>(
    board: &Board<W>,
    cells: Cells<W>,
    most: usize,
    most_digits: usize,
) -> Vec<Subset<W>> {
    let mut found = vec![Subset { cells: Cells::NONE, size: 0, digits: Digits::default() }];
    for cell in cells & board.open() {
        let own = board.digits_at(cell);
        for index in 0..found.len() {
            let Subset { cells, size, digits } = found[index];
            let digits = digits.union(own);
            if size < most && digits.len() <= most_digits {
                found.push(Subset { cells: cells | Cells::of(cell), size: size + 1, digits });
            }
        }
    }
    found.swap_remove(0);
    found
}

/// The almost locked sets of two or more cells, each once, smallest first.
pub(super) fn all<const W: usize>(board: &Board<W>) -> Vec<(Zone, Subset<W>)> {
    let (most, mut sets) = (most_cells(board), Vec::new());
    for (index, &(zone, cells)) in board.zones().iter().enumerate() {
        let is_new = |set: &Subset<W>| {
            board.zones()[..index].iter().all(|&(_, earlier)| !(set.cells - earlier).is_empty())
        };
        let mut found = subsets(board, cells, most, most + 1);
        found.retain(|set| set.size > 1 && set.is_almost_locked() && is_new(set));
        sets.extend(found.into_iter().map(|set| (zone, set)));
    }
    sets.sort_by_key(|(_, set)| set.size);
    sets.truncate(MOST_SETS);
    sets
}
