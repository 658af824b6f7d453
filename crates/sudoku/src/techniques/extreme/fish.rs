//! Fish with fins, and fish on any houses.
//!
//! The search supposes that a target candidate is true, and removes the places that it sees. If n
//! base houses then share no place, and all their places lie in n - 1 cover houses, the target is
//! false.

use super::placings;
use crate::model::{Board, Cells, Mark, Position};
use crate::step::{FinnedFish, Pattern, Technique};
use crate::techniques::sink::{Flow, GO_ON, Scope, Sink, marks, pay};

/// The most base houses, and the most choices that one search tries.
fn bounds(scope: Scope) -> (usize, usize) {
    match scope {
        Scope::All => (7, 20_000_000),
        Scope::Next | Scope::Easiest => (4, 100_000),
    }
}

/// What one choice counts for in a caller's budget.
const WORK_PER_CHOICE: u64 = 5;

/// A set of houses, by their place in [`Board::houses`].
type Houses = u128;

fn members(mut houses: Houses) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let index = (houses != 0).then(|| houses.trailing_zeros() as usize);
        houses &= houses.wrapping_sub(1);
        index
    })
}

pub(crate) fn find<const W: usize>(position: &Position, board: &Board<W>, sink: &mut Sink) -> Flow {
    let impossible_cells =
        |digit| marks(digit, placings::of(board, digit).impossible_cells(board.places(digit)));
    let mut targets: Vec<Mark> = board.digits().flat_map(impossible_cells).collect();
    let is_complex = sink.technique == Technique::ComplexFish;
    let rows: Houses = (1 << board.size()) - 1;
    let shapes = match is_complex {
        true => vec![[(1 << board.houses().len()) - 1; 2]],
        false => vec![[rows, rows << board.size()], [rows << board.size(), rows]],
    };
    let ((largest, mut budget), mut reported) = (bounds(sink.scope), Vec::new());
    for size in 2..=largest {
        for (target, &shape) in targets
            .clone()
            .into_iter()
            .flat_map(|mark| shapes.iter().map(move |shape| (mark, shape)))
        {
            if !targets.contains(&target) {
                continue;
            }
            let choices_before = budget;
            let found = FishSearch::run(board, target, shape, size, is_complex, &mut budget);
            pay(position, WORK_PER_CHOICE * (choices_before - budget) as u64)?;
            for [bases, covers] in found {
                let Some((fish, eliminated)) = complete(board, target, bases, covers, shape[1])
                else {
                    continue;
                };
                if is_complex {
                    targets.retain(|mark| {
                        mark.digit != target.digit || !eliminated.contains(mark.cell)
                    });
                } else if fish.fins.is_empty() || reported.contains(&fish) {
                    continue;
                }
                reported.push(fish.clone());
                sink.eliminate(marks(target.digit, eliminated), || Pattern::FinnedFish(fish))?;
            }
        }
    }
    GO_ON
}

/// Adds the cover that holds the target, and works out the fins and all that the fish removes.
fn complete<const W: usize>(
    board: &Board<W>,
    target: Mark,
    bases: Houses,
    covers: Houses,
    allowed: Houses,
) -> Option<(FinnedFish, Cells<W>)> {
    let digit = target.digit;
    let places_in = |house: usize| board.houses()[house].1 & board.places(digit);
    let once_and_twice = |houses| {
        let add = |(once, twice), cells| (once | cells, twice | once & cells);
        members(houses).map(places_in).fold((Cells::NONE, Cells::NONE), add)
    };
    let (body, shared) = once_and_twice(bases);
    let loose = body - shared - once_and_twice(covers).0;
    let holders = members(allowed).filter(|&house| places_in(house).contains(target.cell));
    let gains = holders.map(|house| ((places_in(house) & loose).count(), house));
    let covers = covers | 1 << gains.max().filter(|&(gain, _)| gain > 0)?.1;

    let (covered, covered_twice) = once_and_twice(covers);
    let fins = (body - covered) | shared;
    let eliminated = ((covered - body) | covered_twice) & board.places_seeing(digit, fins);
    let zones = |houses| members(houses).map(|house| board.houses()[house].0).collect();
    let fish = FinnedFish {
        digit,
        bases: zones(bases),
        covers: zones(covers),
        cells: body.collect(),
        fins: fins.collect(),
    };
    Some((fish, eliminated))
}

/// The search for `size` bases that fit in one cover fewer.
struct FishSearch<'a, const W: usize> {
    /// By house: the places that the target leaves.
    places: Vec<Cells<W>>,
    /// By cell: the houses that hold it.
    holders: Vec<Houses>,
    size: usize,
    one_is_enough: bool,
    budget: &'a mut usize,
    found: Vec<[Houses; 2]>,
}

/// The bases or the covers so far.
#[derive(Clone, Copy)]
struct Side<const W: usize> {
    chosen: Houses,
    count: usize,
    cells: Cells<W>,
    /// The houses that may still be added. One that has been tried is left out from then on.
    options: Houses,
}

impl<const W: usize> Side<W> {
    fn new(options: Houses) -> Self {
        Self { chosen: 0, count: 0, cells: Cells::NONE, options }
    }

    fn branch(&mut self, house: usize, cells: Cells<W>) -> Self {
        self.options &= !(1 << house);
        Self {
            chosen: self.chosen | 1 << house,
            count: self.count + 1,
            cells: self.cells | cells,
            ..*self
        }
    }
}

impl<'a, const W: usize> FishSearch<'a, W> {
    fn run(
        board: &Board<W>,
        target: Mark,
        [bases, covers]: [Houses; 2],
        size: usize,
        one_is_enough: bool,
        budget: &'a mut usize,
    ) -> Vec<[Houses; 2]> {
        let left = board.places(target.digit) - board.peers(target.cell) - Cells::of(target.cell);
        let places: Vec<Cells<W>> = board.houses().iter().map(|&(_, cells)| cells & left).collect();
        let (mut holders, mut nonempty) = (vec![0; board.size().pow(2)], 0);
        for (house, &cells) in places.iter().enumerate() {
            cells.for_each(|cell| holders[cell.index()] |= 1 << house);
            nonempty |= Houses::from(!cells.is_empty()) << house;
        }
        let mut search = Self { places, holders, size, one_is_enough, budget, found: Vec::new() };
        search.grow(Side::new(bases & nonempty), Side::new(covers));
        search.found
    }

    fn grow(&mut self, mut bases: Side<W>, mut covers: Side<W>) {
        if *self.budget == 0 || self.one_is_enough && !self.found.is_empty() {
            return;
        }
        *self.budget -= 1;
        let may_cover_more = covers.count + 1 < self.size;
        if let Some(cell) = (bases.cells - covers.cells).next() {
            let holders = self.holders[cell.index()] & covers.options & !bases.chosen;
            for house in members(holders).filter(|_| may_cover_more) {
                self.grow(bases, covers.branch(house, self.places[house]));
            }
        } else if bases.count > covers.count {
            self.found.extend((bases.count == self.size).then_some([bases.chosen, covers.chosen]));
        } else {
            for house in members(bases.options & !covers.chosen) {
                let cells = self.places[house];
                // Bases that touch none of the covers so far would be a smaller fish of their own.
                if (cells & bases.cells).is_empty()
                    && (bases.count == 0 || !(cells & covers.cells).is_empty())
                    && (may_cover_more || (cells - covers.cells).is_empty())
                {
                    self.grow(bases.branch(house, cells), covers);
                }
            }
        }
    }
}
