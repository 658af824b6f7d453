//! Which named techniques have a shape. That is measured, by taking the shapes of their finders' steps.

use std::collections::HashMap;
use std::sync::LazyLock;

use hanbeon_hitting::discover::Shape;

use crate::model::Position;
use crate::step::Technique;

/// A line for each shape: its code, and the ids of its techniques. `cargo xtask shapes` writes it.
const TABLE: &str = include_str!("names.txt");

/// The named techniques whose steps were seen to have this shape, easiest first.
pub fn techniques_with(shape: &Shape) -> Vec<Technique> {
    static IDS: LazyLock<HashMap<&str, &str>> =
        LazyLock::new(|| TABLE.lines().filter_map(|line| line.split_once(' ')).collect());
    let ids = IDS.get(&*shape.to_string()).into_iter().flat_map(|ids| ids.split(' '));
    ids.map(|id| id.parse().expect("the table is written from ids")).collect()
}

/// The shape of each step of a named technique in the position, for each conclusion that needs all of
/// the step's truths. Where there are singles, it looks for nothing else.
pub fn named_shapes(position: &Position) -> Vec<(Shape, Technique)> {
    let has_single = position.find_single(|_| true).is_some();
    let is_wanted = |it: &&Technique| is_named(**it) && it.is_single() == has_single;
    let steps = Technique::ALL.iter().filter(is_wanted).flat_map(|&it| position.steps(it));
    let mut shapes = Vec::new();
    for step in steps {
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
