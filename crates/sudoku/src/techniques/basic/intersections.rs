//! A cell that sees all of a digit's places in a house cannot hold it. From a line this is called
//! claiming, and from any other house pointing.

use crate::model::Board;
use crate::step::{Pattern, Technique};
use crate::techniques::sink::{Flow, GO_ON, Sink, marks};

pub(crate) fn find<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    let from_lines = sink.technique == Technique::Claiming;
    for &(house, cells) in board.houses().iter().filter(|(house, _)| house.is_line() == from_lines)
    {
        for digit in board.digits() {
            let places = cells & board.places(digit);
            // Nearly always, the first and the last of them leave no cell outside that sees both.
            if let Some((first, last)) = places.ends()
                && first != last
                && !(board.places_seeing(digit, [first, last]) - cells).is_empty()
            {
                let pattern = || Pattern::Intersection { house, digit, cells: places.collect() };
                sink.eliminate(marks(digit, board.places_seeing(digit, places)), pattern)?;
            }
        }
    }
    GO_ON
}
