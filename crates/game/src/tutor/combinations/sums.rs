//! The clues that have combinations, and each as cases of a weighted sum.

use hanbeon_sudoku::rules::Source;
use hanbeon_sudoku::{Cell, Clue, ClueKind, Geometry, Rule};

use super::search::{Case, Term, Values};

const KINDS: [ClueKind; 8] = [
    ClueKind::Cage,
    ClueKind::Sum,
    ClueKind::Arrow,
    ClueKind::DoubleArrow,
    ClueKind::LittleKiller,
    ClueKind::Sandwich,
    ClueKind::XSum,
    ClueKind::Xv,
];

const ANY: Values = Values::MAX;

pub(super) struct Sum<'a> {
    /// A killer cage has none.
    pub(super) clue: Option<&'a Clue>,
    /// At least one. They all have the same weights and total.
    pub(super) cases: Vec<Case>,
}

/// The places among the constraints of the sums at a cell, or anywhere; and their clues.
fn constraints_at(
    geometry: &Geometry,
    cell: Option<Cell>,
) -> impl Iterator<Item = (usize, Option<&Clue>)> {
    let all = geometry.constraints().iter().enumerate();
    let here = all.filter(move |(_, each)| cell.is_none_or(|cell| each.cells.contains(&cell)));
    here.filter_map(|(place, each)| match each.source {
        Source::Rule(rule) => (rule == Rule::Killer).then_some((place, None)),
        Source::Clue(index) => {
            let clue = geometry.layout().clues.get(index)?;
            KINDS.contains(&clue.kind).then_some((place, Some(clue)))
        }
    })
}

/// Whether there is a cage or a sum clue at a cell, or anywhere. The page runs no more of this module.
pub(crate) fn has_sum(geometry: &Geometry, cell: Option<Cell>) -> bool {
    constraints_at(geometry, cell).next().is_some()
}

pub(super) fn sums_at(geometry: &Geometry, cell: Cell) -> impl Iterator<Item = Sum<'_>> {
    constraints_at(geometry, Some(cell)).filter_map(|(place, clue)| {
        let cells = geometry.cells_of_condition(place);
        let cases = match (geometry.sum_of_condition(place), clue) {
            (Some((weights, total)), _) => vec![weighted(cells, weights, total)],
            (_, Some(clue)) if clue.kind == ClueKind::Sandwich => sandwich(cells, clue.value?),
            (_, clue) => x_sum(cells, clue?.value?),
        };
        Some(Sum { clue, cases })
    })
}

/// Cells of one weight make a group, since their digits can change places.
fn weighted(cells: &[Cell], of_each: &[i64], total: i64) -> Case {
    let (mut weights, mut terms) = (Vec::new(), Vec::new());
    for (&cell, &weight) in cells.iter().zip(of_each) {
        if weight != 0 && !weights.contains(&weight) {
            weights.push(weight);
        }
        let group = weights.iter().position(|&other| other == weight);
        terms.push(Term { cell, group, allowed: ANY });
    }
    Case { terms, weights, total }
}

/// `term(place)` gives the group and the allowed digits of each cell of a line.
fn along(line: &[Cell], term: impl Fn(usize) -> (Option<usize>, Values)) -> Vec<Term> {
    let term = |(place, &cell)| {
        let (group, allowed) = term(place);
        Term { cell, group, allowed }
    };
    line.iter().enumerate().map(term).collect()
}

fn sandwich(line: &[Cell], total: i64) -> Vec<Case> {
    let (size, lowest, highest) = (line.len(), 1 << 1, 1 << line.len());
    let case = |(low, high): (usize, usize)| {
        let terms = along(line, |place| match place {
            _ if place == low => (None, lowest),
            _ if place == high => (None, highest),
            _ => (((low < place) != (high < place)).then_some(0), !(lowest | highest)),
        });
        Case { terms, weights: vec![1], total }
    };
    let ends = (0..size).flat_map(|low| (0..size).map(move |high| (low, high)));
    ends.filter(|(low, high)| low != high).map(case).collect()
}

/// The first digit is a group of its own, so that it stays first.
fn x_sum(line: &[Cell], total: i64) -> Vec<Case> {
    let case = |count: usize| {
        let terms = along(line, |place| match place {
            0 => (Some(0), 1 << count),
            _ => ((place < count).then_some(1), !(1 << count)),
        });
        Case { terms, weights: vec![1, 1], total }
    };
    (1..=line.len()).map(case).collect()
}
