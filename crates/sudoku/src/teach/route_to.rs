//! Whether a digit can be worked out before any other is placed.

use hanbeon_hitting::MarkSet;

use super::trim::trim;
use crate::model::{Mark, Position};
use crate::step::{Level, Step};

/// See [`Position::route_to`].
pub(super) fn route_to(start: &Position, mark: Mark, level: Level) -> Option<Vec<Step>> {
    start.is_candidate(mark).then_some(())?;
    let techniques = level.min(Level::VeryHard).techniques_for(start.geometry());
    let places_it = |step: &Step| step.placements() == [mark];
    let single = |position: &Position| position.find_single(places_it);
    let (mut position, mut route) = (start.clone(), Vec::new());
    while !route.last().is_some_and(places_it) {
        let is_allowed = |step: &Step| step.placements().is_empty() || places_it(step);
        let eliminations = || {
            let others = techniques.clone().filter(|technique| !technique.is_single());
            let all = |technique| position.steps(technique).into_iter().filter(is_allowed);
            let mut steps =
                others.map(|each| Vec::from_iter(all(each))).find(|steps| !steps.is_empty())?;
            let settles = |step: &Step| places_it(step) || single(&position.after(step)).is_some();
            Some(steps.swap_remove(steps.iter().position(settles).unwrap_or(0)))
        };
        let step = single(&position).or_else(eliminations)?;
        position.apply(&step);
        route.push(step);
    }
    Some(trim(start, steps_that_the_last_needs(start, route)))
}

/// Drops the steps that touch no truth of a later one, which is far quicker than `trim`. Cages
/// and clues are left alone, as a step about one depends on more than its truths.
fn steps_that_the_last_needs(position: &Position, route: Vec<Step>) -> Vec<Step> {
    let geometry = position.geometry();
    if geometry.has_constraints() || route.len() == 1 {
        return route;
    }
    let (live, mut needed, mut kept) = (position.zone_marks(), MarkSet::default(), Vec::new());
    for step in route.into_iter().rev() {
        let is_needed = |&mark| needed.contains(geometry.mark_id(mark));
        if kept.is_empty() || step.eliminations().iter().any(is_needed) {
            for &truth in step.proof(geometry).truths() {
                geometry.zone_game().live_in(truth, &live).for_each(|id| needed.insert(id));
            }
            kept.insert(0, step);
        }
    }
    kept
}
