//! Killer cages, and the sums that they imply.

use super::digits::Digits;
use super::mark::{Cell, Digit};
use super::zone::Zone;

/// Cells whose digits differ and add up to a sum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cage {
    /// The sum.
    pub sum: usize,
    /// The cells, counted from 0 in reading order.
    pub cells: Vec<usize>,
}

/// The sets of `count` digits up to `size` that add up to `sum`, in dictionary order.
#[inline(never)]
pub(crate) fn combinations(size: usize, count: usize, sum: usize) -> Vec<Digits> {
    fn extend(
        found: &mut Vec<Digits>,
        chosen: Digits,
        values: [usize; 2],
        count: usize,
        sum: usize,
    ) {
        let [lowest, highest] = values;
        if count == 0 {
            return found.extend((sum == 0).then_some(chosen));
        }
        for value in (lowest..=highest.min(sum)).filter(|_| sum <= count * highest) {
            extend(
                found,
                chosen.union(Digits::of(Digit::at(value - 1))),
                [value + 1, highest],
                count - 1,
                sum - value,
            );
        }
    }
    let mut found = Vec::new();
    extend(&mut found, Digits::NONE, [1, size], count, sum);
    found
}

/// Houses set against cages, and what is left over.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Balance {
    /// Houses that share no cell.
    pub houses: Vec<Zone>,
    /// The cages that lie wholly inside them, or else cages that cover them.
    pub cages: Vec<Zone>,
    /// The cells of the houses outside the cages (innies), or those of the cages outside the houses
    /// (outies).
    pub cells: Vec<Cell>,
    /// Whether `cells` are outies.
    pub is_outside: bool,
    /// What `cells` add up to.
    pub total: i64,
}
