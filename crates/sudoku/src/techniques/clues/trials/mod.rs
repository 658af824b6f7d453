//! Chains and nets that run through clues: a supposition, and the dead end that it leads to.
//!
//! `follow` works out what a supposition forces, with a `memory` of each condition. `nest`
//! tries further ones inside it, and `trace`
//! keeps what the dead end rests on. All bounds are counts, and nothing looks at the solution.

mod follow;
mod memory;
mod nest;
mod trace;

use std::cmp::Reverse;

use crate::model::{Mark, Position};
use crate::step::{Pattern, Step, Technique, Trial};
use crate::techniques::sink::{Flow, GO_ON, Scope, pay};
use follow::{Branch, Follower};

/// How many of the suppositions that fail soonest are traced, if one of them has a chain with no
/// more turns than are short enough. Otherwise all are.
const MOST_TRACED: usize = 24;
const SHORT_ENOUGH: usize = 5;
/// How many rounds later than the first a supposition may fail, and still be traced.
const SPARE_ROUNDS: usize = 2;

/// A chain against each candidate that has one, or just a few of the shortest. The shortest first.
pub(in crate::techniques) fn chains(
    position: &Position,
    scope: Scope,
    receive: &mut dyn FnMut(Step) -> Flow,
) -> Flow {
    if !position.geometry().has_constraints() {
        return GO_ON;
    }
    let follower = Follower::new(position);
    let (mut failed, mut most_rounds) = (Vec::new(), usize::MAX);
    for mark in follower.start.candidates() {
        let branch = follower.suppose(&follower.start, mark, most_rounds);
        if branch.dead_end.is_some() {
            if scope == Scope::Next {
                most_rounds = most_rounds.min(branch.rounds + SPARE_ROUNDS);
            }
            failed.push((mark, branch));
        }
    }
    if scope == Scope::Next {
        failed.retain(|(_, branch)| branch.rounds <= most_rounds);
        failed.sort_by_key(|(mark, branch)| {
            (branch.rounds, position.candidates(mark.cell).len(), branch.events.len())
        });
    }
    let (mut steps, mut shortest) = (Vec::<Step>::new(), usize::MAX);
    for (mark, branch) in &failed {
        if scope == Scope::Next && steps.len() >= MOST_TRACED && shortest <= SHORT_ENOUGH {
            break;
        }
        let step = step(&follower, *mark, branch);
        shortest = shortest.min(step.size());
        steps.push(step);
    }
    pay(position, follower.work())?;
    // Among chains of one length, one that leaves a cell with fewer candidates gains more.
    steps.sort_by_key(|step| (step.size(), position.candidates(step.eliminations()[0].cell).len()));
    steps.into_iter().try_for_each(receive)
}

/// The chain against one candidate, if it has one. It is not checked yet.
pub(crate) fn chain_against(position: &Position, mark: Mark) -> Option<Step> {
    (position.is_candidate(mark) && position.geometry().has_constraints()).then_some(())?;
    let follower = Follower::new(position);
    let branch = follower.suppose(&follower.start, mark, usize::MAX);
    position.spend(follower.work()).then_some(branch.dead_end?)?;
    Some(step(&follower, mark, &branch))
}

/// Nets against the candidates that are asked for, as they are found. Those whose supposition
/// removes the most are tried first.
pub(crate) fn nets(
    position: &Position,
    is_asked: &dyn Fn(Mark) -> bool,
    receive: &mut dyn FnMut(Step) -> Flow,
) -> Flow {
    let follower = Follower::new(position);
    let supposed = |mark| (mark, follower.suppose(&follower.start, mark, usize::MAX));
    let mut open: Vec<(Mark, Branch)> =
        follower.start.candidates().filter(|&mark| is_asked(mark)).map(supposed).collect();
    open.retain(|(_, branch)| branch.dead_end.is_none());
    open.sort_by_key(|(mark, branch)| Reverse(nest::promise(&follower.start, *mark, branch)));
    for (allowance, breadth) in nest::ROUNDS {
        for (mark, branch) in open.iter().take(breadth) {
            let (before, mut branch) = (follower.work(), branch.clone());
            let is_refuted = nest::refute(&follower, &mut branch, before + allowance);
            pay(position, follower.work() - before)?;
            if is_refuted {
                receive(step(&follower, *mark, &branch))?;
            }
        }
    }
    GO_ON
}

/// Nets against the candidates of the one cell that is the best to split on, however large they get.
pub(crate) fn decisive_nets(position: &Position, receive: &mut dyn FnMut(Step) -> Flow) -> Flow {
    let follower = Follower::new(position);
    for (mark, mut branch) in nest::cases(&follower, &follower.start) {
        let before = follower.work();
        let is_refuted = nest::refute(&follower, &mut branch, before + nest::MOST_WORK);
        pay(position, follower.work() - before)?;
        if is_refuted {
            receive(step(&follower, mark, &branch))?;
        }
    }
    GO_ON
}

fn step(follower: &Follower, mark: Mark, branch: &Branch) -> Step {
    let trial: Trial = trace::trial(follower, branch, mark);
    let technique = match (trial.is_net(), trial.conditions().is_empty()) {
        (true, _) => Technique::ForcingNet,
        (false, true) => Technique::ForcingChain,
        (false, false) => Technique::ClueChain,
    };
    Step::eliminating(technique, Pattern::Trial(Box::new(trial)), vec![mark])
}
