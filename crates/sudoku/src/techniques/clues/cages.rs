//! What the sums of killer cages rule out. Puzzle numbers depend on exactly how strong these are.

use crate::model::{Cell, Digit, Digits, Geometry, MAX_SIZE, Mark, Position};
use crate::step::Pattern;
use crate::techniques::sink::{Flow, GO_ON, Sink};

/// The rule of 45 is used while at most this many of its cells are empty.
const MOST_OPEN_CELLS: usize = 3;

/// Removes the candidates of a cage that fit none of its combinations.
#[inline(never)]
pub(crate) fn combinations(position: &Position, sink: &mut Sink) -> Flow {
    let geometry = position.geometry();
    for cage in geometry.cages() {
        let cells = geometry.cells_in(cage);
        if !cells.iter().any(|&cell| position.is_open(cell)) {
            continue;
        }
        let (mut live, mut supported) = ([Digits::NONE; MAX_SIZE], [Digits::NONE; MAX_SIZE]);
        live.iter_mut().zip(cells).for_each(|(set, &cell)| *set = position.live_digits(cell));
        let fit = |digits: Digits| {
            let mut sets = live;
            narrow(&mut sets[..cells.len()], digits).then_some(sets)
        };
        let all = geometry.combinations(cage).iter().copied();
        for sets in all.clone().filter_map(fit) {
            supported.iter_mut().zip(sets).for_each(|(union, set)| *union = union.union(set));
        }
        sink.eliminate(unsupported(position, cells, &supported), || Pattern::Cage {
            cage,
            combinations: all.filter(|&digits| fit(digits).is_some()).collect(),
        })?;
    }
    GO_ON
}

/// Narrows the candidates of a cage's cells by naked and hidden singles, supposing that the cage
/// holds exactly `digits`. Returns false if that leads to a contradiction.
fn narrow(sets: &mut [Digits], digits: Digits) -> bool {
    sets.iter_mut().for_each(|set| *set = set.intersection(digits));
    loop {
        let [mut once, mut twice, mut taken] = [Digits::NONE; 3];
        for &set in &*sets {
            (once, twice) = (once.union(set), twice.union(once.intersection(set)));
            if set.is_single() && !taken.is_disjoint(set) || set.is_empty() {
                return false;
            }
            taken = taken.union(if set.is_single() { set } else { Digits::NONE });
        }
        let mut has_changed = false;
        for set in sets.iter_mut().filter(|set| !set.is_single()) {
            let narrowed = match set.difference(twice) {
                Digits::NONE => set.difference(taken),
                hidden if hidden.is_single() => hidden,
                _ => Digits::NONE,
            };
            has_changed |= std::mem::replace(set, narrowed) != narrowed;
        }
        if once != digits || !has_changed {
            return once == digits;
        }
    }
}

/// Removes the candidates of innies or outies that cannot make their total.
#[inline(never)]
pub(crate) fn rule_of_45(position: &Position, sink: &mut Sink) -> Flow {
    let geometry = position.geometry();
    for count in 1..=MOST_OPEN_CELLS {
        for balance in geometry.balances() {
            let open = balance.cells.iter().copied().filter(|&cell| position.is_open(cell));
            if open.clone().take(count + 1).count() != count {
                continue;
            }
            let filled = balance.cells.iter().filter_map(|&cell| position.digit(cell));
            let rest = balance.total - filled.map(Digit::value).sum::<usize>() as i64;
            let cells: Vec<Cell> = open.collect();
            let sets: Vec<Digits> = cells.iter().map(|&cell| position.candidates(cell)).collect();
            let mut supported = [Digits::NONE; MOST_OPEN_CELLS];
            add_up(geometry, &cells, &sets, rest, &mut supported);
            let pattern = || Pattern::Sum { balance: Box::new(balance.clone()) };
            sink.eliminate(unsupported(position, &cells, &supported), pattern)?;
        }
    }
    GO_ON
}

/// Adds to `supported` each way to make `total` from the sets, and says whether there is one.
fn add_up(
    geometry: &Geometry,
    cells: &[Cell],
    sets: &[Digits],
    total: i64,
    supported: &mut [Digits],
) -> bool {
    let Some((&cell, others)) = cells.split_first() else { return total == 0 };
    let mut any = false;
    for digit in sets[0].iter().filter(|digit| !others.is_empty() || digit.value() as i64 == total)
    {
        let mut rest = [Digits::default(); MOST_OPEN_CELLS];
        for ((rest, &set), &other) in rest.iter_mut().zip(&sets[1..]).zip(others) {
            *rest =
                if geometry.sees(cell, other) { set.difference(Digits::of(digit)) } else { set };
        }
        if add_up(geometry, others, &rest, total - digit.value() as i64, &mut supported[1..]) {
            supported[0].insert(digit);
            any = true;
        }
    }
    any
}

fn unsupported(
    position: &Position,
    cells: &[Cell],
    supported: &[Digits],
) -> impl Iterator<Item = Mark> {
    cells.iter().zip(supported).flat_map(|(&cell, &supported)| {
        position
            .candidates(cell)
            .difference(supported)
            .iter()
            .map(move |digit| Mark { cell, digit })
    })
}
