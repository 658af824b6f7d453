//! Which named techniques have a shape. That is measured, by taking the shapes of their finders' steps.

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use hanbeon_hitting::discover::{Shape, Survey};

use super::walk::solved_marks;
use crate::model::Position;
use crate::solve::Puzzle;
use crate::step::Technique;

/// A line for each shape: its code, and the ids of its techniques. `cargo xtask shapes` writes it.
const TABLE: &str = include_str!("names.txt");

/// The walks that the table is made from only have to get on.
const WALK_TRUTHS: usize = 3;

/// The named techniques whose steps were seen to have this shape, easiest first.
pub fn techniques_with(shape: &Shape) -> Vec<Technique> {
    static IDS: LazyLock<HashMap<&str, &str>> =
        LazyLock::new(|| TABLE.lines().filter_map(|line| line.split_once(' ')).collect());
    let ids = IDS.get(&*shape.to_string()).into_iter().flat_map(|ids| ids.split(' '));
    ids.map(|id| id.parse().expect("the table is written from ids")).collect()
}

/// The shapes of the named techniques' steps in the position: one for each conclusion that needs all
/// the truths of its step. Where there are singles, nothing else is sought.
pub fn named_shapes(position: &Position) -> Vec<(Shape, Technique)> {
    shapes_at(position, &|_| true)
}

/// [`named_shapes`] for the wanted techniques, along a walk through the puzzle.
pub fn named_shapes_along(
    puzzle: &Puzzle,
    is_wanted: &dyn Fn(Technique) -> bool,
) -> BTreeSet<(Shape, Technique)> {
    let (mut survey, mut seen) =
        (Survey::new(WALK_TRUTHS).expect("within the limit"), BTreeSet::new());
    let (start, solution) = (puzzle.start(), solved_marks(puzzle.solution()));
    survey
        .walk_showing(0, &start, &solution, |position| seen.extend(shapes_at(position, is_wanted)));
    seen
}

fn shapes_at(
    position: &Position,
    is_wanted: &dyn Fn(Technique) -> bool,
) -> Vec<(Shape, Technique)> {
    let has_single = position.find_single(|_| true).is_some();
    let is_sought = |&it: &_| is_named(it) && is_wanted(it) && it.is_single() == has_single;
    let mut shapes = Vec::new();
    for step in Technique::ALL.iter().copied().filter(is_sought).flat_map(|it| position.steps(it)) {
        let instances = step.conclusions().iter().flat_map(|&it| position.instance_of(&step, it));
        shapes.extend(instances.map(|instance| (instance.shape, step.technique())));
    }
    shapes
}

/// Leaves out the general searches, and what takes more than truths and links.
fn is_named(technique: Technique) -> bool {
    use Technique::*;
    let is_general = matches!(technique, SetLogic | Counting | ForcingChain | ForcingNet);
    !(is_general
        || technique.assumes_unique()
        || technique.needs_cages()
        || technique.needs_clues())
}
