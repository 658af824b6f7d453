//! An explanation has no needless step, and a short one is shorter.

use hanbeon_sudoku::{Level, Position, PuzzleId, Step, Technique, Variant};
use rayon::prelude::*;

use crate::counting::{INKALA, start};

/// Puzzles of each level beyond singles, and of each variant at its highest level.
fn puzzles() -> Vec<Position> {
    let levels = [Level::Medium, Level::Hard, Level::VeryHard, Level::Extreme];
    let classic =
        levels.into_iter().flat_map(|level| (1..=20).map(move |n| PuzzleId::new(level, n)));
    let hardest = |&variant: &Variant| PuzzleId::of(variant, *variant.levels().last().unwrap(), 1);
    let ids: Vec<_> = classic.chain(Variant::ALL.iter().map(hardest)).collect();
    ids.into_par_iter().map(|id| id.unwrap().generate().start()).collect()
}

/// Whether every step passes the checker in its turn, and the grid ends up full.
fn is_a_solution<'a>(start: &Position, mut steps: impl Iterator<Item = &'a Step>) -> bool {
    let mut position = start.clone();
    steps.all(|step| step.check(&position).map(|()| position.apply(step)).is_ok())
        && position.is_solved()
}

/// How many steps the checker could do without, each on its own.
fn spare_steps(start: &Position, path: &[Step]) -> usize {
    assert!(is_a_solution(start, path.iter()), "{}", start.grid());
    let without = |index: usize| path[..index].iter().chain(&path[index + 1..]);
    let eliminations = (0..path.len()).filter(|&index| path[index].placements().is_empty());
    eliminations.filter(|&index| is_a_solution(start, without(index))).count()
}

/// The truths of each step beyond singles, intersections and subsets.
fn widths(start: &Position, path: &[Step]) -> Vec<usize> {
    let is_basic = |technique: Technique| {
        technique.level() <= Level::Medium || technique.id().ends_with("-quad")
    };
    let hard = path.iter().filter(|step| !is_basic(step.technique()));
    hard.map(|step| step.proof(start.geometry()).truths().len()).collect()
}

fn level(path: &[Step]) -> Option<Level> {
    path.iter().map(|step| step.technique().level()).max()
}

/// A step stays if the path's hardest technique needs it for its pattern, though not for its proof.
#[test]
fn hardly_any_elimination_can_be_deleted_and_the_level_is_the_grade() {
    let spare = puzzles().into_par_iter().map(|start| {
        let (path, grade) = (Vec::from_iter(start.explain()), start.grade().level());
        assert_eq!(level(&path), Some(grade), "{}", start.grid());
        let spare = spare_steps(&start, &path);
        let may_have_some = grade >= Level::VeryHard || start.geometry().has_clues();
        assert!(spare == 0 || may_have_some, "{}", start.grid());
        spare
    });
    assert!(spare.sum::<usize>() <= 4);
}

#[test]
fn a_chain_that_holds_without_an_earlier_step_is_told_as_a_forcing_chain() {
    let start =
        start(".8..923.7..1...62.2..6....9...46.....2.731.6.....29...5....6..2.62...8..9.428..5.");
    let path: Vec<Step> = start.explain().collect();
    assert_eq!(spare_steps(&start, &path), 0);
    assert!(path.iter().any(|step| step.technique() == Technique::ForcingChain));
}

#[test]
fn a_short_path_has_fewer_truths_and_is_no_harder() {
    let truths = puzzles().into_par_iter().map(|start| {
        let [plain, short]: [Vec<Step>; 2] =
            [start.explain().collect(), start.explain_shortly().collect()];
        assert!(spare_steps(&start, &short) <= 1, "{}", start.grid());
        assert_eq!(level(&short), level(&plain), "{}", start.grid());
        let [plain, short] = [plain, short].map(|path| widths(&start, &path));
        let [plain_widest, widest] = [&plain, &short].map(|all| all.iter().max().unwrap_or(&0));
        assert!(4 * widest <= 5 * plain_widest, "{}", start.grid());
        [plain, short].map(|all| all.iter().sum::<usize>())
    });
    let [plain, short] = truths.reduce(|| [0, 0], |a, b| [a[0] + b[0], a[1] + b[1]]);
    assert!(4 * short < 3 * plain, "{short} against {plain}");
}

#[test]
fn inkalas_puzzle_takes_few_truths_and_the_same_path_each_time() {
    let start = start(INKALA);
    let [plain, short]: [Vec<Step>; 2] =
        [start.explain().collect(), start.explain_shortly().collect()];
    for (path, most) in [(&plain, 145), (&short, 50)] {
        assert_eq!(spare_steps(&start, path), 0);
        assert!(path.iter().all(|step| step.technique() != Technique::ForcingNet));
        assert!(widths(&start, path).iter().sum::<usize>() <= most);
    }
    assert!(start.explain_shortly().eq(short));
}

#[test]
fn with_several_solutions_a_short_path_is_the_plain_one() {
    let start = start(&INKALA.replacen('8', ".", 1));
    let plain: Vec<Step> = start.explain().collect();
    assert!(!is_a_solution(&start, plain.iter()));
    assert!(start.explain_shortly().eq(plain));
}
