//! All 27 houses of a classic grid at once, by shifting its 81 cells as one number.

/// The first cell of each row, of each box and of each column.
const FIRSTS: [u128; 3] = [COLUMN, repeated(repeated(1, 3), 27), ROW];
const ROW: u128 = 0x1ff;
const BOX: u128 = repeated(7, 9);
const COLUMN: u128 = repeated(repeated(1, 9), 27);

const fn repeated(cells: u128, step: u32) -> u128 {
    cells | cells << step | cells << (2 * step)
}

/// At each cell, whether a group that starts there has one member or more, and two or more.
#[derive(Clone, Copy)]
struct Counts([u128; 2]);

impl Counts {
    /// Those of three groups together, which start `step` cells apart.
    #[inline(always)]
    fn joined(self, step: u32) -> Self {
        let Self([a, two]) = self;
        let (b, c) = (a >> step, a >> (2 * step));
        Self([a | b | c, two | two >> step | two >> (2 * step) | a & b | (a | b) & c])
    }
}

/// The cells that are the only one of the set in some house.
#[inline]
pub(super) fn alone(cells: u128) -> u128 {
    let each = Counts([cells, 0]);
    let (across, down) = (each.joined(1), each.joined(9));
    let lone = |Counts([_, two]), kind: usize| !two & FIRSTS[kind];
    // Multiplying copies a house's first cell to all of its cells.
    let rows = lone(across.joined(3), 0) * ROW;
    let boxes = lone(across.joined(9), 1) * BOX;
    let columns = lone(down.joined(27), 2) * COLUMN;
    cells & (rows | boxes | columns)
}

#[cfg(test)]
mod tests {
    use super::alone;
    use crate::random::Stream;

    #[test]
    fn it_agrees_with_counting_each_house() {
        let houses = |cell: usize| [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3];
        let mut stream = Stream::seeded(&[1]);
        for odds in (2..12).cycle().take(500) {
            let cells = Vec::from_iter((0..81).filter(|_| stream.below(odds) == 0));
            let is_alone = |&&cell: &&usize| {
                let shares = |kind: usize, other: usize| houses(other)[kind] == houses(cell)[kind];
                (0..3).any(|kind| cells.iter().filter(|&&other| shares(kind, other)).count() == 1)
            };
            let bit = |&cell: &usize| 1u128 << cell;
            let expected = cells.iter().filter(is_alone).map(bit).sum();
            assert_eq!(alone(cells.iter().map(bit).sum()), expected, "{cells:?}");
        }
    }
}
