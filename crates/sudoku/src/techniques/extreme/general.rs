//! Set logic, forcing chains and forcing nets: the searches of `hitting`, which know no Sudoku.

use hanbeon_hitting::{self as hitting, Conclusion, Deduction, Method, Search};

use crate::model::{Geometry, Mark, Position};
use crate::step::{Level, Pattern, Step, Technique};
use crate::techniques::sink::{Flow, Scope, Sink, pay_for_finder};

/// What to argue for, given a candidate.
pub(crate) type Claim = fn(hitting::Mark) -> Conclusion;

pub(crate) const BOTH_WAYS: &[Claim] = &[Conclusion::Place, Conclusion::Eliminate];

const ELIMINATIONS: &[Claim] = &[Conclusion::Eliminate];

pub(crate) fn set_logic(position: &Position, sink: &mut Sink) -> Flow {
    let claims = if sink.scope == Scope::All { BOTH_WAYS } else { ELIMINATIONS };
    with_search(position, claims, |_| true, |search| report(position, &mut search.patterns(), sink))
}

pub(crate) fn forcing_chains(position: &Position, sink: &mut Sink) -> Flow {
    let find = |search: &Search| match sink.scope {
        Scope::All => search.chains(),
        Scope::Next | Scope::Easiest => Vec::from_iter(search.shortest_chain()),
    };
    report(position, &mut with_search(position, ELIMINATIONS, |_| true, find).into_iter(), sink)
}

pub(crate) fn forcing_nets(position: &Position, sink: &mut Sink) -> Flow {
    let find = |search: &Search| match sink.scope {
        Scope::All => search.nets(),
        Scope::Next | Scope::Easiest => Vec::from_iter(search.shortest_net()),
    };
    report(position, &mut with_search(position, ELIMINATIONS, |_| true, find).into_iter(), sink)
}

/// Widens each deduction, and leaves out those whose conclusion an earlier one has drawn.
fn report(
    position: &Position,
    found: &mut dyn Iterator<Item = Deduction>,
    sink: &mut Sink,
) -> Flow {
    let mut removed = Vec::new();
    let mut steps = found.filter_map(|deduction| {
        let step = step_of(position.geometry(), deduction)?;
        let Pattern::General { deduction } = step.pattern() else { return None };
        if step.eliminations().is_empty() {
            return Some(step);
        }
        step.eliminations().iter().any(|mark| !removed.contains(mark)).then_some(())?;
        let step = widened_step(position, deduction).unwrap_or(step);
        removed.extend_from_slice(step.eliminations());
        Some(step)
    });
    steps.try_for_each(&mut sink.receive)
}

/// The step with all the candidates that the deduction's truths remove.
pub(crate) fn widened_step(position: &Position, deduction: &Deduction) -> Option<Step> {
    let (geometry, live) = (position.geometry(), position.zone_marks());
    step_of(
        geometry,
        deduction.widened(geometry.zone_game(), &live, |id| position.has_candidate(id))?,
    )
}

/// The step that `find` picks among the `claims` about the candidates that are asked for.
pub(crate) fn argue(
    position: &Position,
    claims: &[Claim],
    is_asked: impl Fn(Mark) -> bool,
    find: impl FnOnce(&Search) -> Option<Deduction>,
) -> Option<Step> {
    pay_for_finder(position, Level::Extreme).continue_value()?;
    step_of(position.geometry(), with_search(position, claims, is_asked, find)?)
}

fn with_search<T>(
    position: &Position,
    claims: &[Claim],
    is_asked: impl Fn(Mark) -> bool,
    run: impl FnOnce(&Search) -> T,
) -> T {
    let (geometry, live) = (position.geometry(), position.zone_marks());
    let is_asked = |mark| position.is_candidate(mark) && is_asked(mark);
    let asked = || live.iter().filter(|&id| geometry.mark_of(id).is_some_and(is_asked));
    let search =
        geometry.zone_game().search(&live, claims.iter().flat_map(|claim| asked().map(claim)));
    run(&search.within(position.budget().as_deref()))
}

pub(crate) fn step_of(geometry: &Geometry, deduction: Deduction) -> Option<Step> {
    let technique = match deduction.method() {
        Method::SetLogic => Technique::SetLogic,
        Method::ForcingChain => Technique::ForcingChain,
        Method::ForcingNet => Technique::ForcingNet,
        // `Method` is non-exhaustive, so the compiler cannot ask for a new one here.
        _ => unreachable!("every method of the general searches has a technique"),
    };
    let marks = deduction.conclusions().iter().map(|each| geometry.mark_of(each.mark()));
    let marks: Vec<Mark> = marks.collect::<Option<_>>()?;
    let (first, pattern) = (*deduction.conclusions().first()?, Pattern::General { deduction });
    Some(match first {
        Conclusion::Place(_) => Step::placing(technique, pattern, marks[0]),
        Conclusion::Eliminate(_) => Step::eliminating(technique, pattern, marks),
    })
}
