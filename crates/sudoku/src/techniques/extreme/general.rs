//! Set logic, forcing chains and forcing nets: the searches of `hitting`, which know no Sudoku.

use hanbeon_hitting::{self as hitting, Conclusion, Deduction, Method, Search};

use crate::model::{Geometry, Mark, Position};
use crate::step::{Pattern, Step, Technique};
use crate::techniques::sink::{Flow, Scope, Sink};

/// What to argue for, given a candidate.
pub(crate) type Claim = fn(hitting::Mark) -> Conclusion;

pub(crate) const BOTH_WAYS: &[Claim] = &[Conclusion::Place, Conclusion::Eliminate];

pub(crate) fn find(position: &Position, sink: &mut Sink) -> Flow {
    let (technique, wants_all) = (sink.technique, sink.scope == Scope::All);
    let claims =
        if wants_all && technique == Technique::SetLogic { BOTH_WAYS } else { &BOTH_WAYS[1..] };
    searching(
        position,
        claims,
        |_| true,
        |search| {
            let found: Box<dyn Iterator<Item = Deduction>> = match (technique, wants_all) {
                (Technique::SetLogic, _) => Box::new(search.patterns()),
                (Technique::ForcingChain, true) => Box::new(search.chains().into_iter()),
                (Technique::ForcingChain, false) => Box::new(search.shortest_chain().into_iter()),
                (_, true) => Box::new(search.nets().into_iter()),
                (_, false) => Box::new(search.shortest_net().into_iter()),
            };
            found
                .filter_map(|each| step_of(position.geometry(), each))
                .try_for_each(&mut sink.receive)
        },
    )
}

/// The step that `find` picks among the `claims` about the candidates that are asked for.
pub(crate) fn argue(
    position: &Position,
    claims: &[Claim],
    is_asked: impl Fn(Mark) -> bool,
    find: impl FnOnce(&Search) -> Option<Deduction>,
) -> Option<Step> {
    step_of(position.geometry(), searching(position, claims, is_asked, find)?)
}

fn searching<T>(
    position: &Position,
    claims: &[Claim],
    is_asked: impl Fn(Mark) -> bool,
    run: impl FnOnce(&Search) -> T,
) -> T {
    let (geometry, live) = (position.geometry(), position.live_marks());
    let is_asked = |mark| position.is_candidate(mark) && is_asked(mark);
    let asked = || live.iter().filter(|&id| geometry.mark_of(id).is_some_and(is_asked));
    run(&geometry.game().search(&live, claims.iter().flat_map(|claim| asked().map(claim))))
}

pub(crate) fn step_of(geometry: &Geometry, deduction: Deduction) -> Option<Step> {
    let technique = match deduction.method() {
        Method::SetLogic => Technique::SetLogic,
        Method::ForcingChain => Technique::ForcingChain,
        _ => Technique::ForcingNet,
    };
    let marks = deduction.conclusions().iter().map(|each| geometry.mark_of(each.mark()));
    let marks: Vec<Mark> = marks.collect::<Option<_>>()?;
    let (first, pattern) = (*deduction.conclusions().first()?, Pattern::General { deduction });
    Some(match first {
        Conclusion::Place(_) => Step::placing(technique, pattern, marks[0]),
        Conclusion::Eliminate(_) => Step::eliminating(technique, pattern, marks),
    })
}
