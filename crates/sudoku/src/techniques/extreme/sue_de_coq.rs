//! Sue de Coq: cells where two houses cross, and cells from each house that absorb their spare
//! digits, until there are as many cells as digits.

use super::almost_locked::{Subset, most_cells, subsets};
use crate::model::{Board, Cells, Zone};
use crate::step::{CellSet, Pattern, SueDeCoq};
use crate::techniques::sink::{Flow, GO_ON, Sink, marks};

/// The most cells taken from the crossing.
const LARGEST_CORE: usize = 4;

pub(crate) fn find<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    let (houses, most) = (board.houses(), most_cells(board));
    let wings_in = |&(_, cells): &(Zone, Cells<W>)| {
        // A wing with n more digits than cells needs a core of more than n cells.
        let mut wings =
            subsets(board, cells, most.min(board.size().saturating_sub(4)), board.size() - 1);
        wings.retain(|wing| {
            (1..LARGEST_CORE).contains(&wing.digits.len().saturating_sub(wing.size))
        });
        wings
    };
    let wings: Vec<Vec<Subset<W>>> = houses.iter().map(wings_in).collect();
    let mut steps = Vec::new();
    for (a, b) in (0..houses.len()).flat_map(|a| (a + 1..houses.len()).map(move |b| (a, b))) {
        let crossing = houses[a].1 & houses[b].1 & board.open();
        if crossing.is_empty() || crossing.only().is_some() {
            continue;
        }
        let mut cores = subsets(board, crossing, LARGEST_CORE, board.size());
        cores.retain(|core| core.size > 1 && core.digits.len() >= core.size + 2);
        for core in cores {
            let found = |sink: &mut Sink| {
                around(board, core, [houses[a], houses[b]], [&wings[a], &wings[b]], sink)
            };
            steps.extend(sink.gather(found));
        }
    }
    sink.offer_smallest_first(steps)
}

fn around<const W: usize>(
    board: &Board<W>,
    core: Subset<W>,
    houses: [(Zone, Cells<W>); 2],
    wings: [&[Subset<W>]; 2],
    sink: &mut Sink,
) -> Flow {
    // How many of the core's digits a wing is sure to take.
    let absorbed =
        |wing: &Subset<W>| wing.size.saturating_sub(wing.digits.difference(core.digits).len());
    let helps = |wing: &&Subset<W>| (wing.cells & core.cells).is_empty() && absorbed(wing) > 0;
    let seconds: Vec<&Subset<W>> = wings[1].iter().filter(helps).collect();
    for first in wings[0].iter().filter(helps) {
        for &second in &seconds {
            if !first.digits.intersection(second.digits).is_disjoint(core.digits)
                || core.size + absorbed(first) + absorbed(second) != core.digits.len()
                || !(first.cells & second.cells).is_empty()
            {
                continue;
            }
            let mut targets = Vec::new();
            for ((_, house), own, other) in [(houses[0], first, second), (houses[1], second, first)]
            {
                let rest = house - core.cells - own.cells - other.cells;
                for digit in SueDeCoq::used_up(core.digits, own.digits, other.digits).iter() {
                    targets.extend(marks(digit, rest & board.places(digit)));
                }
            }
            targets.sort_unstable();
            targets.dedup();
            sink.eliminate(targets, || {
                let set = |side: usize, cells| CellSet::new(board, houses[side].0, cells);
                let wings = [set(0, first.cells), set(1, second.cells)];
                Pattern::SueDeCoq(Box::new(SueDeCoq { core: set(0, core.cells), wings }))
            })?;
        }
    }
    GO_ON
}
