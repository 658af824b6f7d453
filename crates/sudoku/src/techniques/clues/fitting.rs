//! What a condition rules out, alone or with one partner. Puzzle numbers depend on exactly how
//! strong all but the equations are.

use crate::model::{Cell, Digit, Digits, Geometry, Mark, Position};
use crate::narrow::Ways;
use crate::step::{Fitting, Partner, Pattern, Step};
use crate::techniques::sink::{Flow, GO_ON, Sink, pay};

/// The most candidates of a cell that is set against a clue.
const MOST_CANDIDATES: usize = 3;
/// The most ways of a clue that is set against another.
const MOST_WAYS: usize = 16;
/// The same within one clue, where a pair of cells may still have all its ways.
const MOST_WAYS_WITHIN: usize = 32;

/// What each constraint allows.
pub(crate) fn one_clue(position: &Position, sink: &mut Sink) -> Flow {
    let fitter = Fitter::new(position);
    fitter.unsettled().try_for_each(|condition| fitter.report(condition, Partner::None, sink))
}

/// The digits that a constraint cannot do without.
pub(crate) fn held_digits(position: &Position, sink: &mut Sink) -> Flow {
    let fitter = Fitter::new(position);
    for condition in fitter.unsettled() {
        for digit in fitter.open_digits(condition).iter() {
            fitter.report(condition, Partner::Held(digit), sink)?;
        }
    }
    GO_ON
}

/// A constraint with a digit that a house needs from it, with a cell that it sees, or with the next
/// part of its own clue.
pub(crate) fn with_houses(position: &Position, sink: &mut Sink) -> Flow {
    let (fitter, geometry) = (Fitter::new(position), position.geometry());
    for house in geometry.zones().filter(|&zone| geometry.is_house(zone)) {
        for digit in geometry.digits() {
            let places = fitter.places(geometry.cells_in(house), digit);
            for condition in fitter.unsettled().filter(|_| places.len() > 1) {
                let cells = geometry.cells_of_condition(condition);
                if places.iter().all(|place| cells.contains(place)) {
                    fitter.report(condition, Partner::Needed(house, digit), sink)?;
                }
            }
        }
    }
    let is_narrow = |cell: &Cell| (2..=MOST_CANDIDATES).contains(&fitter.live[cell.index()].len());
    let narrow: Vec<Cell> = geometry.cells().filter(is_narrow).collect();
    for condition in fitter.unsettled() {
        let (cells, digits) =
            (geometry.cells_of_condition(condition), fitter.open_digits(condition));
        for &cell in narrow
            .iter()
            .filter(|cell| fitter.live[cell.index()].is_subset(digits) && !cells.contains(cell))
        {
            // To take all of its digits, the clue needs as many cells in its sight.
            let seen = cells.iter().filter(|&&own| fitter.is_open(own) && geometry.sees(cell, own));
            if seen.count() >= fitter.live[cell.index()].len() {
                fitter.report(condition, Partner::Cell(cell), sink)?;
            }
        }
    }
    fitter.pairs(true, sink)
}

/// Two constraints whose cells see each other.
pub(crate) fn two_clues(position: &Position, sink: &mut Sink) -> Flow {
    Fitter::new(position).pairs(false, sink)
}

/// The equations, those with the fewest empty cells first.
pub(crate) fn sums(position: &Position, sink: &mut Sink) -> Flow {
    let (fitter, geometry) = (Fitter::new(position), position.geometry());
    let open = |condition| (fitter.open_cells(condition).count(), condition);
    let mut equations: Vec<_> =
        geometry.equation_conditions().map(open).filter(|&(open, _)| open > 0).collect();
    equations.sort_unstable();
    equations
        .into_iter()
        .try_for_each(|(_, condition)| fitter.report(condition, Partner::None, sink))
}

impl Step {
    /// The step's [`Fitting`] with all that it removes in this position.
    pub(crate) fn refitted(&self, position: &Position, old: &Fitting) -> Option<Self> {
        let fitter = Fitter::new(position);
        let marks = fitter.removals(old.condition, old.partner);
        marks.first()?;
        Some(Self::eliminating(self.technique(), fitter.pattern(old.condition, old.partner), marks))
    }
}

impl Position {
    /// Removes what single constraints rule out, with no steps. Says whether there was anything.
    pub(crate) fn fit_each_clue(&mut self) -> bool {
        let (geometry, mut live, mut gone) = (self.geometry(), self.live_sets(), Vec::new());
        for ways in (0..geometry.constraints().len()).map(|condition| geometry.ways(condition)) {
            let is_settled = ways.cells.iter().all(|cell| live[cell.index()].is_single());
            let supports = (!is_settled).then(|| ways.supports(&live)).flatten();
            for (&cell, digits) in ways.cells.iter().zip(supports.unwrap_or_default()) {
                let live = &mut live[cell.index()];
                gone.extend(live.difference(digits).iter().map(|digit| Mark { cell, digit }));
                *live = live.intersection(digits);
            }
        }
        gone.iter().for_each(|&mark| self.rule_out(mark));
        !gone.is_empty()
    }

    pub(crate) fn can_meet_each_clue(&self) -> bool {
        let (geometry, live) = (self.geometry(), self.live_sets());
        (0..geometry.constraints().len()).all(|each| geometry.ways(each).can_be_met(&live))
    }
}

struct Fitter<'a> {
    position: &'a Position,
    geometry: &'a Geometry,
    /// By cell.
    live: Vec<Digits>,
    /// The constraints with an empty cell.
    unsettled: Vec<usize>,
}

impl<'a> Fitter<'a> {
    fn new(position: &'a Position) -> Self {
        let geometry = position.geometry();
        let mut fitter =
            Self { position, geometry, live: position.live_sets(), unsettled: Vec::new() };
        fitter.unsettled = (0..geometry.constraints().len())
            .filter(|&each| fitter.open_cells(each).next().is_some())
            .collect();
        fitter
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.position.is_open(cell)
    }

    fn open_cells(&self, condition: usize) -> impl Iterator<Item = Cell> + Clone {
        self.geometry
            .cells_of_condition(condition)
            .iter()
            .copied()
            .filter(|&cell| self.is_open(cell))
    }

    fn open_digits(&self, condition: usize) -> Digits {
        self.open_cells(condition)
            .fold(Digits::NONE, |all, cell| all.union(self.live[cell.index()]))
    }

    fn unsettled(&self) -> impl Iterator<Item = usize> + Clone {
        self.unsettled.iter().copied()
    }

    fn places(&self, cells: &[Cell], digit: Digit) -> Vec<Cell> {
        cells.iter().copied().filter(|cell| self.live[cell.index()].contains(digit)).collect()
    }

    fn pattern(&self, condition: usize, partner: Partner) -> Pattern {
        Pattern::Fitting(Box::new(Fitting { condition, partner, live: self.live.clone() }))
    }

    fn report(&self, condition: usize, partner: Partner, sink: &mut Sink) -> Flow {
        pay(self.position, self.geometry.ways(condition).size() as u64)?;
        sink.eliminate(self.removals(condition, partner), || self.pattern(condition, partner))
    }

    /// Each constraint with few ways against the others, of its own clue or else of other clues.
    /// Those with the fewest ways come first, as they are the easiest to follow.
    fn pairs(&self, is_within_a_clue: bool, sink: &mut Sink) -> Flow {
        let (constraints, geometry) = (self.geometry.constraints(), self.geometry);
        let most = if is_within_a_clue { MOST_WAYS_WITHIN } else { MOST_WAYS };
        let is_paired = |a: usize, b: usize| {
            let is_one_clue =
                constraints[a].source == constraints[b].source && constraints[a].source.is_clue();
            let meets = |cell| {
                self.open_cells(b).any(|other| {
                    if is_within_a_clue {
                        cell == other
                    } else {
                        cell == other || geometry.sees(cell, other)
                    }
                })
            };
            a != b && is_one_clue == is_within_a_clue && self.open_cells(a).any(meets)
        };
        let has_pair = |&first: &usize| self.unsettled().any(|second| is_paired(first, second));
        let listed = |first| Some((geometry.ways(first).listed(&self.live, most)?, first));
        let mut few: Vec<_> = self.unsettled().filter(has_pair).filter_map(listed).collect();
        few.sort_by_key(|(ways, _)| ways.len());
        let mut others = self.unsettled.clone();
        for (ways, first) in few {
            // A pair says the same from either side.
            others.retain(|&other| other != first);
            for &second in others.iter().filter(|&&second| is_paired(first, second)) {
                pay(self.position, (ways.len() * geometry.ways(second).size()) as u64)?;
                let removals =
                    self.in_every_case(second, geometry.cells_of_condition(first), &ways);
                sink.eliminate(removals, || self.pattern(second, Partner::Condition(first)))?;
            }
        }
        GO_ON
    }

    fn removals(&self, condition: usize, partner: Partner) -> Vec<Mark> {
        let ways = self.geometry.ways(condition);
        match partner {
            Partner::None => self.in_every_case(condition, &[], &[Vec::new()]),
            Partner::Held(digit) => self.robbers(ways, digit),
            Partner::Needed(house, digit) => {
                let places = self.places(self.geometry.cells_in(house), digit);
                let cases = places.iter().map(|&cell| vec![Mark { cell, digit }]);
                let is_inside = places.iter().all(|place| ways.cells.contains(place));
                if is_inside { self.unsupported(ways, &[], cases) } else { Vec::new() }
            }
            Partner::Cell(cell) => {
                let cases: Vec<_> =
                    self.live[cell.index()].iter().map(|digit| vec![digit]).collect();
                let mut marks = self.in_every_case(condition, &[cell], &cases);
                marks.retain(|mark| mark.cell != cell && cases.len() <= MOST_CANDIDATES);
                marks
            }
            Partner::Condition(other) => {
                let (cells, most) = (self.geometry.cells_of_condition(other), MOST_WAYS_WITHIN);
                let cases = self.geometry.ways(other).listed(&self.live, most);
                cases.map(|cases| self.in_every_case(condition, cells, &cases)).unwrap_or_default()
            }
        }
    }

    /// [`Self::unsupported`], where each case has a digit for each of `cells`.
    fn in_every_case(&self, condition: usize, cells: &[Cell], cases: &[Vec<Digit>]) -> Vec<Mark> {
        let marks = |digits: &Vec<Digit>| {
            cells.iter().zip(digits).map(|(&cell, &digit)| Mark { cell, digit }).collect()
        };
        self.unsupported(self.geometry.ways(condition), cells, cases.iter().map(marks))
    }

    /// The candidates, of the condition's cells and of `others`, that no way has in any of the cases.
    /// If there is no way at all, the position has no solution and nothing is concluded.
    fn unsupported(
        &self,
        ways: &Ways,
        others: &[Cell],
        cases: impl Iterator<Item = Vec<Mark>>,
    ) -> Vec<Mark> {
        let (mut live, mut is_possible) = (self.live.clone(), false);
        let mut unused: Vec<Digits> =
            ways.cells.iter().chain(others).map(|cell| self.live[cell.index()]).collect();
        for case in cases {
            for &cell in &ways.cells {
                let after = |digits: Digits, mark: &Mark| match mark.cell == cell {
                    true => digits.intersection(Digits::of(mark.digit)),
                    false if self.geometry.sees(mark.cell, cell) => {
                        digits.difference(Digits::of(mark.digit))
                    }
                    false => digits,
                };
                live[cell.index()] = case.iter().fold(self.live[cell.index()], after);
            }
            let Some(supports) = ways.supports(&live) else { continue };
            let used = supports.into_iter().chain(case.iter().map(|mark| Digits::of(mark.digit)));
            unused
                .iter_mut()
                .zip(used)
                .for_each(|(unused, used)| *unused = unused.difference(used));
            is_possible = true;
            if unused.iter().all(|digits| digits.is_empty()) {
                break;
            }
        }
        let mut marks = Vec::new();
        for (&cell, digits) in ways
            .cells
            .iter()
            .chain(others)
            .zip(unused)
            .filter(|(cell, _)| is_possible && self.is_open(**cell))
        {
            for mark in digits.iter().map(|digit| Mark { cell, digit }) {
                marks.extend((!marks.contains(&mark)).then_some(mark));
            }
        }
        // A very long line is told in parts, each with no more cells than a house.
        let told =
            marks.chunk_by(|a, b| a.cell == b.cell).take(self.geometry.size()).flatten().count();
        marks.truncate(told);
        marks
    }

    /// The candidates outside that see all the cells of which one has to hold the digit.
    fn robbers(&self, ways: &Ways, digit: Digit) -> Vec<Mark> {
        let mut places = self.places(&ways.cells, digit);
        places.retain(|&cell| self.is_open(cell));
        let mut live = self.live.clone();
        places.iter().for_each(|cell| _ = live[cell.index()].remove(digit));
        if ways.can_be_met(&live) || !ways.can_be_met(&self.live) {
            return Vec::new();
        }
        let is_robber = |mark: &Mark| {
            self.position.is_candidate(*mark)
                && places.iter().all(|&place| self.geometry.sees(mark.cell, place))
        };
        self.geometry.cells().map(|cell| Mark { cell, digit }).filter(is_robber).collect()
    }
}
