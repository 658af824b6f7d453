//! The check behind the rule of 45. It shares nothing with the finder.

use hanbeon_hitting::{self as hitting, Conclusion};

use super::rejection::Rejection;
use crate::model::{Cell, Digits, Geometry, Mark, Position, Zone};

/// Zones whose sums are added, and zones whose sums are taken away.
///
/// That leaves an equation in the cells that do not cancel. It proves a conclusion if, with the
/// opposite assumed, no digits for those cells satisfy it. Cells that see each other must differ.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SumProof {
    /// Added.
    pub houses: Vec<Zone>,
    /// Taken away.
    pub cages: Vec<Zone>,
}

/// A cell, how many times it counts, and the digits that it may hold.
type Term = (Cell, i64, Digits);

impl SumProof {
    /// How many times each cell counts, and what they make together.
    pub(crate) fn tally(&self, geometry: &Geometry) -> Result<(Vec<i64>, i64), Rejection> {
        let (mut weights, mut total) = (vec![0; geometry.cells().len()], 0);
        for (zones, sign) in [(&self.houses, 1), (&self.cages, -1)] {
            for &zone in zones {
                total += sign * geometry.sum(zone).ok_or(Rejection::NoSum)? as i64;
                geometry.cells_in(zone).iter().for_each(|cell| weights[cell.index()] += sign);
            }
        }
        Ok((weights, total))
    }

    pub(crate) fn check(&self, position: &Position, claim: Conclusion) -> Result<(), Rejection> {
        let geometry = position.geometry();
        let (Conclusion::Place(id) | Conclusion::Eliminate(id)) = claim;
        let mark = geometry
            .mark_of(id)
            .filter(|mark| position.live_digits(mark.cell).contains(mark.digit));
        let mark = mark.ok_or(hitting::Refusal::NotLive)?;

        let (weights, total) = self.tally(geometry)?;
        let term = |(cell, weight): (Cell, i64)| {
            let holds_opposite = |&digit: &_| {
                cell != mark.cell || (digit == mark.digit) == (claim == Conclusion::Eliminate(id))
            };
            (cell, weight, position.live_digits(cell).iter().filter(holds_opposite).collect())
        };
        let terms: Vec<Term> =
            geometry.cells().zip(weights).filter(|&(_, weight)| weight != 0).map(term).collect();

        let mut cases: Vec<(Vec<Mark>, i64)> = vec![(Vec::new(), total)];
        for _ in 0..hitting::Proof::node_budget() {
            let Some((chosen, rest)) = cases.pop() else { return Ok(()) };
            let Some(&(cell, weight, digits)) = terms.get(chosen.len()) else {
                if rest == 0 {
                    return Err(Rejection::SumAllowsIt);
                }
                continue;
            };
            for digit in digits.iter() {
                if !chosen
                    .iter()
                    .any(|other| other.digit == digit && geometry.sees(other.cell, cell))
                {
                    let chosen = [&chosen[..], &[Mark { cell, digit }]].concat();
                    cases.push((chosen, rest - weight * digit.value() as i64));
                }
            }
        }
        Err(hitting::Refusal::TooLarge.into())
    }
}
