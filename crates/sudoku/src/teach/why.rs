//! Why a digit does or does not go in a cell.

use super::explanation::{basic_or_named_step, follow, general_step};
use super::hint::difficulty;
use super::trim::trim;
use crate::model::{Mark, Position};
use crate::step::{Level, Pattern, Step};
use crate::techniques::{BOTH_WAYS, argue, clue_chain_against, clue_net_against, counting_step};

/// The shortest argument found for or against a mark.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// This digit is on the board: the mark itself, another in its cell, or its own in a peer.
    OnBoard(Mark),
    /// The position was set up without this candidate.
    Removed,
    /// The last of these steps places the mark, eliminates it, or places one of its rivals.
    Steps(Vec<Step>),
    /// The known techniques do not reach the mark.
    Unknown,
}

/// See [`Position::why`].
pub(super) fn why(start: &Position, mark: Mark) -> Reason {
    if let Some(digit) = start.digit(mark.cell) {
        return Reason::OnBoard(Mark { digit, ..mark });
    }
    if !start.is_candidate(mark) {
        let blocker = start.grid().blocker(mark);
        return blocker.map_or(Reason::Removed, |cell| Reason::OnBoard(Mark { cell, ..mark }));
    }
    let shortest = |routes: Vec<Vec<Step>>| {
        routes.into_iter().map(|steps| trim(start, steps)).min_by_key(|steps| {
            let lengths = steps.iter().map(Step::length);
            (lengths.sum::<usize>(), difficulty(steps))
        })
    };
    let net = |position: &Position| match position.geometry().has_constraints() {
        true => clue_net_against(position, &|each| each == mark),
        false => argue(position, BOTH_WAYS, |each| each == mark, |search| search.shortest_net()),
    };
    // One net about the mark is shorter than the many that the ordinary solution would take.
    let any_step = |position: &Position| {
        let step = basic_or_named_step(position, false).or_else(|| chain_deciding(position, mark));
        let count = || counting_step(position).filter(|count| decides(position, count, mark));
        step.or_else(count).or_else(|| net(position)).or_else(|| general_step(position))
    };
    shortest(routes_deciding(start, mark, start.path()))
        .or_else(|| shortest(routes_deciding(start, mark, follow(start, any_step))))
        .map_or(Reason::Unknown, Reason::Steps)
}

fn chain_deciding(position: &Position, mark: Mark) -> Option<Step> {
    let through_clues = || clue_chain_against(position, mark);
    let in_zones = (!position.geometry().has_clues())
        .then(|| argue(position, BOTH_WAYS, |each| each == mark, |search| search.shortest_chain()));
    in_zones.flatten().or_else(through_clues)
}

/// Walks the path until it decides the mark, and tries a forcing chain as a shortcut: at the
/// start, and after each run of eliminations.
fn routes_deciding(
    start: &Position,
    mark: Mark,
    mut path: impl Iterator<Item = Step>,
) -> Vec<Vec<Step>> {
    let (mut routes, mut walked, mut position) = (Vec::new(), Vec::<Step>::new(), start.clone());
    let mut shortest_chain = usize::MAX;
    loop {
        let next = path.next();
        let eliminates =
            |step: Option<&Step>| step.is_some_and(|step| step.placements().is_empty());
        if walked.is_empty() || (eliminates(walked.last()) && !eliminates(next.as_ref())) {
            let chain = chain_deciding(&position, mark);
            if let Some(chain) = chain.filter(|chain| chain.length() < shortest_chain) {
                shortest_chain = chain.length();
                routes.push([walked.clone(), vec![chain]].concat());
            }
        }
        let direct = step_deciding(&position, mark)
            .or_else(|| next.clone().filter(|step| decides(&position, step, mark)));
        if let Some(step) = direct {
            let only_this = step.keeping(&position, |&other| other == mark);
            walked.push(only_this.unwrap_or(step));
            routes.push(walked);
            return routes;
        }
        let Some(step) = next else { return routes };
        position.apply(&step);
        walked.push(step);
    }
}

fn step_deciding(position: &Position, mark: Mark) -> Option<Step> {
    let mut techniques = Level::VeryHard.techniques_for(position.geometry());
    techniques
        .find_map(|technique| position.find_step(technique, |step| decides(position, step, mark)))
}

fn decides(position: &Position, step: &Step, mark: Mark) -> bool {
    !position.after(step).is_candidate(mark)
}

impl Step {
    /// How many inferences a reader has to follow. A pattern of the four levels is seen at a
    /// glance.
    fn length(&self) -> usize {
        let Pattern::General { deduction } = self.pattern() else { return self.size() };
        deduction.length()
    }
}
