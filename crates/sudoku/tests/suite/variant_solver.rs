//! The search on primitives, where it has to work: many clues, few givens and large grids.

use hanbeon_sudoku::{
    Budget, Clue, ClueKind, Flaw, GaveUp, Geometry, Grid, Layout, Level, Position, PuzzleId, Rule,
    Variant,
};

use crate::stated_clues::{Case, Random, clue_met_by, digits_of, meets_rules_and_clues};

const SUMS: &[ClueKind] = &[
    ClueKind::Cage,
    ClueKind::Cage,
    ClueKind::Arrow,
    ClueKind::LittleKiller,
    ClueKind::DoubleArrow,
    ClueKind::Sum,
];

fn solutions(case: &Case) -> Vec<Vec<usize>> {
    let position = case.position().unwrap_or_else(|| panic!("refused: {case:?}"));
    let mut found: Vec<_> = position.solutions().map(|grid| digits_of(&grid)).collect();
    found.sort();
    found
}

/// Holds the solver to the brute force on mixtures of clues that some solution of `plain` meets.
fn assert_mixtures_agree(plain: &Case, rounds: usize, random: &mut Random) {
    let completions = plain.completions();
    assert!(completions.len() > 100, "there is too little to search");
    for round in 0..rounds {
        let full = &completions[random.within(0, completions.len() - 1)];
        let (mut layout, kinds) = (plain.layout.clone(), [SUMS, ClueKind::ALL][round % 2]);
        for _ in 0..random.within(2, 9) {
            let clue = clue_met_by(full, random.choose(kinds), &layout, random);
            layout.clues.extend(clue);
        }
        let expected = completions.iter().filter(|grid| meets_rules_and_clues(grid, &layout));
        let expected: Vec<_> = expected.cloned().collect();
        let case = Case { layout, givens: plain.givens.clone() };
        assert!(solutions(&case) == expected, "{case:?}");
    }
}

/// A full grid whose rows are shifts of one random row.
fn shifted_rows(layout: &Layout, random: &mut Random) -> Vec<usize> {
    let (size, (height, width)) = (layout.size, layout.box_sides());
    let (digits, shift) = (random.order(size), |row| row % height * width + row / height);
    (0..size * size).map(|cell| 1 + digits[(shift(cell / size) + cell) % size]).collect()
}

#[test]
fn a_long_search_lists_the_same_solutions_as_brute_force() {
    let givens = (0..36).map(|cell| if cell < 6 { cell + 1 } else { 0 }).collect();
    let plain = Case { layout: Layout::new(6, &[Rule::Boxes]), givens };
    assert_mixtures_agree(&plain, 60, &mut Random(1));
}

#[test]
fn large_grids_have_the_same_solutions_as_brute_force() {
    let mut random = Random(2);
    for size in [8, 9, 10, 12, 15, 16] {
        let layout = Layout::new(size, &[Rule::Boxes]);
        let mut plain = Case { givens: shifted_rows(&layout, &mut random), layout };
        for cell in random.order(size * size) {
            plain.givens[cell] = 0;
            if plain.position().unwrap().count_solutions(300) == 300 {
                break;
            }
        }
        assert_mixtures_agree(&plain, 16, &mut random);
    }
}

#[test]
fn each_of_hundreds_of_constraints_is_kept() {
    let mut layout = Layout::new(4, &[Rule::Boxes]);
    layout.clues = vec![Clue::new(ClueKind::Thermo, [0, 1]); 300];
    layout.clues.push(Clue::new(ClueKind::Thermo, [15, 10, 5]));
    let case = Case { layout, givens: vec![0; 16] };
    assert_eq!(solutions(&case), case.solutions());
}

#[test]
fn a_killer_with_a_mistyped_sum_is_soon_found_to_have_no_solution() {
    let killer = PuzzleId::of(Variant::Killer, Level::Medium, 1).unwrap().generate();
    let mut layout = killer.givens().geometry().layout().clone();
    let cage = layout.cages.iter_mut().find(|cage| cage.cells.len() == 3 && cage.sum < 20).unwrap();
    cage.sum += 1;
    let position = Position::new(&Grid::empty(&Geometry::new(layout).unwrap())).unwrap();
    assert_eq!(position.within(&Budget::new(100_000), Position::solve), Ok(Err(Flaw::NoSolution)));
}

#[test]
fn a_search_that_neither_solver_can_finish_keeps_to_its_budget() {
    // Even weights make no odd total, but only the last few cells show it.
    let mut sum = Clue::new(ClueKind::Sum, Vec::from_iter(0..256)).with_value(1);
    sum.weights = (0..256).map(|cell| if cell % 3 == 0 { 1000 } else { -500 }).collect();
    let mut layout = Layout::new(16, &[Rule::Boxes]);
    layout.clues.push(sum);
    let position = Position::new(&Grid::empty(&Geometry::new(layout).unwrap())).unwrap();
    assert_eq!(position.within(&Budget::new(11_000_000), Position::solve), Err(GaveUp::OutOfWork));
}
