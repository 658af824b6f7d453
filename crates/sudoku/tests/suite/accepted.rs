//! The checker accepts every step that is handed out, and no false step that assumes uniqueness.

use hanbeon_sudoku::Rule::*;
use hanbeon_sudoku::{
    Cage, Geometry, Grid, Layout, Level, Mark, Position, Proof, Reason, Rejection, Setup, Step,
    Technique, hitting,
};
use proptest::prelude::*;
use proptest::test_runner::TestRng;

use crate::extreme::{geometry, seeded, small_grids};
use crate::loose::{full_grid, loose_position, shuffled, thin_out};

/// The grid as a killer whose cages are pieces of its rows, up to this long.
fn with_long_cages(plain: &Grid, length: usize) -> Grid {
    let (size, marks) = (plain.geometry().size(), Vec::from_iter(plain.marks()));
    let mut layout = Layout::new(size, &[Boxes, Killer]);
    let cage = |marks: &[Mark]| Cage {
        sum: marks.iter().map(|mark| mark.digit.value()).sum(),
        cells: marks.iter().map(|mark| mark.cell.index()).collect(),
    };
    layout.cages = marks.chunks(size).flat_map(|row| row.chunks(length)).map(cage).collect();
    let mut grid = Grid::empty(&Geometry::new(layout).unwrap());
    marks.iter().for_each(|mark| grid.set(mark.cell, Some(mark.digit)));
    grid
}

fn large_grids(random: &mut TestRng) -> Vec<Grid> {
    let geometries = [
        geometry(7, &[Diagonals]),
        geometry(8, &[Boxes, AntiKnight, AntiKing]),
        geometry(9, &[Boxes]),
        geometry(9, &[Boxes, Windoku]),
        geometry(9, &[Boxes, AntiKnight]),
        geometry(12, &[Boxes]),
        geometry(16, &[Boxes]),
    ];
    let mut grids: Vec<Grid> = geometries.iter().map(|each| full_grid(each, random)).collect();
    grids.extend([with_long_cages(&grids[2], 7), with_long_cages(&grids[6], 11)]);
    grids
}

/// Each digit stays with this chance. Few digits make for large sets, and so for hard proofs.
fn part_of(grid: &Grid, share: f64, random: &mut TestRng) -> Position {
    let mut part = grid.clone();
    grid.marks().filter(|_| !random.random_bool(share)).for_each(|mark| part.set(mark.cell, None));
    Position::new(&part).unwrap()
}

fn assert_replays(start: &Position, steps: impl IntoIterator<Item = Step>) -> usize {
    let mut position = start.clone();
    let replay = |step: &Step| {
        let proof = step.proof(start.geometry());
        let outcome = position.replay(&proof, step.placements(), step.eliminations());
        assert_eq!(outcome, Ok(()), "{} {step:?}", start.grid());
    };
    steps.into_iter().inspect(replay).count()
}

#[test]
fn every_listed_step_is_accepted_on_any_size_and_variant() {
    let (random, mut met) = (&mut seeded(), std::collections::BTreeSet::new());
    for grid in [small_grids(random), large_grids(random)].concat() {
        let share = random.random_range(0.1..0.45);
        let position = part_of(&grid, share, random);
        // The general searches are slow where nearly nothing follows, and are tested on their own.
        for &technique in Technique::ALL.iter().filter(|&&each| each < Technique::SetLogic) {
            let steps = position.steps(technique);
            for step in shuffled(steps, random).into_iter().take(100) {
                assert_replays(&position, [step]);
                met.insert(technique);
            }
        }
    }
    assert!(met.len() >= 35, "{met:?}");
}

#[test]
fn so_is_every_step_of_an_explanation_a_hint_or_a_reason() {
    let (random, mut replayed) = (&mut seeded(), 0);
    // Larger grids take too long to thin out and to explain.
    let mut grids = [(); 3].map(|()| small_grids(random)).concat();
    let larger = [geometry(7, &[Diagonals]), geometry(8, &[Boxes]), Geometry::classic()];
    grids.extend(larger.iter().map(|each| full_grid(each, random)));
    let mut positions =
        Vec::from_iter(grids.into_iter().map(|grid| thin_out(grid.into(), 1, random)));
    // Few random puzzles are extreme, and which ones depends on the solver's order.
    let classic = || thin_out(full_grid(&Geometry::classic(), random).into(), 1, random);
    let is_extreme = |position: &Position| position.grade().level() == Level::Extreme;
    positions.extend(std::iter::repeat_with(classic).filter(is_extreme).take(5));
    for mut position in positions {
        for step in position.explain_assuming_unique() {
            if step.technique().level() == Level::Extreme && random.random_bool(0.5) {
                replayed += assert_replays(&position, position.hint().unwrap_or_default());
                if let Reason::Steps(route) = position.why(random_candidate(&position, random)) {
                    replayed += assert_replays(&position, route);
                }
            }
            assert_replays(&position, [step.clone()]);
            position.apply(&step);
        }
    }
    assert!(replayed > 50, "{replayed}");
}

fn random_candidate(position: &Position, random: &mut TestRng) -> Mark {
    let marks_at = |cell| position.candidates(cell).iter().map(move |digit| Mark { cell, digit });
    shuffled(position.geometry().cells().flat_map(marks_at), random)[0]
}

/// Each rectangle of the solution that has two digits alone, as a deadly pattern.
fn rectangles(solution: &Grid) -> Vec<Vec<Mark>> {
    let (geometry, mut found) = (solution.geometry(), Vec::new());
    let pairs = solution.marks().flat_map(|a| solution.marks().map(move |b| (a, b)));
    for (a, b) in pairs.filter(|(a, b)| a.cell < b.cell && a.digit == b.digit) {
        let corner = |p: Mark, q: Mark| {
            geometry.cell_at(geometry.row(p.cell), geometry.column(q.cell)).unwrap()
        };
        let cells = [a.cell, b.cell, corner(a, b), corner(b, a)];
        if solution.get(cells[2]) == solution.get(cells[3]) {
            let digits = [a.digit, solution.get(cells[2]).unwrap()];
            found.push(cells.map(|cell| digits.map(|digit| Mark { cell, digit })).concat());
        }
    }
    found
}

/// These patterns are complete in the only solution, so whatever keeps them from swapping, be it a
/// given, an entry, a missing candidate, a cage or a rule, the checker has to see it.
#[test]
fn no_pattern_that_the_solution_completes_is_deadly() {
    let (random, mut rejections) = (&mut seeded(), Vec::new());
    for solution in (0..10).flat_map(|_| small_grids(random)).collect::<Vec<_>>() {
        let marked = loose_position(&solution, 1, random);
        let mut entered = Setup::from(thin_out(solution.clone().into(), 1, random).givens());
        entered.entries = entered.givens.marks().step_by(2).collect();
        entered.entries.iter().for_each(|entry| entered.givens.set(entry.cell, None));
        for mut position in [marked, entered.position().unwrap()] {
            // What is lost on the way to the solution hides nothing.
            position.path().take(5).for_each(|step| position.apply(&step));
            for deadly in rectangles(&solution) {
                let proof = Proof::Unique { deadly, units: hitting::Proof::new([], []) };
                rejections.push(proof.check(&position, &[], &[]).unwrap_err());
            }
        }
    }
    for cause in [Rejection::HoldsAGiven, Rejection::NotDeadly, Rejection::LacksACandidate] {
        assert!(rejections.contains(&cause), "{cause}");
    }
}
