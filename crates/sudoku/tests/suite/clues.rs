//! Every clue and rule means what its sentence says, and the solver lists exactly those grids.

use hanbeon_sudoku::{BadLayout, ClueFault, ClueKind, Geometry, Position};

use crate::stated_clues::{Case, Random, digits_of, grid_of, meets_rules_and_clues, random_clue};

fn assert_agrees_with_brute_force(case: &Case) {
    let expected = case.solutions();
    let geometry = match Geometry::new(case.layout.clone()) {
        Ok(geometry) => geometry,
        Err(BadLayout::Clue { fault: ClueFault::Impossible, .. }) => {
            return assert!(expected.is_empty(), "refused: {case:?}");
        }
        Err(error) => panic!("{error}: {case:?}"),
    };
    let solutions =
        |position: Position| position.solutions().map(|grid| digits_of(&grid)).collect();
    let mut found: Vec<_> = case.position().map(solutions).unwrap_or_default();
    found.sort();
    assert!(found == expected, "{} solutions, not {}: {case:?}", found.len(), expected.len());
    for digits in case.completions().iter().take(288) {
        let is_solved = Position::new(&grid_of(&geometry, digits)).is_ok_and(|it| it.is_solved());
        assert_eq!(is_solved, meets_rules_and_clues(digits, &case.layout), "{digits:?}: {case:?}");
    }
}

#[test]
fn each_kind_means_what_its_sentence_says() {
    let mut random = Random(1);
    for &kind in ClueKind::ALL {
        for (size, rounds) in [(4, 12), (6, 4), (9, 2)] {
            for _ in 0..rounds {
                let mut case = Case::random(size, &[kind], &mut random);
                assert_agrees_with_brute_force(&case);
                case.layout.clues = vec![random_clue(kind, size, &mut random)];
                assert_agrees_with_brute_force(&case);
            }
        }
    }
}
