//! The whole solution of any puzzle, by every technique there is.

use hanbeon_hitting::{Conclusion, Search};

use super::prune::prune;
use crate::model::{Mark, Position};
use crate::step::{Level, Pattern, Step, Technique};
use crate::techniques::{
    argue, clue_net_against, counting_step, decisive_step, named_step, step_through_clues,
    tridagon_or,
};

/// What looking for a step of the four levels counts for in a budget.
const WORK_PER_STEP: u64 = 200;

/// The most truths in a step on a dealt extreme puzzle.
pub(super) const WIDEST_DEALT: usize = 10;

/// A small net through clues removes one candidate, and the hardest puzzles would take hundreds. So
/// after this many a path takes decisive ones, which are longer but fewer.
const MOST_SMALL_NETS: usize = 8;

/// Applies the step that `next` picks, again and again, until it has none or the grid is full.
pub(super) fn follow<F: Fn(&Position) -> Option<Step>>(
    start: &Position,
    next: F,
) -> impl Iterator<Item = Step> + use<F> {
    let (mut position, mut nets) = (start.clone(), 0);
    std::iter::from_fn(move || {
        (!position.is_solved() && position.spend(WORK_PER_STEP)).then_some(())?;
        let step = match nets < MOST_SMALL_NETS {
            true => next(&position),
            false => position.next_step().or_else(|| decisive_step(&position)),
        }?;
        nets += usize::from(matches!(step.pattern(), Pattern::Trial(trial) if trial.is_net()));
        position.apply(&step);
        Some(step)
    })
}

/// See [`Position::explain`].
pub(super) fn explanation(start: &Position, assume_unique: bool) -> Vec<Step> {
    let path = follow(start, move |position| {
        let step =
            basic_or_named_step(position, assume_unique).or_else(|| general_step(position))?;
        let is_extreme = step.technique().level() == Level::Extreme;
        let is_whole = matches!(step.pattern(), Pattern::Trial(_));
        (is_extreme && !is_whole).then(|| step.widened(position)).flatten().or(Some(step))
    });
    prune(start, path.collect())
}

pub(super) fn basic_or_named_step(position: &Position, assume_unique: bool) -> Option<Step> {
    let basic = position.next_step();
    let narrower = basic.as_ref().and_then(|step| chain_for_wide_coloring(position, step));
    narrower.or(basic).or_else(|| match position.geometry().has_constraints() {
        true => step_through_clues(position, assume_unique),
        false => tridagon_or(position, || named_step(position, assume_unique)),
    })
}

/// Of the four levels, only a coloring can be of any width. It always holds an X-Chain with no more
/// links than there are digits, which takes its place unless that would raise the puzzle's level.
fn chain_for_wide_coloring(position: &Position, step: &Step) -> Option<Step> {
    let gives_way = step.technique() == Technique::SimpleColoring
        && step.proof(position.geometry()).truths().len() > WIDEST_DEALT
        && Position::unchecked(&position.givens()).grade().level() == Level::Extreme;
    gives_way.then(|| position.first_step(Technique::XChain))?
}

pub(super) fn general_step(position: &Position) -> Option<Step> {
    if position.geometry().has_constraints() {
        let net = || clue_net_against(position, &|_| true).or_else(|| decisive_step(position));
        return counting_step(position).or_else(net);
    }
    let argued = |find: fn(&Search) -> _| argue(position, &[Conclusion::Eliminate], |_| true, find);
    // No pattern removes a true digit, and finding that out takes as long as with any other.
    let solution = position.classic_solution();
    let is_false =
        |mark: Mark| solution.as_ref().is_none_or(|it| it.get(mark.cell) != Some(mark.digit));
    argue(position, &[Conclusion::Eliminate], is_false, |search| search.patterns().next())
        .or_else(|| counting_step(position))
        .or_else(|| argued(|search| search.shortest_chain().or_else(|| search.shortest_net())))
}
