//! The variants: their numbered puzzles, their solver, and the strategy law under their rules.

use std::collections::BTreeSet;

use hanbeon_sudoku::hitting::Law;
use hanbeon_sudoku::*;
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};
use rayon::prelude::*;
use sha2::{Digest, Sha256};

/// Lines of `variant level first count sha256`. The browser tests check the same file.
const DIGESTS: &str = include_str!("../variant-numbers.txt");

fn puzzle(variant: Variant, level: Level, number: u32) -> Puzzle {
    PuzzleId::of(variant, level, number).unwrap().generate()
}

fn empty(size: usize, rules: &[Rule]) -> Position {
    Position::new(&Grid::empty(&Geometry::new(Layout::new(size, rules)).unwrap())).unwrap()
}

/// The givens, with the regions, cages or clues as a link has them.
fn checked_line(id: PuzzleId) -> String {
    let puzzle = id.generate();
    let (geometry, mut line) = (puzzle.givens().geometry(), puzzle.givens().to_string());
    let is_blank = || line.chars().map(|symbol| symbol == '.');
    assert!(is_blank().eq(is_blank().rev()), "{id:?} is not symmetric");
    assert_eq!(geometry.variant(), Some(id.variant()));
    assert_eq!(Puzzle::new(puzzle.givens().clone()).as_ref(), Ok(&puzzle), "{id:?}");
    assert_eq!(puzzle.start().grade().level(), id.level(), "{id:?}");
    assert_shapes_are_pleasant(geometry);

    let Layout { regions, cages, clues, .. } = geometry.layout();
    if !clues.is_empty() {
        assert_clues_look_set(&puzzle);
    }
    for (index, Clue { kind, cells, value, .. }) in clues.iter().enumerate() {
        line += &format!("{}{kind}", if index == 0 { "&clues=" } else { "-" });
        line.extend(cells.iter().map(|cell| format!(".{cell}")));
        line.extend(value.map(|value| format!("_v{value}")));
    }
    if !regions.is_empty() {
        line += &format!("&regions={regions}");
    }
    for (index, Cage { sum, cells }) in cages.iter().enumerate() {
        line += &format!("{}{sum}", if index == 0 { "&cages=" } else { "-" });
        line.extend(cells.iter().map(|cell| format!(".{cell}")));
    }
    line + "\n"
}

/// Few givens, clues that are needed, and lines that neither meet nor cross.
fn assert_clues_look_set(puzzle: &Puzzle) {
    let givens = puzzle.givens();
    assert!(givens.marks().count() <= 24, "{puzzle:?}");
    assert_eq!(Position::new(&givens.to_string().parse().unwrap()).unwrap().count_solutions(2), 2);
    let is_line = |clue: &&Clue| clue.cells.len() > 2 && clue.kind != ClueKind::Sandwich;
    let lines = Vec::from_iter(
        givens.geometry().layout().clues.iter().filter(is_line).map(|clue| &clue.cells),
    );
    let mut points = BTreeSet::new();
    for line in &lines {
        assert!(
            lines.contains(&&line.iter().map(|cell| 80 - cell).collect()),
            "{line:?} has no twin"
        );
        for (a, b) in line.iter().zip(&line[1..]).chain(line.iter().zip(*line)) {
            assert!(points.insert((a / 9 + b / 9, a % 9 + b % 9)), "{lines:?} cross");
        }
    }
}

fn assert_shapes_are_pleasant(geometry: &Geometry) {
    let shapes =
        geometry.zones().filter(|zone| matches!(zone.kind(), ZoneKind::Region | ZoneKind::Cage));
    let indices = |zone| geometry.cells_in(zone).iter().map(|cell| cell.index()).collect();
    let shapes: Vec<BTreeSet<usize>> = shapes.map(indices).collect();
    for shape in &shapes {
        assert!(
            shapes.contains(&shape.iter().map(|cell| 80 - cell).collect()),
            "{shape:?} has no twin"
        );
        let touch = |a: usize, b: usize| (a / 9).abs_diff(b / 9) + (a % 9).abs_diff(b % 9) <= 1;
        let grow = |part: BTreeSet<usize>, _| {
            shape
                .iter()
                .copied()
                .filter(|&cell| part.iter().any(|&known| touch(known, cell)))
                .collect()
        };
        assert_eq!(&shape.iter().fold(shape.iter().copied().take(1).collect(), grow), shape);
        assert!(matches!(shape.len(), 2..=5 | 9));
    }
    assert!(matches!(shapes.iter().map(BTreeSet::len).sum(), 0 | 81));
}

#[test]
fn numbered_variants_keep_their_promises_and_their_digests() {
    let (mut pinned, mut lines) = (BTreeSet::new(), String::new());
    for line in DIGESTS.lines().skip(1) {
        let [variant, level, first, count, _] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let (variant, level): (Variant, Level) = (variant.parse().unwrap(), level.parse().unwrap());
        let (first, count): (u32, u32) = (first.parse().unwrap(), count.parse().unwrap());
        let id = |number| PuzzleId::of(variant, level, number).unwrap();
        let text: String =
            (first..first + count).into_par_iter().map(id).map(checked_line).collect();
        lines += &format!("{variant} {level} {first} {count} {:x}\n", Sha256::digest(text));
        pinned.insert((variant, level));
    }
    assert!(DIGESTS.ends_with(&lines), "the digests are now\n{lines}");
    let dealt = |&variant: &Variant| variant.levels().iter().map(move |&level| (variant, level));
    assert_eq!(pinned, Variant::ALL[1..].iter().flat_map(dealt).collect());
}

#[test]
fn a_level_that_a_variant_lacks_is_refused() {
    let error = PuzzleId::of(Variant::Killer, Level::VeryHard, 1).unwrap_err();
    assert_eq!(
        error.to_string(),
        "there are no very-hard killer puzzles; choose easy, medium or hard"
    );
}

#[test]
fn empty_grids_have_the_known_numbers_of_solutions() {
    use Rule::*;
    for (size, rules, count) in [
        (4, &[Boxes][..], 288),
        (4, &[], 576),
        (4, &[Boxes, Diagonals], 48),
        (4, &[Boxes, AntiKing], 0),
        (5, &[], 161_280),
        (6, &[Boxes, Diagonals], 8640),
    ] {
        assert_eq!(empty(size, rules).bounded_count(200_000), Ok(count), "{size} {rules:?}");
    }
    for &variant in Variant::ALL {
        let geometry = puzzle(variant, Level::Easy, 1).givens().geometry().clone();
        let solution = Position::new(&Grid::empty(&geometry)).unwrap().solutions().next().unwrap();
        assert!(Position::new(&solution).unwrap().is_solved(), "{variant}");
    }
}

#[test]
fn a_full_grid_that_misses_a_sum_is_not_solved() {
    let mut layout = Layout::new(4, &[Rule::Boxes, Rule::Killer]);
    layout.cages = vec![Cage { sum: 7, cells: vec![0, 1] }];
    let geometry = Geometry::new(layout).unwrap();
    let mut grid = Grid::empty(&geometry);
    for (cell, symbol) in geometry.cells().zip("1234341221434321".split_terminator("").skip(1)) {
        grid.set(cell, geometry.digit_written(symbol));
    }
    let position = Position::new(&grid).unwrap();
    assert_eq!(grid.broken_cages().count(), 1);
    assert_eq!(
        (position.grade().level(), position.solve()),
        (Level::Extreme, Err(Flaw::NoSolution))
    );
}

/// Every rule at once that 6x6 has room for, with cages that leave gaps and lie scattered.
fn mixed_rules(random: &mut TestRng) -> Grid {
    let plain = empty(6, &[Rule::Boxes, Rule::AntiKing]);
    let solution = plain.solutions().nth(random.next_u32() as usize % 500).unwrap();
    let mut layout = Layout::new(6, &[Rule::Boxes, Rule::AntiKing, Rule::Killer]);
    let mut cells: Vec<Mark> = solution.marks().collect();
    cells.sort_by_cached_key(|mark| mark.cell.index() as u32 + random.next_u32() % 6);
    for cage in cells.chunks(3) {
        if cage.iter().map(|mark| mark.digit).collect::<Digits>().len() == 3 {
            let cells = cage.iter().map(|mark| mark.cell.index()).collect();
            layout
                .cages
                .push(Cage { sum: cage.iter().map(|mark| mark.digit.value()).sum(), cells });
        }
    }
    let mut caged = Grid::empty(&Geometry::new(layout).unwrap());
    solution.marks().for_each(|mark| caged.set(mark.cell, Some(mark.digit)));
    caged
}

/// Takes givens away while at most 12 solutions result, and then lists them.
fn loosened(mut grid: Grid, random: &mut TestRng) -> (Position, Vec<Grid>) {
    let mut givens: Vec<Mark> = grid.marks().collect();
    givens.sort_by_cached_key(|_| random.next_u64());
    for Mark { cell, digit } in givens.into_iter().take(36) {
        grid.set(cell, None);
        if Position::new(&grid).unwrap().count_solutions(13) > 12 {
            grid.set(cell, Some(digit));
        }
    }
    let solutions: Vec<Grid> = Position::new(&grid).unwrap().solutions().collect();
    // Digits that all solutions share open the way to more techniques.
    let share = random.next_u32() % 4;
    for Mark { cell, digit } in solutions[0].marks().filter(|_| random.next_u32() % 16 < share) {
        if solutions.iter().all(|solution| solution.get(cell) == Some(digit)) {
            grid.set(cell, Some(digit));
        }
    }
    (Position::new(&grid).unwrap(), solutions)
}

/// Checks the instances of every technique on the way, and returns the techniques that it met.
fn obeys_the_strategy_law(start: &Position, solutions: &[Grid]) -> BTreeSet<Technique> {
    let (mut met, mut position) = (BTreeSet::new(), start.clone());
    let taken: Vec<Step> = start.path().collect();
    for index in 0..=taken.len() {
        let looks_around = index % 8 == 0 || index == taken.len();
        let techniques = Level::VeryHard.techniques_for(start.geometry()).filter(|_| looks_around);
        let others = techniques.flat_map(|technique| position.steps(technique).into_iter().take(6));
        for step in others.chain(taken.get(index).cloned()) {
            assert_eq!(step.check(&position), Ok(()), "{step:?}");
            for solution in solutions {
                let holds = |mark: &Mark| solution.get(mark.cell) == Some(mark.digit);
                assert!(
                    step.placements().iter().all(holds) && !step.eliminations().iter().any(holds),
                    "{step:?}"
                );
            }
            met.insert(step.technique());
        }
        taken.get(index).into_iter().for_each(|step| position.apply(step));
    }
    met
}

#[test]
fn the_techniques_are_strategies_on_every_variant() {
    for &variant in &Variant::ALL[1..] {
        let random = &mut TestRng::deterministic_rng(RngAlgorithm::ChaCha);
        let (mut met, mut with_several) = (BTreeSet::new(), 0);
        let grids = if variant == Variant::Sixteen { 2 } else { 8 };
        for number in 1..=grids {
            let (start, solutions) =
                loosened(puzzle(variant, Level::Easy, number).givens().clone(), random);
            with_several += usize::from(solutions.len() > 1);
            met.extend(obeys_the_strategy_law(&start, &solutions));
        }
        assert!(with_several >= 2, "{variant} had {with_several} grids with several solutions");
        assert!(met.len() >= if variant == Variant::Four { 3 } else { 10 }, "{variant}: {met:?}");
        assert_eq!(met.contains(&Technique::RuleOf45), variant == Variant::Killer);
    }
}

#[test]
fn with_mixed_rules_the_solver_agrees_with_the_hitting_game() {
    let random = &mut TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let mut met = BTreeSet::new();
    for _ in 0..30 {
        let (start, solutions) = loosened(mixed_rules(random), random);
        let game = start.geometry().game();
        assert_eq!(game.solutions(&start.live_marks()).count(), solutions.len());
        assert_eq!(
            solutions.iter().map(Grid::to_string).collect::<BTreeSet<_>>().len(),
            solutions.len()
        );
        met.extend(obeys_the_strategy_law(&start, &solutions));
        let mut end = start.clone();
        start.path().for_each(|step| end.apply(&step));
        assert_eq!(Law::Strategy.check(game, &start.live_marks(), &end.live_marks()), Ok(()));
    }
    assert!(met.contains(&Technique::CageCombination) && met.contains(&Technique::RuleOf45));
}

#[test]
fn a_sum_proves_only_what_follows_from_it() {
    let puzzle = puzzle(Variant::Killer, Level::Medium, 1);
    let (position, geometry) = (puzzle.start(), puzzle.givens().geometry());
    let step = position.first_step(Technique::RuleOf45).unwrap();
    let Proof::Sum(sum) = step.proof(geometry) else { panic!("{step:?}") };
    let check = |sum: &SumProof, place: &[Mark], eliminate: &[Mark]| {
        Proof::Sum(sum.clone()).check(&position, place, eliminate)
    };
    let wrong = step.eliminations()[0];
    let right = Mark { digit: puzzle.solution().get(wrong.cell).unwrap(), ..wrong };
    assert_eq!(check(&sum, &[], &[wrong]), Ok(()));
    assert_eq!(check(&sum, &[], &[right]), Err(Rejection::SumAllowsIt));
    assert_eq!(check(&sum, &[wrong], &[]), Err(Rejection::SumAllowsIt));
    assert!(check(&SumProof { cages: Vec::new(), ..sum.clone() }, &[], &[wrong]).is_err());
    assert!(check(&SumProof { houses: Vec::new(), cages: Vec::new() }, &[], &[wrong]).is_err());
}

#[test]
fn every_name_in_a_proof_reads_back() {
    // A proof names the rules about neighbours' values as clues, and not by their units.
    let by_value = [Rule::Nonconsecutive, Rule::NegativeRatio, Rule::NegativeXv];
    let mut layout = Layout::new(4, Rule::ALL);
    layout.rules.retain(|rule| !by_value.contains(rule));
    layout.regions = "0001021122132333".to_owned();
    layout.cages =
        vec![Cage { sum: 3, cells: vec![14, 15] }, Cage { sum: 10, cells: vec![0, 1, 2, 4] }];
    let geometry = Geometry::new(layout).unwrap();
    let mut names = BTreeSet::new();
    for id in geometry.game().units() {
        let unit = geometry.unit(id).unwrap();
        assert_eq!(
            (geometry.unit_id(unit), geometry.unit_named(&geometry.unit_name(unit))),
            (id, Some(unit))
        );
        names.insert(geometry.unit_name(unit));
    }
    assert!(["J4N1", "D2N4", "W1N2", "K2N3", "K1"].iter().all(|&name| names.contains(name)));
    assert!(
        ["", "K3", "R1", "R01N1", "R5C1", "éN1"]
            .iter()
            .all(|name| geometry.unit_named(name).is_none())
    );
}
