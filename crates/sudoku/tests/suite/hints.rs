//! Hints and "why" hold checked steps, and only those that their conclusion depends on.

use crate::common::{config, numbered};
use hanbeon_sudoku::{Level, Mark, Position, Puzzle, Reason, Setup, Step};
use proptest::prelude::*;

/// Checks each step, and that each but the last removes a mark from a truth of a later one.
fn replay(start: &Position, steps: &[Step]) -> Position {
    let geometry = start.geometry();
    let mut position = start.clone();
    for (index, step) in steps.iter().enumerate() {
        assert_eq!(step.check(&position), Ok(()), "{step:?}");
        let truths =
            steps[index + 1..].iter().flat_map(|later| later.proof(geometry).truths().to_vec());
        let needed: Vec<Mark> =
            truths.flat_map(|unit| geometry.marks_in(geometry.unit(unit).unwrap())).collect();
        let before = position.clone();
        position.apply(step);
        if index + 1 < steps.len() {
            assert!(step.eliminations().iter().all(|mark| needed.contains(mark)), "{steps:?}");
            assert!(
                needed
                    .iter()
                    .any(|&mark| before.is_candidate(mark) && !position.is_candidate(mark))
            );
        }
    }
    position
}

fn has_single(position: &Position) -> bool {
    Level::Easy.techniques().any(|single| !position.steps(single).is_empty())
}

/// Plays by hints, with candidates from the digits alone, and returns the most steps in one.
fn play_by_hints(puzzle: &Puzzle, level: Level) -> usize {
    let (mut grid, mut longest) = (puzzle.givens().clone(), 0);
    while grid != *puzzle.solution() {
        let position = Position::new(&grid).unwrap();
        let steps = position.hint().unwrap();
        replay(&position, &steps);
        let hardest = steps.iter().map(|step| step.technique().level()).max().unwrap();
        assert!(hardest <= level);
        assert_eq!(steps.len() == 1, has_single(&position));
        if steps.len() > 2 {
            for shortcut in hardest
                .min(Level::VeryHard)
                .techniques()
                .flat_map(|technique| position.steps(technique))
            {
                assert!(
                    !has_single(&replay(&position, &[shortcut])),
                    "a one-step route was missed"
                );
            }
        }
        let mark = steps.last().unwrap().placements()[0];
        assert!(puzzle.is_right(mark));
        grid.set(mark.cell, Some(mark.digit));
        longest = longest.max(steps.len());
    }
    longest
}

#[test]
fn hints_finish_every_level_by_short_routes() {
    for &level in Level::DEALT {
        let longest = (1..=40).map(|number| play_by_hints(&numbered(level, number), level)).max();
        assert_eq!(longest > Some(2), level > Level::Easy);
    }
}

#[test]
fn hints_finish_extreme_puzzles_too() {
    let line = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
    let escargot = Puzzle::new(line.parse().unwrap()).unwrap();
    assert!(play_by_hints(&escargot, Level::Extreme) > 1);

    let line = "4...3.......6..8..........1....5..9..8....6...7.2........1.27..5.3....4.9........";
    let puzzle = Puzzle::new(line.parse().unwrap()).unwrap();
    assert_eq!(puzzle.start().grade().level(), Level::Extreme);
    assert!(play_by_hints(&puzzle, Level::Extreme) > 1);
}

#[test]
fn mistakes_are_set_apart_from_the_right_moves() {
    let puzzle = numbered(Level::Easy, 1);
    let start = puzzle.start();
    let right: Vec<Mark> =
        puzzle.solution().marks().filter(|&mark| start.is_candidate(mark)).collect();
    let other_digit = start.geometry().digits().find(|&digit| digit != right[1].digit).unwrap();
    let wrong = Mark { digit: other_digit, ..right[1] };
    let mut progress = Setup::from(puzzle.givens().clone());
    progress.entries = vec![right[0], wrong];
    progress.removed = vec![right[2]];

    let (position, mistakes) = puzzle.sift(&progress);
    assert_eq!(mistakes, [wrong, right[2]]);
    assert_eq!(position.digit(right[0].cell), Some(right[0].digit));
    assert!(position.is_candidate(right[1]) && position.is_candidate(right[2]));
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn why_decides_any_mark_as_the_solution_does(
        level in prop::sample::select(Level::DEALT), number in 1..=999_999u32, first in 0..9usize,
    ) {
        let puzzle = numbered(level, number);
        let start = puzzle.start();
        for cell in start.geometry().cells().skip(first).step_by(10) {
            for mark in start.geometry().digits().map(|digit| Mark { cell, digit }) {
                match start.why(mark) {
                    Reason::OnBoard(on_board) => {
                        prop_assert_eq!(puzzle.givens().get(on_board.cell), Some(on_board.digit));
                        prop_assert_eq!(on_board == mark, puzzle.is_right(mark));
                    }
                    Reason::Steps(steps) => {
                        let end = replay(&start, &steps);
                        prop_assert!(!end.is_candidate(mark));
                        prop_assert_eq!(end.digit(cell) == Some(mark.digit), puzzle.is_right(mark));
                    }
                    other => prop_assert!(false, "{other:?} for {mark:?}"),
                }
            }
        }
    }
}
