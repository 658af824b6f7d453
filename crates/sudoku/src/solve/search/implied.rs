//! Sums that follow from the stated ones: innies and outies.

use super::domains::Domains;
use super::equation::Equation;
use super::peers::{CellSet, Peers};

/// The most stated sums that are set against regions, and the most regions made of other houses
/// than lines.
const MOST_STATED: usize = 200;
const MOST_UNIONS: usize = 255;

/// An implied sum is kept if it is short, or else not too long and with its total near an extreme.
const SHORT: usize = 4;
const LONGEST: usize = 12;
const MOST_SLACK: i32 = 12;

/// An equation whose weights are 1 and -1.
#[derive(Clone, Copy, PartialEq)]
struct Balance {
    plus: CellSet,
    minus: CellSet,
    total: i32,
}

impl Balance {
    const ZERO: Self = Self { plus: CellSet::NONE, minus: CellSet::NONE, total: 0 };

    fn of(equation: &Equation) -> Option<Self> {
        let (plus, minus) = (equation.cells_weighing(1), equation.cells_weighing(-1));
        let balance = Self { plus, minus, total: equation.total };
        (balance.len() == equation.terms.len()).then_some(balance)
    }

    fn equation(self) -> Equation {
        let terms = self.plus.map(|cell| (cell, 1)).chain(self.minus.map(|cell| (cell, -1)));
        Equation { terms: terms.collect(), total: self.total }
    }

    fn without_fixed(self, domains: &Domains) -> Self {
        Self::of(&self.equation().without_fixed(domains)).unwrap_or(self)
    }

    fn negated(self) -> Self {
        Self { plus: self.minus, minus: self.plus, total: -self.total }
    }

    fn len(self) -> usize {
        (self.plus | self.minus).count()
    }

    /// The sum of both, unless a cell would count twice.
    #[inline(always)]
    fn and(self, other: Self) -> Option<Self> {
        let (plus, minus) = (self.plus | other.plus, self.minus | other.minus);
        let counts_twice = (self.plus & other.plus) | (self.minus & other.minus);
        let total = self.total + other.total;
        counts_twice.is_empty().then(|| Self { plus: plus - minus, minus: minus - plus, total })
    }

    /// Whether it is likely to narrow its cells. A cage always is.
    fn is_telling(self, size: usize, peers: &Peers) -> bool {
        if self.len() <= SHORT {
            return true;
        }
        let groups = peers.cliques(self.plus).chain(peers.cliques(self.minus)).map(Iterator::count);
        let (count, range) = groups.fold((0, 0), |(count, range), cells| {
            (count + 1, range + cells * size.saturating_sub(cells))
        });
        let twice_mean = (self.plus.count() as i32 - self.minus.count() as i32) * (size as i32 + 1);
        let slack = (range as i32 - (2 * self.total - twice_mean).abs()) / 2;
        count == 1 || slack <= MOST_SLACK
    }
}

/// Runs of rows, runs of columns, and unions of the other houses.
fn regions(houses: &[Balance], size: usize) -> Vec<Balance> {
    let (lines, others) = houses.split_at(2 * size);
    let mut regions = Vec::new();
    for lines in lines.chunks(size) {
        for first in 0..size {
            regions.extend(lines[first..].iter().scan(Balance::ZERO, |run, &line| {
                *run = run.and(line)?;
                Some(*run)
            }));
        }
    }
    // Each union has the index of the first house that may still join it. Small ones come first.
    let (mut unions, mut grown) = (vec![(0, Balance::ZERO)], 0);
    while grown < unions.len() && unions.len() < MOST_UNIONS {
        let (first, union) = unions[grown];
        unions
            .extend((first..others.len()).filter_map(|at| Some((at + 1, union.and(others[at])?))));
        grown += 1;
    }
    regions.extend(unions[1..].iter().map(|&(_, union)| union));
    regions
}

/// What is left of regions when stated sums are taken from them. The houses start with the rows
/// and the columns.
pub(super) fn implied_sums(
    stated: &[Equation],
    houses: &[CellSet],
    size: usize,
    peers: &Peers,
    domains: &Domains,
) -> Vec<Equation> {
    let stated = stated.iter().filter_map(Balance::of).map(|sum| sum.without_fixed(domains));
    let mut known: Vec<Balance> = stated.filter(|sum| sum.len() > 0).take(MOST_STATED).collect();
    let stated_count = known.len();
    if stated_count == 0 {
        return Vec::new();
    }
    let total = (size * (size + 1) / 2) as i32;
    let house = |&plus| Balance { plus, total, ..Balance::ZERO }.without_fixed(domains);
    let both_ways = known.iter().flat_map(|&sum| [sum, sum.negated()]);
    let parts: Vec<_> =
        both_ways.filter(|part| !part.minus.is_empty()).map(|part| (part, part.len())).collect();
    for region in regions(&Vec::from_iter(houses.iter().map(house)), size) {
        // The region without the sums that lie inside it, mostly inside it, and at all inside it.
        let mut rests = [region; 3];
        for &(part, length) in &parts {
            let inside = (part.minus & region.plus).count();
            if inside > 0 {
                let takes = [inside == length, 2 * inside > length, part.plus.is_empty()];
                for (rest, _) in rests.iter_mut().zip(takes).filter(|&(_, takes)| takes) {
                    *rest = rest.and(part).unwrap_or(*rest);
                }
            }
        }
        for rest in rests {
            if rest != region
                && rest.len() <= LONGEST
                && !known.contains(&rest)
                && !known.contains(&rest.negated())
                && rest.is_telling(size, peers)
            {
                known.push(rest);
            }
        }
    }
    known[stated_count..].iter().map(|sum| sum.equation()).collect()
}
