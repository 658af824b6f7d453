use std::collections::BTreeSet;

use hanbeon_present::Voice;
use hanbeon_sudoku::{Cell, Clue, ClueKind, Geometry, Grid, Layout, Rule};
use proptest::prelude::*;

use super::search::{Combination, search};
use super::{combinations, sums};

fn grid(size: usize, clue: &Clue, entries: &[(usize, usize)]) -> Option<Grid> {
    let mut layout = Layout::new(size, &[Rule::Boxes]);
    layout.clues.push(clue.clone());
    let geometry = Geometry::new(layout).ok()?;
    let mut grid = Grid::empty(&geometry);
    for &(index, value) in entries {
        grid.set(geometry.cell(index)?, geometry.digit(value));
    }
    Some(grid)
}

/// The combination of these digits along a clue, if they meet it. It is written from its sentence.
fn combination_of(clue: &Clue, digits: &[usize]) -> Option<Combination> {
    let sum = |digits: &[usize]| digits.iter().sum::<usize>() as i64;
    let (last, value) = (digits.len() - 1, clue.value.unwrap_or(0));
    let (holds, mut groups) = match clue.kind {
        ClueKind::Arrow => (
            sum(&digits[..1]) == sum(&digits[1..]),
            vec![digits[..1].to_vec(), digits[1..].to_vec()],
        ),
        ClueKind::DoubleArrow => {
            let (ends, middle) = (vec![digits[0], digits[last]], digits[1..last].to_vec());
            (sum(&ends) == sum(&middle), vec![middle, ends])
        }
        ClueKind::Sandwich => {
            let [low, high] = [1, 6].map(|end| digits.iter().position(|&digit| digit == end));
            let between = &digits[low?.min(high?) + 1..low?.max(high?)];
            (sum(between) == value, vec![between.to_vec()])
        }
        ClueKind::XSum => {
            let first = &digits[..digits[0]];
            (sum(first) == value, vec![first[..1].to_vec(), first[1..].to_vec()])
        }
        ClueKind::Sum => {
            let groups = vec![digits[..2].to_vec(), digits[2..].to_vec()];
            (2 * sum(&groups[0]) - sum(&groups[1]) == value, groups)
        }
        _ => (sum(digits) == value, vec![digits.to_vec()]),
    };
    groups.iter_mut().for_each(|group| group.sort_unstable());
    holds.then_some(groups)
}

/// Tries every way to fill the cells after those that have `digits`.
fn brute_force(grid: &Grid, clue: &Clue, digits: &[usize], found: &mut BTreeSet<Combination>) {
    let (geometry, cells) = (grid.geometry(), clue.path());
    let Some(&cell) = cells.get(digits.len()) else {
        return found.extend(combination_of(clue, digits));
    };
    for digit in geometry.digits() {
        let is_unseen = || geometry.peers(cell).all(|peer| grid.get(peer) != Some(digit));
        let clashes = |(&other, &value): (&Cell, &usize)| {
            value == digit.value() && geometry.sees(cell, other)
        };
        if grid.get(cell).map_or_else(is_unseen, |own| own == digit)
            && !cells.iter().zip(digits).any(clashes)
        {
            brute_force(grid, clue, &[digits, &[digit.value()]].concat(), found);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    /// The entries are random, so many are wrong and some clash.
    #[test]
    fn the_search_finds_what_brute_force_does(
        value in 0..22_i64,
        entries in prop::collection::vec((0..36_usize, 1..=6_usize), 0..9),
    ) {
        let mut weighted = Clue::new(ClueKind::Sum, [0, 9, 10, 21]).with_value(value - 5);
        weighted.weights = vec![2, 2, -1, -1];
        for clue in [
            Clue::new(ClueKind::Cage, [2, 3, 9, 15]).with_value(value),
            Clue::new(ClueKind::Xv, [7, 8]).with_value(5),
            Clue::new(ClueKind::LittleKiller, [0, 7, 14, 21, 28, 35]).with_value(value + 8),
            Clue::new(ClueKind::Arrow, [1, 8, 15, 22]),
            Clue::new(ClueKind::DoubleArrow, [1, 8, 15, 22, 23]),
            Clue::new(ClueKind::Sandwich, [6, 7, 8, 9, 10, 11]).with_value(value % 15),
            Clue::new(ClueKind::XSum, [32, 26, 20, 14, 8, 2]).with_value(value),
            weighted,
        ] {
            let Some(grid) = grid(6, &clue, &entries) else { continue };
            let mut expected = BTreeSet::new();
            brute_force(&grid, &clue, &[], &mut expected);
            let sum = sums::sums_at(grid.geometry(), clue.path()[1]).next().unwrap();
            let found = search(&grid, &sum.cases);
            prop_assert!(found.is_whole);
            prop_assert_eq!(found.combinations, expected, "{:?}", clue.kind);
        }
    }
}

fn line(size: usize, clue: &Clue, entries: &[(usize, usize)]) -> String {
    let grid = grid(size, clue, entries).unwrap();
    let list = combinations(&grid, clue.path()[0], Voice::default()).remove(0);
    format!("{}: {}", list.title, list.brief)
}

#[test]
fn each_kind_is_written_as_solvers_do() {
    let clue = |kind, cells: &[usize], value| Clue::new(kind, cells).with_value(value);
    let row = [0, 1, 2, 3, 4, 5, 6, 7, 8];
    let cage = clue(ClueKind::Cage, &[0, 1, 2], 9);
    assert_eq!(line(9, &cage, &[]), "Cage 9: 1+2+6, 1+3+5, 2+3+4");
    assert_eq!(line(9, &cage, &[(0, 3), (8, 5)]), "Cage 9: 2+3+4");
    assert_eq!(
        line(9, &clue(ClueKind::Cage, &[0, 1, 2], 15), &[]),
        "Cage 15: 159 168 249 258 267 348 357 456"
    );
    assert_eq!(line(9, &cage, &[(0, 2), (1, 2)]), "Cage 9: None fits the digits on the board.");
    assert_eq!(
        line(9, &clue(ClueKind::Arrow, &[2, 12, 21], 1), &[(2, 5)]),
        "Arrow to row 3 column 4: 5=1+4, 5=2+3"
    );
    assert_eq!(
        line(9, &clue(ClueKind::Arrow, &[0, 1, 12, 13], 2), &[(1, 6)]),
        "Arrow to row 2 column 5: 16=7+9"
    );
    assert_eq!(line(9, &clue(ClueKind::Sandwich, &row, 7), &[]), "Row sandwich 7: 2+5, 3+4, 7");
    assert_eq!(line(9, &clue(ClueKind::Sandwich, &row, 0), &[]), "Row sandwich 0: no digits");
    assert_eq!(line(9, &clue(ClueKind::XSum, &row, 8), &[]), "Row X-sum 8: 2+6, 3+1+4");
    let mut weighted = clue(ClueKind::Sum, &[0, 40], 15);
    weighted.weights = vec![-1, 2];
    assert_eq!(line(9, &weighted, &[]), "Sum 15: 2×8−1, 2×9−3");
}

#[test]
fn a_long_list_is_cut_with_its_count_and_an_endless_one_is_given_up() {
    let diagonal = |size: usize, total| {
        let cells = Vec::from_iter((0..size).map(|line| line * (size + 1)));
        line(size, &Clue::new(ClueKind::LittleKiller, cells).with_value(total), &[])
    };
    let nine = diagonal(9, 45);
    assert!(nine.ends_with(" more") && !nine.contains("at least"), "{nine}");
    assert_eq!(nine.split(' ').filter(|word| word.len() == 9).count(), 12);
    let sixteen = diagonal(16, 136);
    assert!(sixteen.contains("at least"), "{sixteen}");
    let whole_grid = Clue::new(ClueKind::Sum, Vec::from_iter(0..256)).with_value(2176);
    assert!(line(16, &whole_grid, &[]).ends_with(" and perhaps more"));
}
