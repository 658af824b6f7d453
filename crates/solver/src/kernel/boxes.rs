//! One grid spread over the lanes, a box in each, for a puzzle that has no others to share them with.
//!
//! The deductions and guesses are those of a batch. Here a round narrows all nine boxes at once, and
//! shuffles bring each its neighbours' triads.

use super::grids::{Round, narrow_box, viable};
use super::node::{self, ALL_DIGITS, Node};
use super::{Tally, branch};
use crate::lanes::{BoxLanes, Part};

/// The lanes that hold a box. The spare ones keep every candidate, and so never matter.
const BOXES: u32 = 0x777;

/// By lane: the first cell of its box.
const CORNERS: [Part; 4] =
    [[0, 3, 6, 0, 27, 30, 33, 0], [54, 57, 60, 0, 0, 0, 0, 0], [0; 8], [0; 8]];

/// By place in a box.
#[derive(Clone, Copy)]
struct Grid<V>([V; 9]);

enum End {
    Dead,
    Solved,
    Stalled,
}

/// For each cell in reading order: sixteen times its place in its box, plus its box's lane.
static SLOTS: [u8; 81] = {
    let (mut slots, mut cell) = ([0; 81], 0);
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        slots[cell] = (16 * (row % 3 * 3 + column % 3) + row / 3 * 4 + column / 3) as u8;
        cell += 1;
    }
    slots
};

#[inline(always)]
pub(crate) fn search_one<V: BoxLanes>(sets: &[u16; 81], limit: u64) -> Tally {
    let (mut grid, mut tally) = (Grid::<V>::of(sets), Tally::NONE);
    let mut owed = Vec::with_capacity(3);
    loop {
        match grid.narrow() {
            End::Stalled => {
                if let Some((cell, digit)) = grid.guess() {
                    owed.push((grid.parts(), cell, digit));
                    *grid.cell(cell) = digit;
                    continue;
                }
            }
            End::Solved => {
                if tally.count == 0 {
                    node::write_digits(&grid.node(), &mut tally.solution);
                }
                tally.count += 1;
            }
            End::Dead => {}
        }
        match owed.pop() {
            Some((parts, cell, digit)) if tally.count < limit => {
                grid = Grid::from_parts(&parts);
                *grid.cell(cell) &= !digit;
            }
            _ => return tally,
        }
    }
}

#[inline(always)]
pub(crate) fn narrow_one<V: BoxLanes>(sets: &[u16; 81]) -> Option<[u16; 81]> {
    let mut grid = Grid::<V>::of(sets);
    match grid.narrow() {
        End::Dead | End::Solved => None,
        End::Stalled => grid.node().first_chunk().copied(),
    }
}

impl<V: BoxLanes> Grid<V> {
    #[inline(always)]
    fn of(sets: &[u16; 81]) -> Self {
        let mut grid = Self([V::splat(0); 9]);
        for place in 0..9 {
            let (at, all) = (&sets[place / 3 * 9 + place % 3..], ALL_DIGITS);
            let upper = [at[0], at[3], at[6], all, at[27], at[30], at[33], all];
            let lower = [at[54], at[57], at[60], all, all, all, all, all];
            grid.0[place] = V::from_parts([upper, lower, upper, lower]);
        }
        grid
    }

    /// A list of these needs no special alignment, which is slow to allocate.
    #[inline(always)]
    fn parts(&self) -> [[Part; 2]; 9] {
        let mut parts = [[[0; 8]; 2]; 9];
        for place in 0..9 {
            parts[place].copy_from_slice(self.0[place].parts());
        }
        parts
    }

    #[inline(always)]
    fn from_parts(parts: &[[Part; 2]; 9]) -> Self {
        let mut grid = Self([V::splat(0); 9]);
        for place in 0..9 {
            grid.0[place].parts_mut().copy_from_slice(&parts[place]);
        }
        grid
    }

    #[inline(always)]
    fn node(mut self) -> Node {
        let mut node = node::EMPTY;
        for cell in 0..81 {
            node[cell] = *self.cell(cell);
        }
        node
    }

    #[inline(always)]
    fn cell(&mut self, cell: usize) -> &mut u16 {
        let slot = usize::from(SLOTS[cell]);
        &mut self.0[slot / 16].parts_mut().as_flattened_mut()[slot % 16]
    }

    #[inline(always)]
    fn triads(&self) -> [[V; 3]; 2] {
        let [a, b, c, d, e, f, g, h, i] = self.0;
        [
            [a.or(b).or(c), d.or(e).or(f), g.or(h).or(i)],
            [a.or(d).or(g), b.or(e).or(h), c.or(f).or(i)],
        ]
    }

    /// Runs rounds until nothing changes.
    #[inline(always)]
    fn narrow(&mut self) -> End {
        let (none, all) = (V::splat(0), V::splat(ALL_DIGITS));
        let ([mut rows, mut columns], mut before) = (self.triads(), none);
        let mut round = Round { placed: none, overfull: none };
        loop {
            let ([left, right], [above, below]) = (in_band(rows), in_stack(columns));
            let (across, down) = (viable(rows, [&left, &right]), viable(columns, [&above, &below]));
            let placeable = any(across).and(any(down));
            if round.overfull.or(all.without(placeable)).zero_lanes() != 0xffff {
                return End::Dead;
            }
            if all.without(round.placed).zero_lanes() == BOXES {
                return End::Solved;
            }
            // Triads only lose digits, so their sum falls just if one does.
            let now = sum(across).plus(sum(down));
            if before.without(now).or(now.without(before)).zero_lanes() == 0xffff {
                let mut least = all;
                for cell in self.0 {
                    least = least.min(cell);
                }
                return if least.zero_lanes() == 0 { End::Stalled } else { End::Dead };
            }
            (before, round.placed) = (now, none);
            [rows, columns] = narrow_box::<V, 3>(&mut self.0, [across, down], &mut round);
        }
    }

    /// See [`branch::best_pairs`].
    #[inline(always)]
    fn guess(&mut self) -> Option<(usize, u16)> {
        let none = V::splat(0);
        let [rows, columns] = self.triads();
        let ([left, right], [above, below]) = (in_band(rows), in_stack(columns));
        let (mut pairs, mut in_rows, mut in_columns) = ([none; 9], [none; 3], [none; 3]);
        for place in 0..9 {
            pairs[place] = branch::if_pair(self.0[place]);
            in_rows[place / 3] = in_rows[place / 3].plus(pairs[place]);
            in_columns[place % 3] = in_columns[place % 3].plus(pairs[place]);
        }
        let in_box = sum(in_rows).plus(V::from_parts(CORNERS));
        for line in 0..3 {
            let ([a, b], [c, d]) = (in_rows[line].in_band(), in_columns[line].in_stack());
            in_rows[line] = sum([in_rows[line], a, b]).plus(in_box).plus(V::splat(9 * line as u16));
            in_columns[line] = sum([in_columns[line], c, d]).plus(V::splat(line as u16));
        }
        let mut best = none;
        for place in 0..9 {
            let (row, column) = (place / 3, place % 3);
            let reach = left[row].or(right[row]).and(above[column].or(below[column]));
            let count = in_rows[row].plus(in_columns[column]);
            best = best.max(branch::score(self.0[place], pairs[place], reach, count));
        }
        match best.highest() {
            0 => branch::scarcest_digit(&self.node()),
            score => {
                let cell = branch::cell_of(score);
                Some((cell, *self.cell(cell) & self.cell(cell).wrapping_neg()))
            }
        }
    }
}

/// The triads of the band's other two boxes.
#[inline(always)]
fn in_band<V: BoxLanes>([a, b, c]: [V; 3]) -> [[V; 3]; 2] {
    let (a, b, c) = (a.in_band(), b.in_band(), c.in_band());
    [[a[0], b[0], c[0]], [a[1], b[1], c[1]]]
}

#[inline(always)]
fn in_stack<V: BoxLanes>([a, b, c]: [V; 3]) -> [[V; 3]; 2] {
    let (a, b, c) = (a.in_stack(), b.in_stack(), c.in_stack());
    [[a[0], b[0], c[0]], [a[1], b[1], c[1]]]
}

#[inline(always)]
fn any<V: BoxLanes>([a, b, c]: [V; 3]) -> V {
    a.or(b).or(c)
}

#[inline(always)]
fn sum<V: BoxLanes>([a, b, c]: [V; 3]) -> V {
    a.plus(b).plus(c)
}
