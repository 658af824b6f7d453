//! The finders. Each reports steps to a sink, which says whether to go on, so one finder serves
//! both "the first" and "all".

pub(crate) mod almost_locked;
pub(crate) mod als_wings;
mod cages;
#[path = "../step/chain.rs"]
pub(crate) mod chain;
mod chains;
pub(crate) mod coloring;
pub(crate) mod fish;
pub(crate) mod general;
mod graph;
mod intersections;
mod links;
mod locked_sets;
pub(crate) mod multi_coloring;
mod named;
mod placings;
mod singles;
pub(crate) mod sue_de_coq;
mod table;
pub(crate) mod templates;
pub(crate) mod uniqueness;
mod wings;

use std::ops::ControlFlow;

use crate::board::with_board;
use crate::cells::Cells;
use crate::{Digit, Level, Mark, Pattern, Position, Step, Technique};

type Flow = ControlFlow<()>;
const GO_ON: Flow = ControlFlow::Continue(());

/// How much of a technique the caller needs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scope {
    /// Every instance, within the technique's bounds.
    All,
    /// Just a step to go on with, so a costly finder may keep to tighter bounds.
    Next,
}

struct Sink<'a> {
    technique: Technique,
    scope: Scope,
    receive: &'a mut dyn FnMut(Step) -> Flow,
}

impl Sink<'_> {
    fn place(&mut self, mark: Mark, pattern: Pattern) -> Flow {
        (self.receive)(Step::placing(self.technique, pattern, mark))
    }

    /// Reports a step if there is something to remove; only then is the pattern built.
    #[inline]
    fn eliminate(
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
    fn gather(&self, search: impl FnOnce(&mut Sink) -> Flow) -> Vec<Step> {
        all(|receive| search(&mut Sink { technique: self.technique, scope: self.scope, receive }))
    }

    fn offer_smallest_first(&mut self, mut steps: Vec<Step>) -> Flow {
        steps.sort_by_key(Step::size);
        steps.into_iter().try_for_each(&mut self.receive)
    }
}

fn marks<const W: usize>(digit: Digit, cells: Cells<W>) -> impl Iterator<Item = Mark> {
    cells.map(move |cell| Mark { cell, digit })
}

/// Runs any finder.
pub(crate) fn find(
    position: &Position,
    technique: Technique,
    scope: Scope,
    receive: &mut dyn FnMut(Step) -> Flow,
) -> Flow {
    match technique.level() {
        Level::Extreme => find_unchecked(position, technique, scope, &mut gate(position, receive)),
        _ => find_basic(position, technique, receive),
    }
}

/// Passes on only the steps that the checker accepts. Every extreme step goes through here, as its
/// proof may be true and yet too large. Those of the four levels are small by their definition.
fn gate(position: &Position, mut receive: impl FnMut(Step) -> Flow) -> impl FnMut(Step) -> Flow {
    move |step| if step.check(position).is_ok() { receive(step) } else { GO_ON }
}

fn find_unchecked(
    position: &Position,
    technique: Technique,
    scope: Scope,
    receive: &mut dyn FnMut(Step) -> Flow,
) -> Flow {
    use Technique::*;
    let sink = &mut Sink { technique, scope, receive };
    with_board!(&position.board, board => match technique {
        FinnedFish | ComplexFish => fish::find(board, sink),
        EmptyRectangle => chains::empty_rectangles(board, sink),
        MultiColoring => multi_coloring::find(board, sink),
        XChain => chains::x_chains(board, sink),
        XyChain => chains::xy_chains(board, sink),
        RemotePair => chains::remote_pairs(board, sink),
        Aic => chains::aics(board, sink),
        AlsXz | AlsXyWing | DeathBlossom => als_wings::find(board, sink),
        AlsChain => chains::als_chains(board, sink),
        SueDeCoq => sue_de_coq::find(board, sink),
        Template => templates::find(position, board, sink),
        UniqueRectangle | AvoidableRectangle => uniqueness::rectangles(position, board, sink),
        Bug => uniqueness::bug(position, board, sink),
        SetLogic | ForcingChain | ForcingNet => general::find(position, sink),
        _ => GO_ON,
    })
}

/// Runs a finder of the four levels. Code that calls only this does not link the others, which
/// keeps them out of the page's first load.
pub(crate) fn find_basic(
    position: &Position,
    technique: Technique,
    receive: &mut dyn FnMut(Step) -> Flow,
) -> Flow {
    use Technique::*;
    let sink = &mut Sink { technique, scope: Scope::All, receive };
    with_board!(&position.board, board => match technique {
        FullHouse => singles::full_houses(board, sink),
        HiddenSingle => singles::hidden(board, sink),
        NakedSingle => singles::naked(board, sink),
        CageCombination if position.geometry().has_cages() => cages::combinations(position, sink),
        RuleOf45 if position.geometry().has_cages() => cages::rule_of_45(position, sink),
        Pointing | Claiming => intersections::find(board, sink),
        NakedPair => locked_sets::naked(board, 2, sink),
        NakedTriple => locked_sets::naked(board, 3, sink),
        NakedQuad => locked_sets::naked(board, 4, sink),
        HiddenPair => locked_sets::hidden(board, 2, sink),
        HiddenTriple => locked_sets::hidden(board, 3, sink),
        HiddenQuad => locked_sets::hidden(board, 4, sink),
        XWing => locked_sets::fish(board, 2, sink),
        Swordfish => locked_sets::fish(board, 3, sink),
        Jellyfish => locked_sets::fish(board, 4, sink),
        XyWing => wings::find(board, board.with_candidates::<2>(), sink),
        XyzWing => wings::find(board, board.with_candidates::<3>(), sink),
        Skyscraper | TwoStringKite | TurbotFish => links::two_links(board, sink),
        WWing => links::w_wings(board, sink),
        SimpleColoring => coloring::find(board, sink),
        _ => GO_ON,
    })
}

/// The steps that `search` reports.
fn all(search: impl FnOnce(&mut dyn FnMut(Step) -> Flow) -> Flow) -> Vec<Step> {
    let mut steps = Vec::new();
    let _ = search(&mut |step| {
        steps.push(step);
        GO_ON
    });
    steps
}

/// The first `wanted` step that `search` reports.
fn first(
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

impl Position {
    /// Every instance of a technique that would change the position. For chains, nets and complex
    /// fish, a shortest one for each conclusion. Each passes [`Step::check`].
    pub fn steps(&self, technique: Technique) -> Vec<Step> {
        all(|receive| find(self, technique, Scope::All, receive))
    }

    /// A simplest instance of a technique. The costliest searches keep to tighter bounds here than
    /// in [`Self::steps`].
    pub fn first_step(&self, technique: Technique) -> Option<Step> {
        first(|_| true, |receive| find(self, technique, Scope::Next, receive))
    }

    /// The first instance of the easiest technique of the four levels that applies.
    pub fn next_step(&self) -> Option<Step> {
        self.easiest_step(Level::VeryHard)
    }

    /// [`Self::steps`] for a technique of the four levels.
    pub(crate) fn basic_steps(&self, technique: Technique) -> Vec<Step> {
        all(|receive| find_basic(self, technique, receive))
    }

    /// [`Self::next_step`] within one of the four levels.
    pub(crate) fn easiest_step(&self, level: Level) -> Option<Step> {
        self.first_of(level.techniques())
    }

    /// The first instance of the first of these techniques of the four levels that applies.
    pub(crate) fn first_of(&self, mut techniques: impl Iterator<Item = Technique>) -> Option<Step> {
        let step_of = |technique| first(|_| true, |receive| find_basic(self, technique, receive));
        techniques.find_map(step_of)
    }

    pub(crate) fn find_step(
        &self,
        technique: Technique,
        wanted: impl Fn(&Step) -> bool,
    ) -> Option<Step> {
        first(wanted, |receive| find(self, technique, Scope::All, receive))
    }
}
