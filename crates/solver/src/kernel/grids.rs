//! One grid in each lane, and what follows in all of them without guessing.
//!
//! A cell is a set of digits. So is a *triad*, the three cells that a box shares with a line. All
//! that the boxes tell each other goes through their triads, so a round needs only bitwise
//! operations between whole vectors: no shift, shuffle or table.

use super::node::{ALL_DIGITS, NODE_CELLS};
use crate::lanes::Lanes;

/// The triads of a band or a stack: by box, then by line.
pub(super) type Chute<V> = [[V; 3]; 3];

pub(super) struct Grids<V> {
    /// In reading order.
    pub(super) cells: [V; NODE_CELLS],
    pub(super) bands: [Chute<V>; 3],
    pub(super) stacks: [Chute<V>; 3],
}

/// What a round saw.
#[derive(Clone, Copy)]
pub(super) struct Round<V> {
    /// The sum, over the boxes, of the set of digits that have their cell.
    pub(super) placed: V,
    /// Not zero if some cell is the only place of two digits.
    pub(super) overfull: V,
}

/// An index below 3, which needs no bounds check.
#[derive(Clone, Copy)]
enum Third {
    A,
    B,
    C,
}
use Third::{A, B, C};

/// Bands and stacks. Boxes that share no line follow each other, so that the CPU can overlap them.
static BOXES: [[Third; 2]; 9] =
    [[A, A], [B, B], [C, C], [A, B], [B, C], [C, A], [A, C], [B, A], [C, B]];

impl<V: Lanes> Grids<V> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        let none = V::splat(0);
        Self { cells: [none; NODE_CELLS], bands: [[[none; 3]; 3]; 3], stacks: [[[none; 3]; 3]; 3] }
    }

    /// Makes each triad the union of its cells.
    #[inline(always)]
    pub(super) fn gather_triads(&mut self) {
        for band in 0..3 {
            for stack in 0..3 {
                let cells = &self.cells[27 * band + 3 * stack..][..21];
                for line in 0..3 {
                    let row = &cells[9 * line..];
                    self.bands[band][stack][line] = row[0].or(row[1]).or(row[2]);
                    self.stacks[stack][band][line] =
                        cells[line].or(cells[9 + line]).or(cells[18 + line]);
                }
            }
        }
    }

    #[inline(always)]
    pub(super) fn round(&mut self) -> Round<V> {
        let mut round = Round { placed: V::splat(0), overfull: V::splat(0) };
        for &[band, stack] in &BOXES {
            let (band, stack) = (band as usize, stack as usize);
            let across = viable_at(&self.bands[band], stack);
            let down = viable_at(&self.stacks[stack], band);
            let cells = &mut self.cells[27 * band + 3 * stack..];
            [self.bands[band][stack], self.stacks[stack][band]] =
                narrow_box::<V, 9>(cells, [across, down], &mut round);
        }
        round
    }

    /// Narrows every triad and cell once more. The result is zero if a cell or a digit has no room.
    #[inline(always)]
    pub(super) fn settle(&mut self) -> V {
        let (mut least, mut placeable) = (V::splat(ALL_DIGITS), V::splat(ALL_DIGITS));
        for chutes in [&mut self.bands, &mut self.stacks] {
            for chute in chutes {
                *chute = [viable_at(chute, 0), viable_at(chute, 1), viable_at(chute, 2)];
                // A digit with no permutation has left all three boxes, so one of them tells.
                placeable = placeable.and(chute[0][0].or(chute[0][1]).or(chute[0][2]));
            }
        }
        for band in 0..3 {
            for stack in 0..3 {
                let (across, down) = (self.bands[band][stack], self.stacks[stack][band]);
                for row in 0..3 {
                    for column in 0..3 {
                        let cell = &mut self.cells[27 * band + 9 * row + 3 * stack + column];
                        *cell = cell.and(across[row]).and(down[column]);
                        least = least.min(*cell);
                    }
                }
            }
        }
        V::splat(ALL_DIGITS).without(placeable).if_zero(least, V::splat(0))
    }
}

/// Narrows a box's cells to its triads, finds its singles, and gives the triads that those leave.
/// The box's rows start `STRIDE` cells apart.
#[inline(always)]
pub(super) fn narrow_box<V: Lanes, const STRIDE: usize>(
    cells: &mut [V],
    [across, down]: [[V; 3]; 2],
    round: &mut Round<V>,
) -> [[V; 3]; 2] {
    let none = V::splat(0);
    let spread = in_two(across).or(in_two(down));
    let (mut rows, mut columns) = ([[none; 2]; 3], [[none; 2]; 3]);
    let mut extras = none;
    for row in 0..3 {
        for column in 0..3 {
            let cell = &mut cells[STRIDE * row + column];
            let digits = cell.and(across[row]).and(down[column]);
            let hidden = digits.without(spread);
            let digits = hidden.if_zero(digits, hidden);
            *cell = digits;
            let extra = but_lowest(digits);
            let single = extra.if_zero(digits, none);
            extras = extras.or(extra);
            rows[row] = [rows[row][0].or(digits), rows[row][1].or(single)];
            columns[column] = [columns[column][0].or(digits), columns[column][1].or(single)];
        }
    }
    round.placed = round.placed.plus(rows[0][1].or(rows[1][1]).or(rows[2][1]));
    round.overfull = round.overfull.or(extras.without(spread));
    [triads(rows), triads(columns)]
}

#[inline(always)]
pub(super) fn but_lowest<V: Lanes>(digits: V) -> V {
    digits.and(digits.plus(V::splat(u16::MAX)))
}

/// The digits that at least two of the sets hold.
#[inline(always)]
fn in_two<V: Lanes>([a, b, c]: [V; 3]) -> V {
    a.and(b).or(a.or(b).and(c))
}

/// From the candidates and the singles of three parallel triads: each loses the others' singles.
#[inline(always)]
fn triads<V: Lanes>([a, b, c]: [[V; 2]; 3]) -> [V; 3] {
    [a[0].without(b[1].or(c[1])), b[0].without(a[1].or(c[1])), c[0].without(a[1].or(b[1]))]
}

/// The triads of the chute's other two boxes.
#[inline(always)]
pub(super) fn neighbours<V: Lanes>(chute: &Chute<V>, place: usize) -> [&[V; 3]; 2] {
    static OTHERS: [[Third; 2]; 3] = [[B, C], [A, C], [A, B]];
    [&chute[OTHERS[place][0] as usize], &chute[OTHERS[place][1] as usize]]
}

#[inline(always)]
fn viable_at<V: Lanes>(chute: &Chute<V>, place: usize) -> [V; 3] {
    viable(chute[place], neighbours(chute, place))
}

/// One box's triads, less the digits that would leave the other two boxes no line each. That covers
/// pointing, claiming and the hidden singles of lines.
#[inline(always)]
pub(super) fn viable<V: Lanes>(own: [V; 3], [a, b]: [&[V; 3]; 2]) -> [V; 3] {
    [
        own[0].and(a[1].and(b[2]).or(a[2].and(b[1]))),
        own[1].and(a[0].and(b[2]).or(a[2].and(b[0]))),
        own[2].and(a[0].and(b[1]).or(a[1].and(b[0]))),
    ]
}
