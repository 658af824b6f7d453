//! The check for steps that assume one solution. It knows no technique.
//!
//! A deadly pattern names two marks in each of some cells, none of them given, such that every zone
//! has each digit twice among them or not at all. A solution that takes one of the two in each cell
//! could take the other instead: every zone would keep its digits, and so every cage its sum. If
//! every other constraint survives the swap too, the only solution takes some other candidate in
//! one of these cells.
//!
//! The swapped grid has to be a solution of the same puzzle. So if the position was set up without
//! one of the marks, the argument is about the givens alone, and they must have just one solution.

use hanbeon_hitting::{self as hitting, Conclusion, Refusal};

use super::rejection::Rejection;
use crate::compile::Unit;
use crate::model::{Cell, Constraint, Digit, Mark, Position, with_board};

const MOST_WAYS: usize = 4096;

pub(crate) fn check_pattern(position: &Position, marks: &[Mark]) -> Result<(), Rejection> {
    let geometry = position.geometry();
    let at = |cell: Cell| marks.iter().filter(move |mark| mark.cell == cell);
    let is_pair = |mark: &Mark| {
        at(mark.cell).count() == 2 && at(mark.cell).any(|other| other.digit != mark.digit)
    };
    if marks.is_empty() || !marks.iter().all(is_pair) {
        return Err(Rejection::NotDeadly);
    }
    if marks.iter().any(|mark| position.is_given(mark.cell)) {
        return Err(Rejection::HoldsAGiven);
    }
    let keeps_the_rule = |zone| {
        let cells = geometry.cells_in(zone);
        let inside: Vec<&Mark> = marks.iter().filter(|mark| cells.contains(&mark.cell)).collect();
        let count = |mark: &Mark| inside.iter().filter(|other| other.digit == mark.digit).count();
        // A zone with no sum, such as a knight's move, may change its digits if none can clash.
        let is_unrivalled = |mark: &Mark| {
            let mut others = cells.iter().filter(|&&cell| at(cell).next().is_none());
            count(mark) == 1 && !others.any(|&cell| position.live_digits(cell).contains(mark.digit))
        };
        inside.iter().all(|mark| count(mark) == 2)
            || geometry.sum(zone).is_none() && inside.iter().all(|mark| is_unrivalled(mark))
    };
    let is_deadly = geometry.zones().all(keeps_the_rule)
        && geometry
            .constraints()
            .iter()
            .all(|each| each.is_cage || survives(position, marks, each));
    is_deadly.then_some(()).ok_or(Rejection::NotDeadly)
}

/// Whether every way to meet the constraint still meets it after the swap. With more than
/// [`MOST_WAYS`] ways to fill its cells, it is taken not to.
fn survives(position: &Position, marks: &[Mark], constraint: &Constraint) -> bool {
    // For each cell: its digit before and after the swap, in each way that it can be filled.
    let swaps = |&cell: &Cell| {
        let mut own = marks.iter().filter(|mark| mark.cell == cell).map(|mark| mark.digit);
        match own.next().zip(own.next()) {
            Some((one, other)) => vec![[one, other], [other, one]],
            None => position.live_digits(cell).iter().map(|digit| [digit; 2]).collect(),
        }
    };
    if !marks.iter().any(|mark| constraint.cells.contains(&mark.cell)) {
        return true;
    }
    let swaps: Vec<Vec<[Digit; 2]>> = constraint.cells.iter().map(swaps).collect();
    let ways = swaps.iter().fold(1_usize, |ways, swaps| ways.saturating_mul(swaps.len()));
    let is_met = |mut way: usize, moment: usize| {
        let digit = |swaps: &Vec<[Digit; 2]>| {
            let choice = way % swaps.len();
            way /= swaps.len();
            Some(swaps[choice][moment])
        };
        !constraint.relation.is_broken_by(&swaps.iter().map(digit).collect::<Vec<_>>())
    };
    ways <= MOST_WAYS && (0..ways).all(|way| !is_met(way, 0) || is_met(way, 1))
}

/// Whether the puzzle whose one solution is assumed has all of these marks.
fn puzzle_has(position: &Position, marks: &[Mark]) -> bool {
    position.origin.as_ref().is_none_or(|origin| {
        marks.iter().all(|&mark| with_board!(&origin.board, board => board.is_live(mark)))
            || *origin.givens_suffice.get_or_init(|| givens_suffice(position))
    })
}

/// Whether the givens alone are known to have one solution.
pub(crate) fn givens_suffice(position: &Position) -> bool {
    Position::unchecked(&position.givens()).solve().is_ok()
}

/// Accepts the claims if the pattern is deadly, and `units` prove them whichever of the other
/// candidates in its cells is true.
pub(crate) fn check(
    position: &Position,
    marks: &[Mark],
    units: &hitting::Proof,
    claims: &[Conclusion],
) -> Result<(), Rejection> {
    check_pattern(position, marks)?;
    if !puzzle_has(position, marks) {
        return Err(Rejection::LacksACandidate);
    }
    let (geometry, live) = (position.geometry(), position.zone_marks());
    let subject = |claim| {
        let (Conclusion::Place(mark) | Conclusion::Eliminate(mark)) = claim;
        mark
    };
    if !claims.iter().all(|&claim| live.contains(subject(claim))) {
        return Err(Refusal::NotLive.into());
    }
    let is_guardian =
        |mark: &Mark| !marks.contains(mark) && marks.iter().any(|own| own.cell == mark.cell);
    let guardians: Vec<Mark> =
        live.iter().filter_map(|id| geometry.mark_of(id)).filter(is_guardian).collect();
    if guardians.is_empty() {
        return Err(Rejection::NoWayOut);
    }
    for guardian in guardians {
        let (cell, mut case) = (Unit::Cell(guardian.cell), live.clone());
        let rivals = geometry.marks_in(cell).into_iter().filter(|&mark| mark != guardian);
        rivals.for_each(|mark| case.remove(geometry.mark_id(mark)));
        let truths = units.truths().iter().copied().chain([geometry.unit_id(cell)]);
        let proof = hitting::Proof::new(truths, units.links().iter().copied());
        for &claim in claims {
            let claim = match claim {
                _ if case.contains(subject(claim)) => claim,
                Conclusion::Eliminate(_) => continue,
                // The guardian rules the claim out, so the guardian has to be impossible.
                Conclusion::Place(_) => Conclusion::Eliminate(geometry.mark_id(guardian)),
            };
            proof.check(geometry.zone_game(), &case, claim)?;
        }
    }
    Ok(())
}
