//! The case analysis behind a proof that names clues.
//!
//! It takes the last mark of each truth, and removes the digits that a clue has no way to use. Where
//! that stops, it tries a mark of the truth with the fewest marks for the dead ends that it has had a
//! part in. It starts afresh now and then, so that its first choices profit from those counts.

use hanbeon_hitting::{Proof, Refusal};

use crate::compile::Unit;
use crate::model::{Cell, Digits, Geometry, Mark};
use crate::narrow::{Ways, touched};

/// The cases before the first fresh start. Each later one allows twice as many.
const FIRST_CASES: usize = 32;
/// The most marks and nodes of diagrams that one check looks at: a few seconds.
const MOST_WORK: usize = 1_000_000_000;
/// About as many looks take as long as a node of the checker without clues.
const LOOKS_PER_NODE: usize = 100;

pub(crate) struct Cases {
    size: usize,
    start: Vec<Digits>,
    units: Vec<Named>,
    /// By cell: the units that have one of its marks, and the diagrams that have the cell.
    units_at: Vec<Vec<usize>>,
    ways_at: Vec<Vec<usize>>,
    ways: Vec<Ways>,
    /// By cell: one more than the dead ends that it has had a part in.
    blame: Vec<usize>,
    cases_left: usize,
    work: usize,
    most_work: usize,
    /// By cell: the digits of the last case that met everything.
    way: Vec<Digits>,
}

struct Named {
    unit: Unit,
    marks: Vec<Mark>,
    is_truth: bool,
}

#[derive(Clone)]
struct State {
    /// By cell.
    live: Vec<Digits>,
    taken: Vec<Digits>,
    /// The cells that have lost a digit since they were looked at.
    changed: Vec<Cell>,
}

impl State {
    fn keep(&mut self, cell: Cell, digits: Digits) {
        let live = &mut self.live[cell.index()];
        if !live.is_subset(digits) {
            *live = live.intersection(digits);
            self.changed.push(cell);
        }
    }

    fn remove(&mut self, Mark { cell, digit }: Mark) {
        if self.live[cell.index()].remove(digit) {
            self.changed.push(cell);
        }
    }

    fn live_in<'a>(&'a self, unit: &'a Named) -> impl Iterator<Item = Mark> + Clone + 'a {
        unit.marks.iter().copied().filter(|mark| self.live[mark.cell.index()].contains(mark.digit))
    }
}

impl Cases {
    pub(super) fn new(geometry: &Geometry, live: &[Digits]) -> Self {
        Self {
            size: geometry.size(),
            start: live.to_vec(),
            units: Vec::new(),
            units_at: vec![Vec::new(); live.len()],
            ways_at: vec![Vec::new(); live.len()],
            ways: Vec::new(),
            blame: Vec::new(),
            cases_left: 0,
            work: 0,
            most_work: MOST_WORK,
            way: Vec::new(),
        }
    }

    pub(super) fn add_unit(&mut self, geometry: &Geometry, unit: Unit, is_truth: bool) {
        if let Some(named) = self.units.iter_mut().find(|named| named.unit == unit) {
            named.is_truth |= is_truth;
            return;
        }
        let mut marks = geometry.marks_in(unit);
        for mark in marks.iter().step_by(if matches!(unit, Unit::Cell(_)) { self.size } else { 1 })
        {
            self.units_at[mark.cell.index()].push(self.units.len());
        }
        marks.retain(|mark| self.start[mark.cell.index()].contains(mark.digit));
        self.units.push(Named { unit, marks, is_truth });
    }

    /// The digits that the units keep two different cells from sharing.
    pub(super) fn apart(&self, a: Cell, b: Cell) -> Digits {
        let shared =
            self.units_at[a.index()].iter().filter(|unit| self.units_at[b.index()].contains(unit));
        let digit = |&unit: &usize| {
            if let Unit::Digit(_, digit) = self.units[unit].unit { Some(digit) } else { None }
        };
        shared.filter_map(digit).collect()
    }

    pub(super) fn add_ways(&mut self, ways: Ways) {
        ways.cells.iter().for_each(|cell| self.ways_at[cell.index()].push(self.ways.len()));
        self.ways.push(ways);
    }

    /// Accepts if nothing meets all that was added, with the mark taken or else removed.
    pub(super) fn refute(&mut self, mark: Mark, is_taken: bool) -> Result<(), Refusal> {
        let (live, count) = (self.start.clone(), self.start.len());
        let mut state = State {
            live,
            taken: vec![Digits::NONE; count],
            changed: (0..count).map(Cell::at).collect(),
        };
        if is_taken {
            self.take(&mut state, mark)
        } else {
            state.remove(mark)
        }
        (self.blame, self.work) = (vec![1; count], 0);
        let (mut cases, mut budget) = (FIRST_CASES, Proof::node_budget());
        loop {
            self.cases_left = cases.min(budget);
            budget -= self.cases_left;
            match self.search(&mut state) {
                Err(Refusal::TooLarge) if budget > 0 && self.work <= self.most_work => cases *= 2,
                outcome => return outcome,
            }
        }
    }

    /// [`Self::refute`], which also spends `nodes`. It gives the marks that meet it all, if any do.
    pub(crate) fn counterexample(
        &mut self,
        mark: Mark,
        is_taken: bool,
        nodes: &mut usize,
    ) -> Result<Option<Vec<Mark>>, Refusal> {
        self.most_work = MOST_WORK.min(nodes.saturating_mul(LOOKS_PER_NODE));
        let outcome = self.refute(mark, is_taken);
        *nodes = nodes.saturating_sub(self.work / LOOKS_PER_NODE);
        let cells = (0..self.way.len()).map(Cell::at).zip(&self.way);
        let way =
            cells.flat_map(|(cell, digits)| digits.iter().map(move |digit| Mark { cell, digit }));
        match outcome {
            Err(Refusal::DoesNotFollow) => Ok(Some(way.collect())),
            other => other.map(|()| None),
        }
    }

    /// A mark whose case has failed is removed from `state`, so a fresh start keeps that.
    fn search(&mut self, state: &mut State) -> Result<(), Refusal> {
        let mut open = vec![];
        let mut current = state.clone();
        loop {
            if self.propagate(&mut current) {
                if open.is_empty() {
                    state.clone_from(&current);
                }
                let Some(mark) = self.choice(&current) else {
                    self.way = current.taken;
                    return Err(Refusal::DoesNotFollow);
                };
                let is_affordable = self.work <= self.most_work;
                self.cases_left = self
                    .cases_left
                    .checked_sub(1)
                    .filter(|_| is_affordable)
                    .ok_or(Refusal::TooLarge)?;
                open.push((current.clone(), mark));
                self.take(&mut current, mark);
            } else {
                let Some((before, mark)) = open.pop() else { return Ok(()) };
                current = before;
                current.remove(mark);
            }
        }
    }

    fn choice(&self, state: &State) -> Option<Mark> {
        let urgency = |unit: &Named| {
            let marks = state.live_in(unit);
            let (count, blame) = (
                marks.clone().count(),
                marks.clone().map(|mark| self.blame[mark.cell.index()]).sum::<usize>(),
            );
            (count > 1).then(|| {
                (
                    1024 * blame / (count * count),
                    marks.max_by_key(|mark| self.blame[mark.cell.index()]),
                )
            })
        };
        self.units.iter().filter(|unit| unit.is_truth).filter_map(urgency).max()?.1
    }

    fn take(&self, state: &mut State, mark: Mark) {
        state.taken[mark.cell.index()].insert(mark.digit);
        let units = self.units_at[mark.cell.index()].iter().map(|&unit| &self.units[unit].marks);
        for marks in units.filter(|marks| marks.contains(&mark)) {
            marks.iter().filter(|&&rival| rival != mark).for_each(|&rival| state.remove(rival));
        }
    }

    /// False at a dead end.
    fn propagate(&mut self, state: &mut State) -> bool {
        while !state.changed.is_empty() {
            let changed = std::mem::take(&mut state.changed);
            for unit in touched(&changed, &self.units_at, self.units.len())
                .map(|unit| &self.units[unit])
                .filter(|unit| unit.is_truth)
            {
                self.work += unit.marks.len();
                let mut marks = state.live_in(unit);
                let left = (marks.next(), marks.next());
                drop(marks);
                match left {
                    (None, _) => {
                        unit.marks
                            .chunk_by(|a, b| a.cell == b.cell)
                            .for_each(|marks| self.blame[marks[0].cell.index()] += 1);
                        return false;
                    }
                    (Some(last), None) if !state.taken[last.cell.index()].contains(last.digit) => {
                        self.take(state, last)
                    }
                    _ => {}
                }
            }
            for ways in
                touched(&changed, &self.ways_at, self.ways.len()).map(|ways| &self.ways[ways])
            {
                self.work += ways.size();
                let Some(supports) = ways.supports(&state.live) else {
                    ways.cells.iter().for_each(|cell| self.blame[cell.index()] += 1);
                    return false;
                };
                ways.cells
                    .iter()
                    .zip(supports)
                    .for_each(|(&cell, digits)| state.keep(cell, digits));
            }
        }
        true
    }
}
