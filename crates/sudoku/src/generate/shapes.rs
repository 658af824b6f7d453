//! The regions and cages of numbered puzzles: connected, compact, and the same after a half turn.
//! What this draws from the stream, and in which order, is frozen.

use crate::model::{Cage, Cell, Digit, Grid};
use crate::random::Stream;

const SIZE: usize = 9;
const CELLS: usize = SIZE * SIZE;
const CENTRE: usize = CELLS / 2;

const SWAPS: usize = 40;
/// A box has a perimeter of 12, and a strip one cell wide has 20.
const PERIMETERS: std::ops::RangeInclusive<usize> = 14..=18;
const CAGE_SIZES: [usize; 9] = [2, 2, 2, 3, 3, 3, 3, 4, 4];
const LARGEST_CAGE: usize = 5;

fn opposite(cell: usize) -> usize {
    CELLS - 1 - cell
}

fn neighbours(cell: usize) -> impl Iterator<Item = usize> {
    let (row, column) = (cell / SIZE, cell % SIZE);
    let sides = [(row > 0, -9), (column > 0, -1), (column < SIZE - 1, 1), (row < SIZE - 1, 9)];
    sides
        .into_iter()
        .filter(|&(is_inside, _)| is_inside)
        .map(move |(_, by)| cell.wrapping_add_signed(by))
}

/// A digit for each cell that names its region. Neighbouring boxes swap cells until none is a box.
#[inline(never)]
pub(crate) fn regions(stream: &mut Stream) -> String {
    let mut owners: [usize; CELLS] = std::array::from_fn(|cell| cell / 27 * 3 + cell % SIZE / 3);
    let mut swaps = 0;
    while swaps < SWAPS || (0..SIZE).any(|region| perimeter(&owners, region) < *PERIMETERS.start())
    {
        let touches = |cell: usize, region| neighbours(cell).any(|next| owners[next] == region);
        let first = stream.below(CELLS as u32) as usize;
        let partners: Vec<usize> = (0..CELLS)
            .filter(|&cell| {
                owners[cell] != owners[first]
                    && touches(cell, owners[first])
                    && touches(first, owners[cell])
            })
            .collect();
        let Some(second) = stream.choose(&partners) else { continue };
        let mut next = owners;
        next.swap(first, second);
        next.swap(opposite(first), opposite(second));
        let is_symmetric = (0..CELLS).all(|cell| next[cell] + next[opposite(cell)] == SIZE - 1);
        let is_compact =
            |region| perimeter(&next, region) <= *PERIMETERS.end() && is_connected(&next, region);
        if is_symmetric && is_compact(owners[first]) && is_compact(owners[second]) {
            (owners, swaps) = (next, swaps + 1);
        }
    }
    owners.iter().map(|&region| char::from(b'0' + region as u8)).collect()
}

fn perimeter(owners: &[usize; CELLS], region: usize) -> usize {
    let inner_sides = |cell| neighbours(cell).filter(|&next| owners[next] == region).count();
    (0..CELLS).filter(|&cell| owners[cell] == region).map(|cell| 4 - inner_sides(cell)).sum()
}

fn is_connected(owners: &[usize; CELLS], region: usize) -> bool {
    let mut reached: Vec<usize> =
        (0..CELLS).find(|&cell| owners[cell] == region).into_iter().collect();
    for index in 0..SIZE {
        let Some(&cell) = reached.get(index) else { return false };
        for next in neighbours(cell).filter(|&next| owners[next] == region) {
            reached.extend((!reached.contains(&next)).then_some(next));
        }
    }
    true
}

/// Cages of two to five cells over the whole solution, in reading order, unless a cell is left
/// alone.
#[inline(never)]
pub(crate) fn cages(solution: &Grid, stream: &mut Stream) -> Option<Vec<Cage>> {
    let mut cover = Cover { solution, owners: [None; CELLS], cages: Vec::new() };
    // The centre's cage is its own opposite, so it grows at both ends.
    let arm = stream.choose(&[1, SIZE])?;
    cover.open(CENTRE);
    for cell in [CENTRE - arm, CENTRE + arm] {
        cover.owners[cell] = Some(0);
        cover.cages[0].push(cell);
    }

    let mut order: Vec<usize> = (0..CENTRE).collect();
    stream.shuffle(&mut order);
    // The cell with the fewest free neighbours goes first, so that few are left alone.
    while let Some(cell) = order
        .iter()
        .copied()
        .filter(|&cell| cover.is_free(cell))
        .min_by_key(|&cell| cover.free_neighbours(cell))
    {
        let hosts: Vec<usize> = neighbours(cell)
            .filter_map(|next| cover.owners[next])
            .filter(|&cage| cage != 0 && cover.fits(cell, cage))
            .collect();
        if cover.free_neighbours(cell) == 0 {
            cover.add(cell, stream.choose(&hosts)?);
            continue;
        }
        let cage = cover.open(cell);
        cover.open(opposite(cell));
        for _ in 1..stream.choose(&CAGE_SIZES)? {
            let around = cover.cages[cage].iter().flat_map(|&cell| neighbours(cell));
            let fitting: Vec<usize> =
                around.filter(|&next| cover.is_free(next) && cover.fits(next, cage)).collect();
            stream.choose(&fitting).into_iter().for_each(|next| cover.add(next, cage));
        }
    }

    let is_first = |&cell: &usize| !cover.owners[..cell].contains(&cover.owners[cell]);
    let cage = |cell: usize| {
        let cells = cover.cages[cover.owners[cell]?].clone();
        let sum = cells.iter().filter_map(|&cell| cover.digit(cell)).map(Digit::value).sum();
        (cells.len() > 1).then_some(Cage { sum, cells })
    };
    (0..CELLS).filter(is_first).map(cage).collect()
}

struct Cover<'a> {
    solution: &'a Grid,
    owners: [Option<usize>; CELLS],
    /// The centre's cage, then each other cage followed by its opposite.
    cages: Vec<Vec<usize>>,
}

impl Cover<'_> {
    fn digit(&self, cell: usize) -> Option<Digit> {
        self.solution.get(Cell::at(cell))
    }

    fn is_free(&self, cell: usize) -> bool {
        self.owners[cell].is_none()
    }

    fn free_neighbours(&self, cell: usize) -> usize {
        neighbours(cell).filter(|&next| self.is_free(next)).count()
    }

    fn open(&mut self, cell: usize) -> usize {
        self.owners[cell] = Some(self.cages.len());
        self.cages.push(vec![cell]);
        self.cages.len() - 1
    }

    /// Whether the cell can join the cage, and its opposite the opposite cage.
    fn fits(&self, cell: usize, cage: usize) -> bool {
        let differs = |&other: &usize| {
            self.digit(cell) != self.digit(other)
                && self.digit(opposite(cell)) != self.digit(opposite(other))
        };
        self.cages[cage].len() < LARGEST_CAGE && self.cages[cage].iter().all(differs)
    }

    fn add(&mut self, cell: usize, cage: usize) {
        let twin = if cage % 2 == 1 { cage + 1 } else { cage - 1 };
        for (cell, cage) in [(cell, cage), (opposite(cell), twin)] {
            self.owners[cell] = Some(cage);
            self.cages[cage].push(cell);
        }
    }
}
