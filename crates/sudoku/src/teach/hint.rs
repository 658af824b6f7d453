//! The way to the next digit.

use std::collections::BTreeSet;

use hanbeon_hitting::Conclusion;

use super::explanation::{WIDEST_DEALT, basic_or_named_step, follow, general_step};
use super::trim::trim;
use crate::model::{Position, sorted};
use crate::step::{Level, Step, Technique};
use crate::techniques::{argue, counting_step};

/// The most positions whose steps one hint lists while it looks for a shorter route. A count
/// rather than a time, so that a position gets the same hint on every machine.
const SEARCH_BUDGET: usize = 150;

/// See [`Position::hint`].
pub(super) fn hint(position: &Position) -> Option<Vec<Step>> {
    let mut plain = Vec::new();
    for step in follow(position, step_towards_a_digit) {
        let is_last = !step.placements().is_empty();
        plain.push(step);
        if is_last {
            // Each step was the easiest on offer, so no easier level reaches a digit.
            let level = plain.iter().map(|step| step.technique().level()).max()?;
            let trimmed = trim(position, plain.clone());
            let searched = shortest_route(position, level.min(Level::VeryHard), trimmed.len() - 1);
            let routes = searched.map(|steps| trim(position, steps)).into_iter();
            // A shorter route can take a wider coloring.
            let width = |route: &Vec<Step>| widest_coloring(position, route).max(WIDEST_DEALT);
            return routes.chain([trimmed, plain]).min_by_key(width);
        }
    }
    None
}

fn widest_coloring(position: &Position, route: &[Step]) -> usize {
    let colorings = route.iter().filter(|step| step.technique() == Technique::SimpleColoring);
    colorings.map(|step| step.proof(position.geometry()).truths().len()).max().unwrap_or(0)
}

fn step_towards_a_digit(position: &Position) -> Option<Step> {
    let leaves_a_single = |mark| {
        let mut without = position.clone();
        without.rule_out(mark);
        without.find_single(|_| true).is_some()
    };
    let for_a_digit = || {
        argue(position, &[Conclusion::Eliminate], leaves_a_single, |search| {
            search.shortest_chain().or_else(|| search.shortest_net())
        })
    };
    let step = basic_or_named_step(position, false);
    if position.geometry().has_constraints() {
        return step.or_else(|| general_step(position));
    }
    let step = step.or_else(|| position.first_step(Technique::SetLogic));
    step.or_else(|| counting_step(position)).or_else(for_a_digit).or_else(|| general_step(position))
}

/// Breadth first: the easiest of the shortest routes with 1 to `depth` eliminating steps.
fn shortest_route(start: &Position, level: Level, depth: usize) -> Option<Vec<Step>> {
    let techniques =
        level.techniques_for(start.geometry()).filter(|technique| !technique.is_single());
    let mut frontier = vec![(start.clone(), Vec::<Step>::new())];
    let (mut seen, mut budget) = (BTreeSet::new(), SEARCH_BUDGET);
    for _ in 0..depth {
        frontier.truncate(budget);
        budget -= frontier.len();
        let (mut next, mut finished) = (Vec::new(), Vec::new());
        for (position, steps) in &frontier {
            for step in techniques.clone().flat_map(|technique| position.steps(technique)) {
                let all = steps.iter().chain([&step]);
                if !seen.insert(sorted(all.flat_map(Step::eliminations).copied().collect())) {
                    continue;
                }
                let (after, has_placed) = (position.after(&step), !step.placements().is_empty());
                let route = steps.iter().cloned().chain([step]);
                match after.find_single(|_| true) {
                    _ if has_placed => finished.push(route.collect()),
                    Some(single) => finished.push(route.chain([single]).collect::<Vec<_>>()),
                    None => next.push((after, route.collect())),
                }
            }
        }
        if let Some(easiest) = finished.into_iter().min_by_key(|route| difficulty(route)) {
            return Some(easiest);
        }
        frontier = next;
    }
    None
}

/// How often the route uses each technique, the hardest first, so that easier routes compare as
/// less.
pub(crate) fn difficulty(route: &[Step]) -> Vec<usize> {
    let uses = |&technique| route.iter().filter(|step| step.technique() == technique).count();
    Technique::ALL.iter().rev().map(uses).collect()
}
