//! Counts: the linear programs of `hitting`, with the units that each named form may use.
//!
//! Many counts are one argument in different forms, since a house's cells and its digits hold the
//! same marks. Each name asks for a form, and so the same eliminations may come under several.

use std::cmp::Reverse;

use hanbeon_hitting::count::{Counter, Found, Relaxation, Role, Weights};
use hanbeon_hitting::{self as hitting, MarkSet};

use super::sk_loops;
use crate::compile::Unit;
use crate::model::{Geometry, Position, ZoneKind};
use crate::step::{Count, Pattern, Step, Technique};
use crate::techniques::sink::{Flow, Sink};

/// The most truths of a count.
const MOST_TRUTHS: usize = 40;
/// The named forms, the narrowest first.
const NAMES: [Technique; 3] = [Technique::SkLoop, Technique::Msls, Technique::MultiFish];

pub(crate) fn find(position: &Position, sink: &mut Sink) -> Flow {
    let steps = with_search(position, |search| Some(search.steps(sink.technique, MOST_TRUTHS)));
    sink.offer_smallest_first(steps.unwrap_or_default())
}

/// Among the counts with at most a quarter more truths than the smallest, the one that takes the
/// four levels furthest for its reading.
pub(crate) fn best_step(position: &Position) -> Option<Step> {
    with_search(position, |search| {
        let mut steps = search.steps(Technique::Counting, MOST_TRUTHS);
        let most_truths = steps.first()?.size() * 5 / 4;
        for name in NAMES {
            steps.extend(search.steps(name, most_truths));
        }
        steps.retain(|step| step.size() <= most_truths && step.check(position).is_ok());
        let before = candidates_left(position.clone());
        steps.into_iter().min_by_key(|step| {
            let gone = before.saturating_sub(candidates_left(position.after(step)));
            (Reverse(gone * 10_000 / reading(position.geometry(), step).max(1)), step.technique())
        })
    })
}

/// The truths, and the zones and rows of cells that have to be named. A narrower name makes them
/// easier to take in.
fn reading(geometry: &Geometry, step: &Step) -> usize {
    let Pattern::Count(count) = step.pattern() else { return usize::MAX };
    let named = |units: &[Unit]| {
        let same_row = |&a: &_, &b: &_| geometry.row(a) == geometry.row(b);
        Count::cells(units).chunk_by(same_row).count() + Count::by_zone(units).len()
    };
    let narrower_names = NAMES.iter().take_while(|&&name| name != step.technique()).count();
    (count.truths.len() + named(&count.truths) + named(&count.links)) * (6 + narrower_names)
}

/// How many candidates the four levels leave.
pub(super) fn candidates_left(mut position: Position) -> usize {
    while let Some(step) = position.next_step() {
        position.apply(&step);
    }
    position.geometry().cells().map(|cell| position.candidates(cell).len()).sum()
}

struct Search<'a> {
    position: &'a Position,
    relaxation: &'a Relaxation<'a>,
}

/// Runs nothing if no count eliminates anything, which takes about a millisecond to tell.
fn with_search<T>(position: &Position, run: impl FnOnce(&Search) -> Option<T>) -> Option<T> {
    let geometry = position.geometry();
    // Like the other named patterns, a count sees a cage only as cells that differ, and no other clue.
    let digits: MarkSet =
        position.zone_marks().iter().filter(|&id| geometry.mark_of(id).is_some()).collect();
    let role = roles(geometry, |unit| match unit {
        Unit::Cell(_) => Role::Either,
        Unit::Digit(zone, _) if geometry.is_house(zone) => Role::Either,
        Unit::Digit(..) => Role::Link,
        Unit::Cage(_) | Unit::Constraint(_) => Role::Unused,
    });
    let budget = position.budget();
    let relaxation = &Relaxation::new(geometry.zone_game(), &digits, &role, budget.as_deref())?;
    run(&Search { position, relaxation })
}

fn roles(geometry: &Geometry, role: impl Fn(Unit) -> Role) -> impl Fn(hitting::Unit) -> Role {
    move |id| geometry.unit(id).map_or(Role::Unused, &role)
}

impl Search<'_> {
    /// A smallest count of this name for each candidate that has one.
    fn steps(&self, name: Technique, most_truths: usize) -> Vec<Step> {
        let geometry = self.position.geometry();
        let counts = |role: &dyn Fn(Unit) -> Role| {
            let mut counter = Counter::new(self.relaxation, &roles(geometry, role));
            let weights = if name == Technique::Counting { Weights::Any } else { Weights::One };
            counter.for_each_zero(most_truths, weights)
        };
        let along = |kind| {
            counts(&|unit| match unit {
                Unit::Digit(zone, _) if zone.kind() == kind => Role::Truth,
                _ => Role::Link,
            })
        };
        let mut found = match name {
            Technique::SkLoop => (sk_loops::frames(self.position).iter())
                .flat_map(|frame| counts(&|unit| frame.role(unit)))
                .collect(),
            Technique::Msls => counts(&|unit| match unit {
                Unit::Cell(_) => Role::Truth,
                _ => Role::Link,
            }),
            Technique::MultiFish => [along(ZoneKind::Row), along(ZoneKind::Column)].concat(),
            _ => counts(&|_| Role::Either),
        };
        found.sort_by_key(Found::size);
        found.iter().filter_map(|found| self.step(name, found)).collect()
    }

    fn step(&self, name: Technique, found: &Found) -> Option<Step> {
        let geometry = self.position.geometry();
        let units = |ids: &[_]| ids.iter().filter_map(|&id| geometry.unit(id)).collect();
        let count =
            Count { truths: units(found.count.truths()), links: units(found.count.links()) };
        let marks = found.eliminations.iter().filter_map(|&id| geometry.mark_of(id)).collect();
        deserves(&count, name).then(|| Step::eliminating(name, Pattern::Count(count), marks))
    }
}

/// Whether a count in the name's form is more than a subset or a fish.
fn deserves(count: &Count, name: Technique) -> bool {
    let spread = |units: &[Unit]| {
        let zones = Count::by_zone(units);
        let digits = zones.iter().flat_map(|(_, digits)| digits);
        (zones.len(), digits.clone().min() != digits.max())
    };
    match name {
        Technique::SkLoop => spread(&count.links).0 == sk_loops::HOUSES,
        Technique::Msls => spread(&count.links).0 > 1,
        Technique::MultiFish => matches!(spread(&count.truths), (2.., true)),
        _ => true,
    }
}
