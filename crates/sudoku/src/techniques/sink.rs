//! Where finders report their steps. A sink says whether to go on, so one finder serves both "the
//! first" and "all".

use std::ops::ControlFlow;

use crate::model::{Cells, Digit, Mark, Position};
use crate::step::{Level, Pattern, Step, Technique};

pub(crate) type Flow = ControlFlow<()>;

pub(super) const GO_ON: Flow = ControlFlow::Continue(());

/// What checking one step counts for in a budget.
const WORK_PER_CHECK: u64 = 1000;

/// How much of a technique the caller needs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scope {
    /// Every instance, within the technique's bounds.
    All,
    /// Just a step to go on with, so a costly finder may keep to tighter bounds.
    Next,
    /// Every instance, in a position where no easier technique of the four levels has one.
    Easiest,
}

pub(crate) struct Sink<'a> {
    pub(super) technique: Technique,
    pub(super) scope: Scope,
    pub(super) receive: &'a mut dyn FnMut(Step) -> Flow,
}

impl Sink<'_> {
    pub(super) fn place(&mut self, mark: Mark, pattern: Pattern) -> Flow {
        (self.receive)(Step::placing(self.technique, pattern, mark))
    }

    /// Reports a step if there is something to remove; only then is the pattern built.
    #[inline]
    pub(super) fn eliminate(
        &mut self,
        marks: impl IntoIterator<Item = Mark>,
        pattern: impl FnOnce() -> Pattern,
    ) -> Flow {
        let mut marks = marks.into_iter();
        let Some(first) = marks.next() else { return GO_ON };
        let marks = [first].into_iter().chain(marks).collect();
        (self.receive)(Step::eliminating(self.technique, pattern(), marks))
    }

    /// The steps that `search` reports, kept back so that they can be put in order.
    pub(super) fn gather(&self, search: impl FnOnce(&mut Sink) -> Flow) -> Vec<Step> {
        all(|receive| search(&mut Sink { technique: self.technique, scope: self.scope, receive }))
    }

    pub(super) fn offer_smallest_first(&mut self, mut steps: Vec<Step>) -> Flow {
        steps.sort_by_key(Step::size);
        steps.into_iter().try_for_each(&mut self.receive)
    }
}

pub(super) fn marks<const W: usize>(digit: Digit, cells: Cells<W>) -> impl Iterator<Item = Mark> {
    cells.map(move |cell| Mark { cell, digit })
}

/// The steps that `search` reports.
pub(super) fn all(search: impl FnOnce(&mut dyn FnMut(Step) -> Flow) -> Flow) -> Vec<Step> {
    let mut steps = Vec::new();
    let _ = search(&mut |step| {
        steps.push(step);
        GO_ON
    });
    steps
}

/// The first `wanted` step that `search` reports.
pub(super) fn first(
    wanted: impl Fn(&Step) -> bool,
    search: impl FnOnce(&mut dyn FnMut(Step) -> Flow) -> Flow,
) -> Option<Step> {
    let mut found = None;
    let _ = search(&mut |step| {
        found = Some(step).filter(&wanted);
        if found.is_some() { ControlFlow::Break(()) } else { GO_ON }
    });
    found
}

/// Counts work against the position's budget, and breaks if that stops the search.
pub(super) fn pay(position: &Position, work: u64) -> Flow {
    if position.spend(work) { GO_ON } else { ControlFlow::Break(()) }
}

/// A finder whose own bounds keep it short pays once, before it runs.
pub(super) fn pay_for_finder(position: &Position, level: Level) -> Flow {
    let per_cell = if level == Level::Extreme { 100 } else { 2 };
    pay(position, per_cell * position.geometry().cells().len() as u64)
}

/// Passes on only the steps that the checker accepts. Every extreme step goes through here, as its
/// proof may be true and yet too large. Those of the four levels are small by their definition.
pub(super) fn only_proved(
    position: &Position,
    mut receive: impl FnMut(Step) -> Flow,
) -> impl FnMut(Step) -> Flow {
    move |step| {
        pay(position, WORK_PER_CHECK)?;
        if step.check(position).is_ok() { receive(step) } else { GO_ON }
    }
}
