//! Cutting a sequence of steps down to what its last step depends on.

use super::trim_whole::trim_whole_steps;
use crate::model::{Mark, Position};
use crate::step::{Level, Pattern, Step};
use crate::techniques::{needed_links, step_of};

/// Drops every conclusion that the route can do without, and with them the steps that have none
/// left. "Can do without" is tested, not inferred: the later steps must be found again.
pub(crate) fn trim(start: &Position, mut route: Vec<Step>) -> Vec<Step> {
    if route.iter().any(|step| matches!(step.pattern(), Pattern::Fitting(_) | Pattern::Trial(_))) {
        return trim_whole_steps(start, route);
    }
    loop {
        let before = conclusion_count(&route);
        let mut positions = vec![start.clone()];
        for step in &route {
            positions.push(positions[positions.len() - 1].after(step));
        }
        for index in (0..route.len().saturating_sub(1)).rev() {
            let (step, mut rest) = (route[index].clone(), route.split_off(index + 1));
            route.truncate(index);
            let position = &positions[index];
            let mut kept = Some(step.clone());
            for mark in step.conclusions() {
                let smaller =
                    kept.as_ref().and_then(|step| step.keeping(position, |other| other != mark));
                let next =
                    smaller.as_ref().map_or_else(|| position.clone(), |step| position.after(step));
                let earlier = kept.as_ref().map_or_else(|| position.clone(), |s| position.after(s));
                if let Some(found) = find_again(next, earlier, &rest) {
                    (kept, rest) = (smaller, found);
                }
            }
            route.extend(kept.into_iter().chain(rest));
        }
        // A step that was found again in another form may need less than it did.
        if conclusion_count(&route) == before {
            return route;
        }
    }
}

fn conclusion_count(route: &[Step]) -> usize {
    route.iter().map(|step| step.conclusions().len()).sum()
}

/// The conclusions of a route from `original`, drawn in order from `position` by steps that are no
/// harder.
fn find_again(mut position: Position, mut original: Position, route: &[Step]) -> Option<Vec<Step>> {
    let again = |old: &Step| {
        let wanted = old.conclusions();
        let covers = |new: &Step| wanted.iter().all(|mark| new.conclusions().contains(mark));
        let new = match old.technique() {
            // A new search would be slow, and these patterns look at their truths alone.
            technique if technique.level() == Level::Extreme => {
                has_same_truths(old, &position, &original).then(|| old.clone())
            }
            single if single.is_single() => position.find_single(covers),
            technique => position.find_step(technique, covers),
        }?;
        let new = new.keeping(&position, |mark| wanted.contains(mark))?;
        position.apply(&new);
        original.apply(old);
        Some(new)
    };
    route.iter().map(again).collect()
}

fn has_same_truths(step: &Step, position: &Position, original: &Position) -> bool {
    let (geometry, now, before) =
        (position.geometry(), position.zone_marks(), original.zone_marks());
    let (game, proof) = (geometry.zone_game(), step.proof(geometry));
    proof.truths().iter().all(|&truth| game.live_in(truth, &now).eq(game.live_in(truth, &before)))
}

impl Step {
    /// The step with just some of its conclusions, if that leaves any.
    pub(crate) fn keeping(
        &self,
        position: &Position,
        keep: impl Fn(&Mark) -> bool,
    ) -> Option<Self> {
        let marks: Vec<Mark> = self.conclusions().iter().copied().filter(keep).collect();
        if marks.len() == self.conclusions().len() {
            return Some(self.clone());
        }
        if marks.is_empty() {
            return None;
        }
        if let Pattern::General { deduction } = self.pattern() {
            let geometry = position.geometry();
            let is_kept = |id| geometry.mark_of(id).is_some_and(|mark| marks.contains(&mark));
            let smaller = deduction.keeping(geometry.zone_game(), &position.zone_marks(), is_kept);
            return step_of(geometry, smaller);
        }
        let mut pattern = self.pattern().clone();
        if let Pattern::Coloring { links, clash, .. } = &mut pattern {
            let sees = |a, b| position.geometry().sees(a, b);
            *links = needed_links(std::mem::take(links), *clash, &marks, sees);
        }
        Some(Self::eliminating(self.technique(), pattern, marks))
    }
}
