//! The lowerings that several kinds of clue share.

use crate::model::clue::{Clue, ClueFault};
use crate::model::layout::Layout;
use crate::model::mark::Cell;
use crate::model::primitives::Primitives;

impl Clue {
    /// The cells of a checked clue. This is for Hanbeon's own crates, and promises nothing.
    #[doc(hidden)]
    pub fn path(&self) -> Vec<Cell> {
        self.cells.iter().copied().map(Cell::at).collect()
    }

    /// The cells beside this clue's own that have no clue of its kind. This is for Hanbeon's own
    /// crates, and promises nothing.
    #[doc(hidden)]
    pub fn unlike_neighbours(&self, layout: &Layout) -> Vec<Cell> {
        let (size, own) = (layout.size, self.cells[0]);
        let is_beside = |cell: usize| {
            (cell / size).abs_diff(own / size) + (cell % size).abs_diff(own % size) == 1
        };
        let is_alike = |cell| {
            layout.clues.iter().any(|other| other.kind == self.kind && other.cells == [cell])
        };
        (0..size * size).filter(|&cell| is_beside(cell) && !is_alike(cell)).map(Cell::at).collect()
    }

    pub(super) fn check_digits(&self, size: usize, most: usize) -> Result<(), ClueFault> {
        ClueFault::unless_as_long("digits", self.digits.len(), [1, most])?;
        self.digits
            .iter()
            .try_for_each(|&digit| ClueFault::unless_among("digits", digit, [1, size]))
    }
}

impl Primitives {
    /// Makes the clue a zone, and returns its cells in reading order, each once.
    pub(super) fn all_differ(&mut self, clue: &Clue) -> Result<Vec<Cell>, ClueFault> {
        let side = self.side();
        let cells = self.cells(&|row, column| clue.cells.contains(&(row * side + column)));
        if cells.len() > side {
            return Err(ClueFault::CellCount { found: cells.len(), least: 1, most: side });
        }
        self.distinct_in_clue(cells.clone());
        Ok(cells)
    }

    /// A pair for each cell and the next.
    pub(super) fn each_step(&mut self, cells: &[Cell], allows: &dyn Fn(usize, usize) -> bool) {
        cells.windows(2).for_each(|two| self.pair([two[0], two[1]], allows));
    }

    /// [`Self::each_step`] as one constraint, for a line that people take in as a whole.
    pub(super) fn sequence(&mut self, cells: Vec<Cell>, allows: &dyn Fn(usize, usize) -> bool) {
        let next =
            |last: i64, digit| (last == 0 || allows(last as usize, digit)).then_some(digit as i64);
        self.automaton(cells, &next, &|_| true);
    }

    pub(super) fn total(&mut self, cells: &[Cell], total: i64) {
        self.sum(&cells.iter().map(|&cell| (cell, 1)).collect::<Vec<_>>(), total);
    }

    pub(super) fn equal_sums(&mut self, left: &[Cell], right: &[Cell]) {
        let terms = left.iter().map(|&cell| (cell, 1)).chain(right.iter().map(|&cell| (cell, -1)));
        self.sum(&terms.collect::<Vec<_>>(), 0);
    }

    /// The lower and the higher end of a line `go_together`, and each inner digit `fits` them.
    pub(super) fn given_ends(
        &mut self,
        line: &[Cell],
        go_together: &dyn Fn(usize, usize) -> bool,
        fits: &dyn Fn(usize, usize, usize) -> bool,
    ) {
        // The last cell is read first, so that the state can be the two ends.
        let mut cells = line[line.len() - 1..].to_vec();
        cells.extend(&line[..line.len() - 1]);
        let next = |state: i64, digit: usize| match [state / 32, state % 32].map(|end| end as usize)
        {
            [0, 0] => Some(digit as i64),
            [0, end] => {
                let (low, high) = (end.min(digit), end.max(digit));
                go_together(low, high).then_some((32 * low + high) as i64)
            }
            [low, high] => fits(low, high, digit).then_some(state),
        };
        self.automaton(cells, &next, &|_| true);
    }

    /// Any `count` cells in a row have different classes, of which there are as many, up to 7.
    pub(super) fn rotation(
        &mut self,
        cells: Vec<Cell>,
        count: usize,
        class: &dyn Fn(usize) -> usize,
    ) {
        // The state is the classes of the last cells, from 1, in three bits each.
        let next = |state: i64, digit: usize| {
            let class = class(digit) as i64 + 1;
            let is_new = (0..count).all(|back| state >> (3 * back) & 7 != class);
            is_new.then_some((state << 3 | class) & ((1 << (3 * (count - 1))) - 1))
        };
        self.automaton(cells, &next, &|_| true);
    }

    /// The digit of `cell` is the place in its `house` that holds the number of its own place.
    pub(super) fn index(&mut self, cell: Cell, house: &[Cell]) {
        let own = 1 + house.iter().take_while(|&&other| other != cell).count();
        for (place, &other) in (1..).zip(house).filter(|&(place, _)| place != own) {
            self.pair([cell, other], &|index, digit| (index == place) == (digit == own));
        }
    }
}
