//! Why the ends of a strong link cannot all be false.

use hanbeon_sudoku::{Cell, Mark, Position, Unit, Zone};

use super::fault::Cause;
use super::node::{Node, add};

/// The truths, and the links among them, by which one of the nodes is true. A node is false if any
/// of its groups is, so each two groups need a reason.
pub(super) fn units(position: &Position, [a, b]: [&Node; 2]) -> Result<[Vec<Unit>; 2], Cause> {
    let (mut cells, mut truths, mut links) = (a.cells.clone(), Vec::new(), Vec::new());
    add(&mut cells, b.cells.clone());
    for first in &a.groups {
        for second in &b.groups {
            let units = reason(position, &[&first[..], second].concat(), &cells)?;
            truths.extend(&units[0]);
            links.extend(&units[1]);
        }
    }
    Ok([truths, links])
}

/// Why one of the marks is true: a cell or a house has no other candidate, or else the cells cannot
/// be filled without them.
fn reason(position: &Position, marks: &[Mark], cells: &[Cell]) -> Result<[Vec<Unit>; 2], Cause> {
    let geometry = position.geometry();
    let others = |unit: Unit| {
        let is_other = |mark: &Mark| position.is_candidate(*mark) && !marks.contains(mark);
        Vec::from_iter(geometry.marks_in(unit).into_iter().filter(is_other))
    };
    let mut touched = Vec::new();
    for &Mark { cell, digit } in marks {
        let cells = [cell];
        let houses = geometry.zones_with(&cells).filter(|&zone| geometry.is_house(zone));
        add(&mut touched, houses.map(|house| Unit::Digit(house, digit)).chain([Unit::Cell(cell)]));
    }
    let holds_all = |unit: &&Unit| {
        let own = geometry.marks_in(**unit);
        marks.iter().all(|mark| own.contains(mark))
    };
    let is_used_up = |unit: &&Unit| others(**unit).is_empty();
    let meant = touched.iter().filter(holds_all).min_by_key(|&&unit| others(unit).len());
    let rest: Vec<Vec<Mark>> = cells.iter().map(|&cell| others(Unit::Cell(cell))).collect();
    let (zone, filling) = (geometry.zones_with(cells).next(), filling(&rest));
    if let Some(&truth) = meant.filter(is_used_up) {
        Ok([vec![truth], Vec::new()])
    } else if let (Some(zone), None) = (zone, &filling) {
        Ok([cells.iter().copied().map(Unit::Cell).collect(), repeats(zone, &rest)])
    } else if let Some(&truth) = touched.iter().find(is_used_up) {
        // As in a hidden set, where some of the marks are enough.
        Ok([vec![truth], Vec::new()])
    } else if let Some(&unit) = meant {
        Err(Cause::Escapes(unit, others(unit)))
    } else {
        Err(zone.and(filling).map_or(Cause::Apart, Cause::Fills))
    }
}

/// The links that keep a digit from standing in two of the cells.
fn repeats(zone: Zone, cells: &[Vec<Mark>]) -> Vec<Unit> {
    let marks = cells.concat();
    let is_repeated = |mark: &&Mark| marks.iter().filter(|m| m.digit == mark.digit).count() > 1;
    marks.iter().filter(is_repeated).map(|mark| Unit::Digit(zone, mark.digit)).collect()
}

/// One mark from each cell, no two with the same digit: a matching, by augmenting paths.
fn filling(cells: &[Vec<Mark>]) -> Option<Vec<Mark>> {
    fn fill(cells: &[Vec<Mark>], cell: usize, taken: &mut Vec<Mark>, tried: &mut u32) -> bool {
        cells[cell].iter().any(|&mark| {
            let is_new = *tried & 1 << mark.digit.index() == 0;
            *tried |= 1 << mark.digit.index();
            let holder = taken.iter().position(|other| other.digit == mark.digit);
            let is_free = is_new && holder.is_none_or(|holder| fill(cells, holder, taken, tried));
            if is_free {
                taken.splice(cell..taken.len().min(cell + 1), [mark]);
            }
            is_free
        })
    }
    let mut taken = Vec::new();
    (0..cells.len()).all(|cell| fill(cells, cell, &mut taken, &mut 0)).then_some(taken)
}
