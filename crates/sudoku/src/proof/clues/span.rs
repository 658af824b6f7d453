//! Whether an equation is a linear combination of stated ones, by elimination in whole numbers.

use crate::model::{Cell, Geometry};
use crate::narrow::Equation;
use crate::proof::rejection::Rejection;

/// The largest weight or total of an equation, which keeps every later sum from overflowing.
const LARGEST: u64 = 1 << 32;

/// A weight for each cell, and then the total.
type Row = Vec<i128>;

/// Accepts an equation that follows from the sums of its houses, and those among the constraints.
pub(super) fn check(
    geometry: &Geometry,
    equation: &Equation,
    constraints: &[usize],
) -> Result<(), Rejection> {
    let Equation { cells, weights, total, houses, .. } = equation;
    let count = geometry.cells().len();
    let is_well_formed = (1..=count).contains(&cells.len())
        && cells.len() == weights.len()
        && cells.iter().all(|cell| cell.index() < count)
        && weights.iter().chain([total]).all(|number| number.unsigned_abs() <= LARGEST);
    is_well_formed.then_some(()).ok_or(Rejection::UnfoundedSum)?;
    let row = |cells: &[Cell], weights: &[i64], total: i64| {
        let mut row = vec![0; count + 1];
        cells
            .iter()
            .zip(weights)
            .for_each(|(cell, &weight)| row[cell.index()] += i128::from(weight));
        row[count] = total.into();
        row
    };
    let mut stated = Vec::new();
    for house in geometry.zones().filter(|zone| houses.contains(zone)) {
        let total =
            geometry.sum(house).filter(|_| geometry.is_house(house)).ok_or(Rejection::NoSum)?;
        stated.push(row(geometry.cells_in(house), &vec![1; geometry.size()], total as i64));
    }
    for &index in constraints {
        let sum = geometry.sum_of_condition(index);
        stated.extend(
            sum.map(|(weights, total)| row(geometry.cells_of_condition(index), weights, total)),
        );
    }
    follows(row(cells, weights, *total), stated)
        .filter(|&follows| follows)
        .map(drop)
        .ok_or(Rejection::UnfoundedSum)
}

/// None if the numbers grow too large.
fn follows(claim: Row, stated: Vec<Row>) -> Option<bool> {
    let mut basis: Vec<(usize, Row)> = Vec::new();
    for row in stated {
        let row = reduced(row, &basis)?;
        basis.extend(row.iter().position(|&number| number != 0).map(|pivot| (pivot, row)));
    }
    Some(reduced(claim, &basis)?.iter().all(|&number| number == 0))
}

/// A multiple of the row, less multiples of the basis, that is zero at every pivot.
fn reduced(mut row: Row, basis: &[(usize, Row)]) -> Option<Row> {
    for (pivot, other) in basis {
        let (own, theirs) = (row[*pivot], other[*pivot]);
        if own != 0 {
            for (number, other) in row.iter_mut().zip(other) {
                *number = number.checked_mul(theirs)?.checked_sub(other.checked_mul(own)?)?;
            }
            let divisor = row.iter().fold(0, |divisor, number| gcd(divisor, number.unsigned_abs()));
            let divisor = i128::try_from(divisor.max(1)).ok()?;
            row.iter_mut().for_each(|number| *number /= divisor);
        }
    }
    Some(row)
}

fn gcd(a: u128, b: u128) -> u128 {
    if b == 0 { a } else { gcd(b, a % b) }
}
