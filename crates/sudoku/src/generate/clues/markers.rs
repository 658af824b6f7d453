//! The dots, letters and sandwich sums that are true of a solution.

use super::Group;
use crate::model::{Clue, ClueKind, Grid, Variant};

/// Each is a group of its own.
pub(super) fn all(variant: Variant, solution: &Grid) -> Vec<Group> {
    let size = solution.geometry().size();
    let digits: Vec<usize> = solution.marks().map(|mark| mark.digit.value()).collect();
    let rows = (0..size).map(|row| Vec::from_iter((0..size).map(|column| row * size + column)));
    let columns = (0..size).map(|column| Vec::from_iter((0..size).map(|row| row * size + column)));
    let on_line = |line: Vec<usize>| match variant {
        Variant::Sandwich => vec![sandwich(&digits, line)],
        _ => {
            line.windows(2).filter_map(|two| on_edge(variant, &digits, [two[0], two[1]])).collect()
        }
    };
    rows.chain(columns).flat_map(on_line).map(|clue| vec![clue]).collect()
}

fn sandwich(digits: &[usize], line: Vec<usize>) -> Clue {
    let is_filling = |digit: &usize| (2..line.len()).contains(digit);
    let inside = line.iter().map(|&cell| digits[cell]).skip_while(is_filling).skip(1);
    let sum: usize = inside.take_while(is_filling).sum();
    Clue::new(ClueKind::Sandwich, line).with_value(sum as i64)
}

fn on_edge(variant: Variant, digits: &[usize], cells: [usize; 2]) -> Option<Clue> {
    let [a, b] = cells.map(|cell| digits[cell]);
    match variant {
        Variant::Xv => matches!(a + b, 5 | 10)
            .then(|| Clue::new(ClueKind::Xv, cells).with_value((a + b) as i64)),
        _ if a == 2 * b || b == 2 * a => Some(Clue::new(ClueKind::Ratio, cells)),
        _ => (a.abs_diff(b) == 1).then(|| Clue::new(ClueKind::Difference, cells)),
    }
}
