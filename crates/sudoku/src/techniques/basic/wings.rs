//! A pivot and two pincers: an XY-Wing if the pivot has two candidates, an XYZ-Wing if three.

use crate::model::{Board, Cells, Digits, Mark};
use crate::step::Pattern;
use crate::techniques::sink::{Flow, GO_ON, Sink, marks};

pub(crate) fn find<const W: usize>(board: &Board<W>, pivots: Cells<W>, sink: &mut Sink) -> Flow {
    let pairs = board.with_candidates::<2>();
    for pivot in pivots {
        let at_pivot = board.digits_at(pivot).0;
        let mut near = pairs & board.peers(pivot);
        while let Some(first) = near.next() {
            let at_first = board.digits_at(first).0;
            for second in near {
                let at_second = board.digits_at(second).0;
                let (shared, own) = (at_first & at_second, at_first ^ at_second);
                if shared.count_ones() != 1 || at_pivot & !shared != own {
                    continue;
                }
                let lowest = |bits| Digits(bits).iter().next();
                let (Some(digit), Some(x), Some(y)) =
                    (lowest(shared), lowest(at_first & own), lowest(at_second & own))
                else {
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
