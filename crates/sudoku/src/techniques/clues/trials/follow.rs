//! Following a supposition through singles and conditions, with the cause of each removal.

use std::cell::{Cell as Counter, OnceCell};
use std::rc::Rc;

use super::memory::Memory;
use crate::compile::Unit;
use crate::model::{Cell, Digits, Geometry, Mark, Position, Zone};
use crate::narrow::{Ways, touched};

/// The most empty cells of an equation that takes part.
const MOST_OPEN_IN_AN_EQUATION: usize = 5;

/// The cause of a mark that was gone before any supposition, or is not gone.
pub(super) const NO_CAUSE: u16 = u16::MAX;

/// The rules that still bear on a position, in the form that a supposition is followed in.
pub(super) struct Follower<'a> {
    pub(super) geometry: &'a Geometry,
    pub(super) start: Branch,
    conditions: Vec<usize>,
    /// By condition: its ways within `start`, once they are needed.
    memories: Vec<OnceCell<Memory>>,
    houses: Vec<Zone>,
    /// By empty cell: its empty peers, and its places in `conditions` and `houses`.
    peers: Vec<Vec<Cell>>,
    conditions_at: Vec<Vec<usize>>,
    houses_at: Vec<Vec<usize>>,
    work: Counter<u64>,
}

/// The position under a supposition.
#[derive(Clone)]
pub(super) struct Branch {
    /// By cell.
    pub(super) live: Vec<Digits>,
    pub(super) is_filled: Vec<bool>,
    /// By mark: the number of the event that removed it. Numbers run on from the outer branch's.
    causes: Vec<u16>,
    pub(super) first_event: usize,
    pub(super) events: Vec<Event>,
    /// The cells that have lost a digit since they were looked at.
    changed: Vec<Cell>,
    pub(super) removals: usize,
    /// How many times over the changed cells were looked at.
    pub(super) rounds: usize,
    pub(super) dead_end: Option<Unit>,
}

#[derive(Clone)]
pub(super) enum Event {
    Suppose(Mark),
    Force(Mark, Unit),
    Narrow(usize),
    /// A mark goes because its branch has a dead end.
    Refute(Rc<Branch>),
}

impl Branch {
    pub(super) fn cause(&self, mark: Mark) -> u16 {
        self.causes[self.slot(mark)]
    }

    fn slot(&self, mark: Mark) -> usize {
        mark.digit.index() * self.live.len() + mark.cell.index()
    }

    /// Removes digits by the latest event.
    fn remove(&mut self, cell: Cell, digits: Digits) {
        let gone = self.live[cell.index()].intersection(digits);
        if !gone.is_empty() {
            for digit in gone.iter() {
                let slot = self.slot(Mark { cell, digit });
                self.causes[slot] = (self.first_event + self.events.len() - 1) as u16;
            }
            self.live[cell.index()] = self.live[cell.index()].difference(gone);
            self.removals += gone.len();
            self.changed.push(cell);
        }
    }

    fn narrow(&mut self, condition: usize, cells: &[Cell], supports: &[Digits]) {
        self.events.push(Event::Narrow(condition));
        for (&cell, &digits) in cells.iter().zip(supports) {
            self.remove(cell, self.live[cell.index()].difference(digits));
        }
    }

    /// Takes out the mark that `failed` supposed.
    pub(super) fn refute(&mut self, mark: Mark, failed: Self) {
        self.events.push(Event::Refute(Rc::new(failed)));
        self.remove(mark.cell, Digits::of(mark.digit));
    }

    pub(super) fn candidates(&self) -> impl Iterator<Item = Mark> + '_ {
        let open = (0..self.live.len()).filter(|&index| !self.is_filled[index]);
        open.flat_map(|index| {
            self.live[index].iter().map(move |digit| Mark { cell: Cell::at(index), digit })
        })
    }
}

impl<'a> Follower<'a> {
    pub(super) fn new(position: &'a Position) -> Self {
        let (geometry, live) = (position.geometry(), position.live_sets());
        let is_filled: Vec<bool> = geometry.cells().map(|cell| !position.is_open(cell)).collect();
        let open = |cells: &[Cell]| {
            cells.iter().copied().filter(|cell| !is_filled[cell.index()]).collect::<Vec<_>>()
        };
        let (mut conditions, mut conditions_at) = (Vec::new(), vec![Vec::new(); live.len()]);
        for condition in 0..geometry.equation_conditions().end {
            let cells = open(geometry.cells_of_condition(condition));
            let most =
                geometry.equation(condition).map_or(usize::MAX, |_| MOST_OPEN_IN_AN_EQUATION);
            if (2..=most).contains(&cells.len()) {
                cells.iter().for_each(|cell| conditions_at[cell.index()].push(conditions.len()));
                conditions.push(condition);
            }
        }
        let houses: Vec<Zone> = geometry.zones().filter(|&zone| geometry.is_house(zone)).collect();
        let mut houses_at = vec![Vec::new(); live.len()];
        for (place, &house) in houses.iter().enumerate() {
            geometry.cells_in(house).iter().for_each(|cell| houses_at[cell.index()].push(place));
        }
        let peers =
            geometry.cells().map(|cell| open(&geometry.peers(cell).collect::<Vec<_>>())).collect();
        let (causes, events, changed) =
            (vec![NO_CAUSE; live.len() * geometry.size()], Vec::new(), Vec::new());
        let start = Branch {
            live,
            is_filled,
            causes,
            first_event: 0,
            events,
            changed,
            removals: 0,
            rounds: 0,
            dead_end: None,
        };
        Self {
            geometry,
            start,
            conditions,
            memories: (0..geometry.equation_conditions().end).map(|_| OnceCell::new()).collect(),
            houses,
            peers,
            conditions_at,
            houses_at,
            work: Counter::new(0),
        }
    }

    pub(super) fn ways(&self, condition: usize) -> &Ways {
        &self.memory(condition).ways
    }

    fn memory(&self, condition: usize) -> &Memory {
        let fresh = || Memory::new(self.geometry.ways(condition).within(&self.start.live));
        self.memories[condition].get_or_init(fresh)
    }

    /// The work so far, in the units of a budget.
    pub(super) fn work(&self) -> u64 {
        self.work.get()
    }

    pub(super) fn spend(&self, work: usize) {
        self.work.set(self.work.get() + work as u64);
    }

    /// The branch of a supposition, followed for at most so many rounds.
    pub(super) fn suppose(&self, outer: &Branch, mark: Mark, most_rounds: usize) -> Branch {
        let mut branch = Branch {
            live: outer.live.clone(),
            is_filled: outer.is_filled.clone(),
            causes: outer.causes.clone(),
            first_event: outer.first_event + outer.events.len(),
            events: Vec::new(),
            changed: Vec::new(),
            removals: 0,
            rounds: 0,
            dead_end: None,
        };
        self.place(&mut branch, mark, Event::Suppose(mark));
        self.follow(&mut branch, most_rounds);
        branch
    }

    /// The branch of a supposition in which only these events act, if it still has a dead end. Those
    /// that no longer follow are skipped.
    pub(super) fn replay(
        &self,
        supposed: Mark,
        script: &[Event],
        dead_end: Unit,
    ) -> Option<Branch> {
        let mut branch = self.suppose(&self.start, supposed, 0);
        let live_in = |branch: &Branch, unit| {
            let mut marks = self.geometry.marks_in(unit);
            marks.retain(|mark| branch.live[mark.cell.index()].contains(mark.digit));
            marks
        };
        for event in script {
            match *event {
                Event::Force(mark, unit) if live_in(&branch, unit) == [mark] => {
                    self.place(&mut branch, mark, event.clone())
                }
                Event::Narrow(condition) => {
                    let ways = self.ways(condition);
                    self.spend(20 + ways.size() / 2);
                    let Some(supports) = self.memory(condition).supports(&branch.live) else {
                        return Some(Branch {
                            dead_end: Some(Unit::Constraint(condition)),
                            ..branch
                        });
                    };
                    branch.narrow(condition, &ways.cells, &supports);
                }
                _ => {}
            }
        }
        let fails = match dead_end {
            Unit::Constraint(condition) => !self.ways(condition).can_be_met(&branch.live),
            unit => live_in(&branch, unit).is_empty(),
        };
        fails.then_some(Branch { dead_end: Some(dead_end), ..branch })
    }

    fn place(&self, branch: &mut Branch, Mark { cell, digit }: Mark, event: Event) {
        branch.events.push(event);
        branch.is_filled[cell.index()] = true;
        branch.remove(cell, branch.live[cell.index()].difference(Digits::of(digit)));
        self.peers[cell.index()].iter().for_each(|&peer| branch.remove(peer, Digits::of(digit)));
        self.spend(self.peers[cell.index()].len());
    }

    /// Each round draws only on what the rounds before it removed, so short arguments come first.
    pub(super) fn follow(&self, branch: &mut Branch, most_rounds: usize) {
        while !branch.changed.is_empty() && branch.dead_end.is_none() && branch.rounds < most_rounds
        {
            branch.rounds += 1;
            branch.dead_end = self.round(branch).err();
        }
    }

    fn round(&self, branch: &mut Branch) -> Result<(), Unit> {
        let changed = std::mem::take(&mut branch.changed);
        let (mut singles, mut narrowed) = (Vec::new(), Vec::new());
        for &cell in &changed {
            let digits = branch.live[cell.index()];
            let digit = digits.iter().next().ok_or(Unit::Cell(cell))?;
            singles.extend(digits.is_single().then_some((Mark { cell, digit }, Unit::Cell(cell))));
        }
        for house in
            touched(&changed, &self.houses_at, self.houses.len()).map(|place| self.houses[place])
        {
            self.hidden_singles(branch, house, &mut singles)?;
        }
        for condition in touched(&changed, &self.conditions_at, self.conditions.len())
            .map(|place| self.conditions[place])
        {
            let ways = self.ways(condition);
            self.spend(20 + ways.size() / 2);
            let supports =
                self.memory(condition).supports(&branch.live).ok_or(Unit::Constraint(condition))?;
            if ways
                .cells
                .iter()
                .zip(&supports)
                .any(|(cell, &digits)| branch.live[cell.index()] != digits)
            {
                narrowed.push((condition, ways, supports));
            }
        }
        for (mark, unit) in singles {
            if !branch.is_filled[mark.cell.index()]
                && branch.live[mark.cell.index()].contains(mark.digit)
            {
                self.place(branch, mark, Event::Force(mark, unit));
            }
        }
        for (condition, ways, supports) in narrowed {
            branch.narrow(condition, &ways.cells, &supports);
        }
        Ok(())
    }

    fn hidden_singles(
        &self,
        branch: &Branch,
        house: Zone,
        singles: &mut Vec<(Mark, Unit)>,
    ) -> Result<(), Unit> {
        let cells = self.geometry.cells_in(house);
        let [mut once, mut twice, mut filled] = [Digits::NONE; 3];
        for cell in cells {
            let digits = branch.live[cell.index()];
            (once, twice) = (once.union(digits), twice.union(once.intersection(digits)));
            filled =
                filled.union(if branch.is_filled[cell.index()] { digits } else { Digits::NONE });
        }
        self.spend(cells.len());
        if once.len() < cells.len()
            && let Some(digit) = self.geometry.digits().find(|&digit| !once.contains(digit))
        {
            return Err(Unit::Digit(house, digit));
        }
        for digit in once.difference(twice).difference(filled).iter() {
            let place = cells.iter().find(|cell| branch.live[cell.index()].contains(digit));
            singles.extend(place.map(|&cell| (Mark { cell, digit }, Unit::Digit(house, digit))));
        }
        Ok(())
    }
}
