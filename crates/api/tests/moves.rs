//! `judge` and `trace`, against each other and against the other commands.
#![cfg(test)]

use hanbeon_api::{self as api, Move, Options, RefusalKind, Standing, Triple};
use hanbeon_sudoku::{Grid, Level, Mark, PuzzleId, Setup, Technique, Variant};
use serde_json::json;

fn numbered(variant: Variant, level: Level, number: u32) -> Setup {
    api::generate(PuzzleId::of(variant, level, number).unwrap()).givens.into()
}

fn mark(setup: &Setup, triple: Triple) -> Mark {
    api::read_mark(setup.givens.geometry(), triple).unwrap()
}

fn triple(setup: &Setup, mark: Mark) -> Triple {
    let geometry = setup.givens.geometry();
    [geometry.row(mark.cell), geometry.column(mark.cell), mark.digit.value()]
}

fn judged(setup: &Setup, proposed: Move) -> (Standing, Option<Technique>) {
    let judgement = api::judge(setup, &[proposed], &Options::default()).unwrap().moves[0];
    (judgement.verdict, judgement.technique)
}

#[test]
fn a_trace_has_the_position_before_each_step_and_its_moves_and_the_hints_follow_there() {
    let options = Options::default();
    for (variant, level) in [
        (Variant::Classic, Level::VeryHard),
        (Variant::Classic, Level::Extreme),
        (Variant::Six, Level::Hard),
        (Variant::Killer, Level::Medium),
        (Variant::Thermo, Level::Medium),
    ] {
        let mut setup = numbered(variant, level, 2);
        let trace = api::trace(&setup, &options).unwrap();
        assert_eq!((trace.level, trace.solved), (level, true));
        for step in trace.steps {
            let position = setup.position().unwrap();
            for (index, cell) in position.geometry().cells().enumerate() {
                let digit = position.digit(cell).map_or(0, |digit| digit.value());
                assert_eq!(usize::from(step.digits[index]), digit);
                for digit in position.geometry().digits() {
                    let is_set = step.candidates[index] >> (digit.value() - 1) & 1 == 1;
                    assert_eq!(is_set, position.is_candidate(Mark { cell, digit }));
                }
            }
            let hinted = position.hint().unwrap().last().unwrap().placements()[0];
            let mut moves = vec![Move::Place(triple(&setup, hinted))];
            moves.extend(step.place.iter().copied().map(Move::Place));
            moves.extend(step.eliminate.iter().copied().map(Move::Eliminate));
            let judgements = api::judge(&setup, &moves, &options).unwrap().moves;
            assert!(judgements.iter().all(|it| it.verdict == Standing::Follows), "{step:?}");
            assert!(judgements[1..].iter().all(|it| it.technique <= Some(step.technique)));

            let marks =
                |triples: &[Triple]| Vec::from_iter(triples.iter().map(|&it| mark(&setup, it)));
            let (placed, removed) = (marks(&step.place), marks(&step.eliminate));
            setup.entries.extend(placed);
            setup.removed.extend(removed);
        }
    }
}

#[test]
fn beside_a_single_just_the_singles_follow_and_why_takes_one_step_for_them() {
    let (setup, options) = (numbered(Variant::Classic, Level::Hard, 4711), Options::default());
    let singles = Vec::from_iter(Level::Easy.techniques());
    let singles = api::steps(&setup, &singles, &options).unwrap().steps;
    let mut seen = Vec::new();
    for truth in api::solve(&setup, &options).unwrap().solution.marks() {
        let single = singles.iter().find(|step| step.placements() == [truth]);
        let expected = match single {
            Some(step) => (Standing::Follows, Some(step.technique())),
            None if setup.givens.get(truth.cell).is_some() => (Standing::Known, None),
            None => (Standing::Early, None),
        };
        let [row, column, digit] = triple(&setup, truth);
        assert_eq!(judged(&setup, Move::Place([row, column, digit])), expected);
        assert_eq!(judged(&setup, Move::Eliminate([row, column, digit])).0, Standing::Wrong);
        assert_eq!(judged(&setup, Move::Place([row, column, digit % 9 + 1])).0, Standing::Wrong);
        if single.is_some() {
            assert_eq!(api::why(&setup, [row, column, digit], &options).unwrap().steps.len(), 1);
        }
        seen.push(expected.0);
    }
    assert!(
        [Standing::Follows, Standing::Early, Standing::Known].iter().all(|it| seen.contains(it))
    );
}

#[test]
fn mistakes_are_named_and_set_aside() {
    let mut setup = numbered(Variant::Classic, Level::Easy, 1);
    let step = setup.position().unwrap().next_step().unwrap();
    let [row, column, digit] = triple(&setup, step.placements()[0]);
    let wrong = [row, column, digit % 9 + 1];
    setup.entries.push(mark(&setup, wrong));
    let moves = [Move::Place([row, column, digit]), Move::Place(wrong)];
    assert_eq!(
        json!(api::judge(&setup, &moves, &Options::default()).unwrap()),
        json!({
            "moves": [{"verdict": "follows", "technique": step.technique().id()}, {"verdict": "wrong"}],
            "mistakes": [wrong],
        })
    );
}

#[test]
fn a_move_off_the_grid_is_invalid_and_a_puzzle_without_one_solution_is_refused() {
    let refusal = |setup: &Setup, mark| {
        api::judge(setup, &[Move::Place(mark)], &Options::default()).unwrap_err().error
    };
    let empty = ".".repeat(81).parse::<Grid>().unwrap().into();
    assert_eq!(refusal(&empty, [1, 1, 1]), RefusalKind::Multiple);
    assert_eq!(refusal(&empty, [0, 1, 1]), RefusalKind::Multiple);
    let setup = numbered(Variant::Six, Level::Easy, 1);
    for mark in [[0, 1, 1], [1, 7, 1], [1, 1, 7]] {
        assert_eq!(judged(&setup, Move::Place(mark)), (Standing::Invalid, None));
        assert_eq!(judged(&setup, Move::Eliminate(mark)), (Standing::Invalid, None));
    }
}
