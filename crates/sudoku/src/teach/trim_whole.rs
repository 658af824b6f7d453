//! Cutting a route through clues down to the steps that its last depends on. Each stays whole, since
//! "the bulb is at most 5" reads better than any part of it.

use super::premise::{Premise, Verdict};
use crate::model::Position;
use crate::step::{Level, Step};

/// A step, and the position that it was found in.
type Found = (Step, Position);

/// Drops each step without which the last is still reached.
pub(super) fn trim_whole_steps(start: &Position, steps: Vec<Step>) -> Vec<Step> {
    let mut position = start.clone();
    let found = |step: Step| {
        let next = position.after(&step);
        (step, std::mem::replace(&mut position, next))
    };
    let mut route: Vec<Found> = steps.into_iter().map(found).collect();
    for index in (0..route.len().saturating_sub(1)).rev() {
        if let Some(rest) = again(start, &route[index].1, &route[index + 1..]) {
            route.splice(index.., rest);
        }
    }
    route.into_iter().map(|(step, _)| step).collect()
}

/// Those of the steps that still hold from another position, if the last is among them.
fn again(start: &Position, from: &Position, route: &[Found]) -> Option<Vec<Found>> {
    let ((last, earlier), mut position, mut kept) = (route.split_last()?, from.clone(), Vec::new());
    for found in earlier {
        if let Some(step) = restated(start, found, &position) {
            let next = position.after(&step);
            kept.push((step, std::mem::replace(&mut position, next)));
        }
    }
    let (step, wanted) = (restated(start, last, &position)?, last.0.conclusions());
    wanted.iter().all(|mark| step.conclusions().contains(mark)).then_some(())?;
    kept.push((step.keeping(&position, |mark| wanted.contains(mark))?, position));
    Some(kept)
}

fn restated(start: &Position, (step, found_in): &Found, position: &Position) -> Option<Step> {
    if step.technique().is_single() {
        return position.find_single(|other| other.placements() == step.placements());
    }
    let holds = || {
        step.technique().level() == Level::Extreme
            && step.conclusions().iter().all(|&mark| position.is_candidate(mark))
            && matches!(Premise::of(step, found_in, start).verdict(position), Verdict::Holds)
    };
    step.widened(position).or_else(|| holds().then(|| step.clone()))
}
