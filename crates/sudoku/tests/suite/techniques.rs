//! Every technique is a strategy, has a small proof, and leaves the level independent of order.

use std::collections::BTreeSet;

use crate::common::{config, numbered, walk};
use crate::loose::{keeps_every_solution, loose_position, shuffled};
use hanbeon_sudoku::hitting::{Conclusion, Law, Proof};
use hanbeon_sudoku::{Geometry, Grid, Level, Pattern, Position, Step, Technique};
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};

/// Checks every instance of every technique on the way, and returns the techniques that it met.
fn obeys_the_strategy_law(geometry: &Geometry, grids: usize) -> BTreeSet<Technique> {
    let random = &mut TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let (mut met, mut with_several) = (BTreeSet::new(), 0);
    for _ in 0..grids {
        let start = loose_position(&crate::loose::full_grid(geometry, random), 30, random);
        let solutions: Vec<Grid> = start.solutions().collect();
        with_several += usize::from(solutions.len() > 1);
        let mut end = start.clone();
        for (position, taken) in walk(&start).into_iter().step_by(3) {
            for step in Level::VeryHard.techniques().flat_map(|technique| position.steps(technique))
            {
                met.insert(step.technique());
                keeps_every_solution(&position, &step, &solutions);
            }
            end = position;
            end.apply(&taken);
        }
        for chain in end.steps(Technique::ForcingChain) {
            keeps_every_solution(&end, &chain, &solutions);
        }
        assert_eq!(
            Law::Strategy.check(geometry.game(), &start.live_marks(), &end.live_marks()),
            Ok(())
        );
    }
    assert!(with_several * 10 >= grids * 9, "only {with_several} grids had several solutions");
    met
}

#[test]
fn every_technique_is_a_strategy_on_the_classic_grid() {
    let met = obeys_the_strategy_law(&Geometry::classic(), 60);
    assert_eq!(met, Level::VeryHard.techniques().filter(|each| !each.needs_cages()).collect());
}

#[test]
fn the_same_techniques_are_strategies_on_6x6() {
    assert!(obeys_the_strategy_law(&Geometry::with_boxes(2, 3).unwrap(), 60).len() >= 18);
}

#[test]
fn the_same_techniques_are_strategies_with_knight_moves() {
    let geometry = Geometry::with_boxes(2, 3).unwrap().with_anti_knight();
    assert!(obeys_the_strategy_law(&geometry, 60).len() >= 18);
}

#[test]
fn a_16x16_grid_is_finished_by_checked_steps() {
    let geometry = Geometry::with_boxes(4, 4).unwrap();
    let mut grid = Grid::empty(&geometry);
    for cell in geometry.cells().filter(|cell| cell.index() % 3 != 0) {
        let (row, column) = (geometry.row(cell) - 1, geometry.column(cell) - 1);
        grid.set(cell, geometry.digit((row * 4 + row / 4 + column) % 16 + 1));
    }
    let steps = walk(&Position::new(&grid).unwrap());
    assert_eq!(steps.iter().flat_map(|(_, step)| step.placements()).count(), 86);
    assert!(steps.iter().all(|(position, step)| step.check(position).is_ok()));
}

#[test]
fn classic_sudoku_has_729_marks_and_324_units() {
    let geometry = Geometry::classic();
    assert_eq!(geometry.game().all_marks().iter().count(), 729);
    let names: BTreeSet<String> = geometry
        .game()
        .units()
        .map(|unit| geometry.unit_name(geometry.unit(unit).unwrap()))
        .collect();
    assert_eq!(names.len(), 324);
    assert!(["R3C7", "R9N1", "C1N9", "B5N5"].iter().all(|&name| names.contains(name)));
}

#[test]
fn an_empty_4x4_has_288_solutions() {
    let grid = Grid::empty(&Geometry::with_boxes(2, 2).unwrap());
    assert_eq!(Position::new(&grid).unwrap().count_solutions(1000), 288);
}

/// The number of truths that the step's proof has, and the most links that it may have.
fn proof_size(step: &Step) -> (usize, usize) {
    use Technique::*;
    let targets = step.eliminations().len();
    match (step.technique(), step.pattern()) {
        (FullHouse | HiddenSingle | NakedSingle, _) => (1, 0),
        (Pointing | Claiming, _) => (1, 1),
        (HiddenPair | XWing, _) => (2, 2),
        (HiddenTriple | Swordfish, _) => (3, 3),
        (HiddenQuad | Jellyfish | NakedQuad, _) => (4, 4),
        // In a line and a box at once, each digit can be a link in both.
        (NakedPair, _) => (2, 4),
        (NakedTriple, _) => (3, 6),
        (XyWing | WWing, _) => (3, 2 + (2 * targets).min(4)),
        (XyzWing, _) => (3, 4),
        (Skyscraper | TwoStringKite | TurbotFish, _) => (2, 1 + (2 * targets).min(4)),
        (_, Pattern::Coloring { links, clash: Some(_), .. }) => (links.len(), 1),
        (_, Pattern::Coloring { links, .. }) => (links.len(), 2 * targets),
        (technique, _) => panic!("{technique} has no pinned proof size"),
    }
}

#[test]
fn a_proof_holds_only_its_pattern() {
    let mut met = BTreeSet::new();
    for (position, _) in
        (1..=40).flat_map(|number| walk(&numbered(Level::VeryHard, number).start()))
    {
        let geometry = position.geometry();
        for step in Level::VeryHard.techniques().flat_map(|technique| position.steps(technique)) {
            let (proof, (truths, most_links)) = (step.proof(geometry), proof_size(&step));
            assert_eq!(proof.truths().len(), truths, "{step:?}");
            assert!(proof.links().len() <= most_links, "{step:?}");
            met.insert(step.technique());
        }
    }
    assert_eq!(met, Level::VeryHard.techniques().filter(|each| !each.needs_cages()).collect());
}

#[test]
fn the_easiest_step_needs_every_truth_of_its_proof() {
    for (position, step) in
        (1..=60).flat_map(|number| walk(&numbered(Level::VeryHard, number).start()))
    {
        let (game, proof) = (position.geometry().game(), step.proof(position.geometry()));
        let mut after = position.clone();
        after.apply(&step);
        let (before, after) = (position.live_marks(), after.live_marks());
        for dropped in proof.truths().iter().filter(|_| step.placements().is_empty()) {
            let truths = proof.truths().iter().copied().filter(|truth| truth != dropped);
            let weaker = Proof::new(truths, proof.links().iter().copied());
            let mut claims =
                before.iter().filter(|&mark| !after.contains(mark)).map(Conclusion::Eliminate);
            assert!(claims.any(|claim| weaker.check(game, &before, claim).is_err()), "{step:?}");
        }
    }
}

fn stuck_at(level: Level, mut position: Position, random: &mut TestRng) -> Position {
    loop {
        let order = shuffled(level.techniques(), random);
        let found = order
            .into_iter()
            .map(|technique| position.steps(technique))
            .find(|steps| !steps.is_empty());
        let Some(steps) = found else { return position };
        position.apply(&shuffled(steps, random)[0]);
    }
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn a_level_does_not_depend_on_the_order_of_techniques(
        (level, number, mut random) in (prop::sample::select(Level::DEALT), 1..=999_999u32)
            .prop_perturb(|(level, number), random| (level, number, random))
    ) {
        let start = numbered(level, number).start();
        for &tried in Level::DEALT {
            let [one, other] = [(); 2].map(|()| stuck_at(tried, start.clone(), &mut random));
            prop_assert_eq!(one.is_solved(), tried >= level);
            prop_assert_eq!(one.live_marks(), other.live_marks());
        }
    }

    #[test]
    fn a_grade_lists_just_the_techniques_of_the_path(seed: [u8; 32], number in 1..1000u32) {
        let random = &mut TestRng::from_seed(RngAlgorithm::ChaCha, &seed);
        let loose = loose_position(&crate::loose::full_grid(&Geometry::classic(), random), 60, random);
        let start = numbered(Level::DEALT[number as usize % 4], number).start();
        for position in walk(&start).into_iter().step_by(5).map(|(position, _)| position).chain([loose]) {
            let used: BTreeSet<Technique> = position.path().map(|step| step.technique()).collect();
            prop_assert_eq!(position.grade().techniques().to_vec(), Vec::from_iter(used));
        }
    }

    #[test]
    fn the_fast_solver_agrees_with_the_plain_one(
        number in 1..=999_999u32,
        edits in prop::collection::vec((0..81usize, prop::option::weighted(0.1, 1..=9usize)), 0..14),
    ) {
        let mut grid = numbered(Level::Easy, number).givens().clone();
        let geometry = Geometry::classic();
        for (index, value) in edits {
            grid.set(geometry.cell(index).unwrap(), value.and_then(|value| geometry.digit(value)));
        }
        prop_assert_eq!(Position::new(&grid).is_err(), grid.clash().is_some());
        if let Ok(position) = Position::new(&grid) {
            let plain = geometry.game().solutions(&position.live_marks()).take(200).count();
            prop_assert_eq!(position.count_solutions(200), plain as u64);
            for solution in position.solutions().take(3) {
                prop_assert!(geometry.game().is_solved(&Position::new(&solution).unwrap().live_marks()));
            }
        }
    }
}
