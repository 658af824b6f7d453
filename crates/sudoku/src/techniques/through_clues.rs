//! The step that an explanation takes next where the four levels are stuck on clues or cages.

use super::clues::trials;
use super::named::named_step;
use super::sink::{Flow, Scope, first, only_proved};
use crate::model::{Mark, Position};
use crate::step::{Level, Pattern, Step};

/// The most turns of a chain through clues that is preferred to any classic pattern.
const SHORT_CHAIN: usize = 4;

fn fitting_or_chain(position: &Position) -> Option<Step> {
    // A plain killer is graded without these, so they have not been tried.
    let is_untried = !position.geometry().has_clues();
    let fittings = Level::VeryHard.techniques_reading(is_untried).filter(|each| each.needs_clues());
    let chains = |receive: &mut dyn FnMut(Step) -> Flow| {
        trials::chains(position, Scope::Next, &mut only_proved(position, receive))
    };
    position.first_of(fittings).or_else(|| first(|_| true, chains))
}

/// A step short of a net.
pub(crate) fn step_through_clues(position: &Position, assume_unique: bool) -> Option<Step> {
    let chain = fitting_or_chain(position);
    if chain.as_ref().is_some_and(|chain| chain.size() <= SHORT_CHAIN) {
        return chain;
    }
    // A truth of a named pattern takes more words than a turn.
    let length =
        |step: &Step| step.size() * if matches!(step.pattern(), Pattern::Trial(_)) { 3 } else { 4 };
    named_step(position, assume_unique).into_iter().chain(chain).min_by_key(length)
}

/// The chain against a candidate, if it has one.
pub(crate) fn clue_chain_against(position: &Position, mark: Mark) -> Option<Step> {
    trials::chain_against(position, mark).filter(|step| step.check(position).is_ok())
}

/// A net against one of the candidates that are asked for.
pub(crate) fn clue_net_against(
    position: &Position,
    is_asked: &dyn Fn(Mark) -> bool,
) -> Option<Step> {
    first(|_| true, |receive| trials::nets(position, is_asked, &mut only_proved(position, receive)))
}

/// A step that gets on at any length, for a path that has had its fill of small nets.
pub(crate) fn decisive_step(position: &Position) -> Option<Step> {
    fitting_or_chain(position).or_else(|| {
        first(
            |_| true,
            |receive| trials::decisive_nets(position, &mut only_proved(position, receive)),
        )
    })
}
