//! The expected solving time, and the way to one digit.

use hanbeon_sudoku::{Level, Puzzle, PuzzleId, Variant};

const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn seconds(puzzle: &Puzzle) -> u32 {
    puzzle.effort().unwrap().seconds()
}

#[test]
fn harder_levels_take_longer() {
    let median = |&level: &Level| {
        let puzzles = (1..=21).map(|number| PuzzleId::new(level, number).unwrap().generate());
        let mut times = Vec::from_iter(puzzles.map(|puzzle| seconds(&puzzle)));
        times.sort_unstable();
        times[10]
    };
    let mut times = Vec::from_iter(Level::DEALT.iter().map(median));
    times.push(seconds(&Puzzle::new(INKALA.parse().unwrap()).unwrap()));
    assert!(times.is_sorted_by(|a, b| a < b), "{times:?}");
    assert!((150..300).contains(&times[0]) && times[4] > 2 * times[3], "{times:?}");
}

#[test]
fn a_full_grid_takes_no_time_and_a_variant_an_unknown_one() {
    let full = PuzzleId::new(Level::Easy, 1).unwrap().generate().solution().clone();
    assert_eq!(seconds(&Puzzle::new(full).unwrap()), 0);
    assert_eq!(PuzzleId::of(Variant::X, Level::Easy, 1).unwrap().generate().effort(), None);
}

#[test]
fn a_route_is_a_checked_argument_that_fills_only_its_own_cell() {
    let kinds = [
        (Variant::Classic, Level::VeryHard),
        (Variant::Jigsaw, Level::Hard),
        (Variant::Killer, Level::Medium),
    ];
    for (variant, level) in kinds {
        let puzzle = PuzzleId::of(variant, level, 1).unwrap().generate();
        let (mut position, mut longer_routes) = (puzzle.start(), 0);
        while !position.is_solved() {
            let route_to = |mark| Some((mark, position.route_to(mark, level)?));
            let (mark, route) =
                puzzle.solution().marks().find_map(route_to).expect("some digit follows");
            let mut walked = position.clone();
            for step in &route {
                step.check(&walked).unwrap();
                walked.apply(step);
            }
            let mut grid = position.grid();
            grid.set(mark.cell, Some(mark.digit));
            assert_eq!(walked.grid(), grid);
            longer_routes += usize::from(route.len() > 1);
            position = hanbeon_sudoku::Position::new(&grid).unwrap();
        }
        assert!(longer_routes > 0, "{variant}");
    }
}
