//! What the sums of killer cages rule out. Puzzle numbers depend on exactly how strong these are.

use crate::model::{Cell, Digit, Digits, Geometry, MAX_SIZE, Mark, Position};
use crate::step::Pattern;
use crate::techniques::sink::{Flow, GO_ON, Sink};

/// The rule of 45 is used while at most this many of its cells are empty.
const MOST_OPEN_CELLS: usize = 3;

/// Removes the candidates of a cage that fit none of its combinations.
pub(crate) fn combinations(position: &Position, sink: &mut Sink) -> Flow {
    let geometry = position.geometry();
    for cage in geometry.cages() {
        let cells = geometry.cells_in(cage);
        if !cells.iter().any(|&cell| position.is_open(cell)) {
            continue;
        }
        let (mut live, mut fitting) = ([0; MAX_SIZE], [0; MAX_SIZE]);
        live.iter_mut().zip(cells).for_each(|(set, &cell)| *set = position.live_digits(cell).0);
        let fit = |digits: Digits| {
            let mut sets = live;
            narrow(&mut sets[..cells.len()], digits).then_some(sets)
        };
        let all = geometry.combinations(cage).iter().copied();
        for sets in all.clone().filter_map(fit) {
            fitting.iter_mut().zip(sets).for_each(|(union, set)| *union |= set);
        }
        sink.eliminate(unfitting(position, cells, &fitting), || Pattern::Cage {
            cage,
            combinations: all.filter(|&digits| fit(digits).is_some()).collect(),
        })?;
    }
    GO_ON
}

/// Follows the singles among cells that hold exactly `digits`, and says whether they still can.
fn narrow(sets: &mut [u32], Digits(digits): Digits) -> bool {
    sets.iter_mut().for_each(|set| *set &= digits);
    loop {
        let (mut once, mut twice, mut taken) = (0, 0, 0);
        for &set in &*sets {
            (once, twice) = (once | set, twice | once & set);
            if set.is_power_of_two() && taken & set != 0 || set == 0 {
                return false;
            }
            taken |= if set.is_power_of_two() { set } else { 0 };
        }
        let mut has_changed = false;
        for set in sets.iter_mut().filter(|set| !set.is_power_of_two()) {
            let narrowed = match *set & !twice {
                0 => *set & !taken,
                own if own.is_power_of_two() => own,
                _ => 0,
            };
            has_changed |= std::mem::replace(set, narrowed) != narrowed;
        }
        if once != digits || !has_changed {
            return once == digits;
        }
    }
}

/// Removes the candidates of innies or outies that cannot make their total.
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
            let mut fitting = [0; MOST_OPEN_CELLS];
            add_up(geometry, &cells, &sets, rest, &mut fitting);
            let pattern = || Pattern::Sum { balance: Box::new(balance.clone()) };
            sink.eliminate(unfitting(position, &cells, &fitting), pattern)?;
        }
    }
    GO_ON
}

/// Adds to `fitting` each way to make `total` from the sets, and says whether there is one.
fn add_up(
    geometry: &Geometry,
    cells: &[Cell],
    sets: &[Digits],
    total: i64,
    fitting: &mut [u32],
) -> bool {
    let Some((&cell, others)) = cells.split_first() else { return total == 0 };
    let mut any = false;
    for digit in sets[0].iter().filter(|digit| !others.is_empty() || digit.value() as i64 == total)
    {
        let mut rest = [Digits::default(); MOST_OPEN_CELLS];
        for ((rest, &set), &other) in rest.iter_mut().zip(&sets[1..]).zip(others) {
            *rest = Digits(set.0 & !(u32::from(geometry.sees(cell, other)) << digit.index()));
        }
        if add_up(geometry, others, &rest, total - digit.value() as i64, &mut fitting[1..]) {
            fitting[0] |= 1 << digit.index();
            any = true;
        }
    }
    any
}

fn unfitting(position: &Position, cells: &[Cell], fitting: &[u32]) -> impl Iterator<Item = Mark> {
    cells.iter().zip(fitting).flat_map(|(&cell, fitting)| {
        Digits(position.candidates(cell).0 & !fitting).iter().map(move |digit| Mark { cell, digit })
    })
}
