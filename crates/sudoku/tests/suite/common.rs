use hanbeon_sudoku::{Level, Position, Puzzle, PuzzleId, Step};

pub(crate) fn numbered(level: Level, number: u32) -> Puzzle {
    PuzzleId::new(level, number).unwrap().generate()
}

/// Each step of the ordinary path, with the position before it.
pub(crate) fn walk(start: &Position) -> Vec<(Position, Step)> {
    let mut position = start.clone();
    let visit = |step| {
        let before = position.clone();
        position.apply(&step);
        (before, step)
    };
    start.path().map(visit).collect()
}

pub(crate) fn config(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
