//! Sums that follow from those of houses, cages and clues: the rule of 45 for any of them.
//!
//! Some houses are added up. Then each known sum that lies mostly among their cells is taken away,
//! and what is left over has a known total.

use crate::model::{Cell, Geometry, Relation, Zone, ZoneKind};

/// The most cells of an equation.
const MOST_CELLS: usize = 10;
/// The most equations of a geometry.
const MOST_EQUATIONS: usize = 400;
/// With more sums than this, no equation is looked for.
const MOST_SUMS: usize = 200;
/// The shares, in percent, of a sum's weight that have to cancel for it to be taken: for innies, for
/// the fewest cells, and for outies.
const SHARES: [i64; 4] = [100, 51, 50, 1];

/// The digits of some cells, each times a weight, add up to a total. This is for Hanbeon's own
/// crates, and promises nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Equation {
    /// In reading order.
    pub cells: Vec<Cell>,
    /// By place in `cells`.
    pub weights: Vec<i64>,
    /// What they make.
    pub total: i64,
    /// The houses whose sums it follows from.
    pub houses: Vec<Zone>,
    /// The constraints that it follows from. A proof that was read leaves this empty.
    pub constraints: Vec<usize>,
}

impl Equation {
    pub(crate) fn relation(&self) -> Relation {
        Relation::Sum { weights: self.weights.clone(), total: self.total }
    }
}

/// The equations with the fewest cells, and among those, of the fewest sums.
pub(super) fn implied(geometry: &Geometry) -> Vec<Equation> {
    let sum = |condition| {
        let (weights, total) = geometry.sum_of_condition(condition)?;
        let terms =
            geometry.cells_of_condition(condition).iter().copied().zip(weights.iter().copied());
        Some(Sum { condition, terms: terms.collect(), total })
    };
    let sums: Vec<Sum> = (0..geometry.constraints().len()).filter_map(sum).collect();
    let mut found = Vec::new();
    for houses in starts(geometry).iter().filter(|_| (1..=MOST_SUMS).contains(&sums.len())) {
        found.extend(
            SHARES.iter().filter_map(|&share| Tally::of(geometry, houses).less(&sums, share)),
        );
    }
    found.sort_by_key(|each| (each.cells.len(), each.houses.len() + each.constraints.len()));
    let mut kept: Vec<Equation> = Vec::new();
    for equation in found {
        let is_known =
            kept.iter().any(|old| old.cells == equation.cells && old.weights == equation.weights);
        kept.extend((!is_known && kept.len() < MOST_EQUATIONS).then_some(equation));
    }
    kept
}

/// Houses to start from, each added or taken away.
fn starts(geometry: &Geometry) -> Vec<Vec<(Zone, i64)>> {
    let is_summed = |&zone: &Zone| geometry.is_house(zone) && zone.kind() != ZoneKind::Cage;
    let houses: Vec<Zone> = geometry.zones().filter(is_summed).collect();
    let added = |zones: &[Zone]| zones.iter().map(|&zone| (zone, 1)).collect::<Vec<_>>();
    let (size, mut starts) = (geometry.size(), Vec::new());
    starts.extend(houses.chunks(1).map(added));
    let (lines, others) = houses.split_at(2 * size);
    let overlap = |a: Zone, b: Zone| {
        geometry.cells_in(a).iter().filter(|cell| geometry.cells_in(b).contains(cell)).count()
    };
    for run in (1..=size)
        .flat_map(|length| lines.chunks(size).flat_map(move |lines| lines.windows(length)))
    {
        starts.extend((run.len() > 1).then(|| added(run)));
        // The cells that the lines and these boxes share cancel.
        let is_mostly_inside = |&&other: &&Zone| {
            3 * run.iter().map(|&line| overlap(line, other)).sum::<usize>() >= size
        };
        for &other in others.iter().filter(|_| run.len() <= 2).filter(is_mostly_inside) {
            starts.push([added(run), vec![(other, -1)]].concat());
        }
    }
    // Up to four boxes or regions that hang together.
    let touch = |a: Zone, b: Zone| {
        let is_beside = |a: Cell, b: Cell| {
            geometry.row(a).abs_diff(geometry.row(b))
                + geometry.column(a).abs_diff(geometry.column(b))
                == 1
        };
        geometry.cells_in(a).iter().any(|&a| geometry.cells_in(b).iter().any(|&b| is_beside(a, b)))
    };
    let boxes: Vec<Zone> = others
        .iter()
        .copied()
        .filter(|zone| matches!(zone.kind(), ZoneKind::Box | ZoneKind::Region))
        .take(size)
        .collect();
    let neighbours: Vec<u32> = boxes
        .iter()
        .map(|&a| (0..).zip(&boxes).fold(0, |set, (bit, &b)| set | u32::from(touch(a, b)) << bit))
        .collect();
    let mut clusters: Vec<u32> = (0..boxes.len()).map(|bit| 1 << bit).collect();
    for _ in 1..4 {
        let grown = |&cluster: &u32| {
            let joins = |&bit: &usize| cluster >> bit & 1 == 0 && neighbours[bit] & cluster != 0;
            (0..boxes.len()).filter(joins).map(|bit| cluster | 1 << bit).collect::<Vec<_>>()
        };
        clusters = clusters.iter().flat_map(grown).collect();
        clusters.sort_unstable();
        clusters.dedup();
        let members = |cluster: &u32| {
            (0..)
                .zip(&boxes)
                .filter(|(bit, _)| cluster >> bit & 1 == 1)
                .map(|(_, &zone)| (zone, 1))
                .collect()
        };
        starts.extend(clusters.iter().map(members));
    }
    for &row in &lines[..size] {
        starts.extend(lines[size..].iter().map(|&column| added(&[row, column])));
    }
    starts
}

struct Sum {
    condition: usize,
    terms: Vec<(Cell, i64)>,
    total: i64,
}

/// An equation that is being worked out.
struct Tally {
    /// By cell.
    weights: Vec<i64>,
    equation: Equation,
}

impl Tally {
    fn of(geometry: &Geometry, houses: &[(Zone, i64)]) -> Self {
        let mut tally =
            Self { weights: vec![0; geometry.cells().len()], equation: Equation::default() };
        for &(house, sign) in houses {
            geometry.cells_in(house).iter().for_each(|cell| tally.weights[cell.index()] += sign);
            tally.equation.total += sign * geometry.sum(house).unwrap_or_default() as i64;
            tally.equation.houses.push(house);
        }
        tally
    }

    /// The share, in percent, of the sum's weight that cancels if it is added with this sign.
    fn cancelled(&self, sum: &Sum, sign: i64) -> i64 {
        let (mut cancelled, mut whole) = (0, 0);
        for &(cell, weight) in &sum.terms {
            let own = self.weights[cell.index()];
            cancelled += if own * weight * sign < 0 { own.abs().min(weight.abs()) } else { 0 };
            whole += weight.abs();
        }
        100 * cancelled / whole.max(1)
    }

    /// Adds or takes away each sum once, the best first, while so large a share of it cancels.
    fn less(mut self, sums: &[Sum], share: i64) -> Option<Equation> {
        let mut left: Vec<(&Sum, i64)> =
            sums.iter().flat_map(|sum| [(sum, -1), (sum, 1)]).collect();
        // What sticks out must not draw in ever more sums.
        left.retain(|&(sum, sign)| self.cancelled(sum, sign) > 0);
        while let Some(&(sum, sign)) =
            left.iter().max_by_key(|&&(sum, sign)| self.cancelled(sum, sign))
            && self.cancelled(sum, sign) >= share
        {
            sum.terms
                .iter()
                .for_each(|&(cell, weight)| self.weights[cell.index()] += sign * weight);
            self.equation.total += sign * sum.total;
            self.equation.constraints.push(sum.condition);
            left.retain(|(other, _)| other.condition != sum.condition);
        }
        let Self { weights, mut equation } = self;
        let terms = (0..).map(Cell::at).zip(weights).filter(|&(_, weight)| weight != 0);
        (equation.cells, equation.weights) = terms.unzip();
        if (equation.total, *equation.weights.first()?) < (0, 0) {
            equation.weights.iter_mut().for_each(|weight| *weight = -*weight);
            equation.total = -equation.total;
        }
        equation.constraints.sort_unstable();
        (equation.cells.len() <= MOST_CELLS && !equation.constraints.is_empty()).then_some(equation)
    }
}
