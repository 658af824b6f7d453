//! Random positions whose solutions are all known, on which an unsound step cannot be lucky.

use hanbeon_sudoku::{Geometry, Grid, Mark, Position, Setup, Step};
use proptest::prelude::*;
use proptest::test_runner::TestRng;

pub(crate) fn shuffled<T>(items: impl IntoIterator<Item = T>, random: &mut TestRng) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.sort_by_cached_key(|_| random.next_u64());
    items
}

pub(crate) fn full_grid(geometry: &Geometry, random: &mut TestRng) -> Grid {
    let mut grid = Grid::empty(geometry);
    let first_row = geometry.cells().zip(shuffled(geometry.digits(), random));
    first_row.for_each(|(cell, digit)| grid.set(cell, Some(digit)));
    Position::new(&grid).unwrap().solutions().next().unwrap()
}

/// A pencilmark grid with at most `most` solutions, found by taking clues from a full grid.
pub(crate) fn loose_position(solution: &Grid, most: u64, random: &mut TestRng) -> Position {
    let (geometry, mut setup) = (solution.geometry(), Setup::from(solution.clone()));
    let all =
        geometry.cells().flat_map(|cell| geometry.digits().map(move |digit| Mark { cell, digit }));
    let wrong = shuffled(all.filter(|mark| solution.get(mark.cell) != Some(mark.digit)), random);
    setup.removed = wrong[..wrong.len() / 8].to_vec();
    thin_out(setup, most, random)
}

/// Takes givens away as long as there are at most `most` solutions.
pub(crate) fn thin_out(mut setup: Setup, most: u64, random: &mut TestRng) -> Position {
    for cell in shuffled(setup.givens.geometry().cells(), random) {
        let given = setup.givens.get(cell);
        setup.givens.set(cell, None);
        if setup.position().unwrap().count_solutions(most + 1) > most {
            setup.givens.set(cell, given);
        }
    }
    setup.position().unwrap()
}

pub(crate) fn keeps_every_solution(position: &Position, step: &Step, solutions: &[Grid]) {
    assert_eq!(step.check(position), Ok(()), "{step:?}");
    assert!(step.placements().len() + step.eliminations().len() > 0, "{step:?}");
    for solution in solutions {
        let holds = |mark: &Mark| solution.get(mark.cell) == Some(mark.digit);
        assert!(
            step.placements().iter().all(holds) && !step.eliminations().iter().any(holds),
            "{step:?}"
        );
    }
}
