//! A pivot and two pincers: an XY-Wing if the pivot has two candidates, an XYZ-Wing if three.

use crate::model::{Board, Cell, Cells, Digits, Mark};
use crate::step::Pattern;
use crate::techniques::sink::{Flow, GO_ON, Sink, marks};

pub(crate) fn find<const W: usize>(board: &Board<W>, pivots: Cells<W>, sink: &mut Sink) -> Flow {
    let pairs = board.with_candidates::<2>();
    let candidates = board.digits_of(pairs | pivots);
    let digits_at = |cell: Cell| Digits::from_bits(candidates[cell.index()].into());
    for pivot in pivots {
        let at_pivot = digits_at(pivot);
        // A pincer has a digit of the pivot's.
        let sharing = at_pivot.iter().fold(Cells::NONE, |cells, digit| cells | board.places(digit));
        let mut near = pairs & board.peers(pivot) & sharing;
        while let Some(first) = near.next() {
            let at_first = digits_at(first);
            for second in near {
                let at_second = digits_at(second);
                let (shared, own) =
                    (at_first.intersection(at_second), at_first.symmetric_difference(at_second));
                if !shared.is_single() || at_pivot.difference(shared) != own {
                    continue;
                }
                let lowest = |digits: Digits| digits.iter().next();
                let (Some(digit), Some(x), Some(y)) = (
                    lowest(shared),
                    lowest(at_first.difference(shared)),
                    lowest(at_second.difference(shared)),
                ) else {
                    continue;
                };
                let holders = [first, second].into_iter().chain((at_pivot != own).then_some(pivot));
                let pincers = [Mark { cell: first, digit: x }, Mark { cell: second, digit: y }];
                let targets = marks(digit, board.places_seeing(digit, holders));
                sink.eliminate(targets, || Pattern::Wing { digit, pivot, pincers })?;
            }
        }
    }
    GO_ON
}
