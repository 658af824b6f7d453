//! Multi-coloring: two separately coloured trees of strong links that see each other.

use crate::model::{Board, Cell, Cells, Digit};
use crate::step::{MultiColoring, Pattern, StrongLink};
use crate::techniques::basic::coloring::take_tree;
use crate::techniques::basic::links::strong_links;
use crate::techniques::sink::{Flow, GO_ON, Sink, marks};

/// A tree with one of its colours taken as the first.
struct Coloured<const W: usize> {
    links: Vec<StrongLink>,
    colours: [Cells<W>; 2],
    seen: [Cells<W>; 2],
}

pub(crate) fn find<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    let steps = sink.gather(|sink| {
        for digit in board.digits() {
            let (mut unused, mut trees) = (strong_links(board, digit), Vec::new());
            while !unused.is_empty() {
                let (links, [first, second]) = take_tree::<W>(&mut unused);
                let reversed = links.iter().map(|link| link.reversed()).collect();
                for (links, colours) in [(links, [first, second]), (reversed, [second, first])] {
                    let seen = colours.map(|cells| {
                        cells.fold(Cells::NONE, |seen, cell| seen | board.peers(cell))
                    });
                    trees.push(Coloured { links, colours, seen });
                }
            }
            for (a, first) in trees.iter().enumerate() {
                for (b, second) in trees.iter().enumerate().filter(|(b, _)| b / 2 != a / 2) {
                    meet(board, digit, [first, second], [a < b, b % 2 == 0], sink)?;
                }
            }
        }
        GO_ON
    });
    sink.offer_smallest_first(steps)
}

/// Reports what two trees that see each other remove: a whole colour (a wrap), or cells that see
/// both trees (a trap). Each finding comes up for two pairs of colourings, so the caller asks for
/// it in only one.
fn meet<const W: usize>(
    board: &Board<W>,
    digit: Digit,
    [first, second]: [&Coloured<W>; 2],
    [wants_trap, wants_wrap]: [bool; 2],
    sink: &mut Sink,
) -> Flow {
    let bridge_to = |colour: usize| {
        let from = (first.colours[0] & second.seen[colour]).next()?;
        Some([from, (board.peers(from) & second.colours[colour]).next()?])
    };
    let Some(bridge) = bridge_to(0) else { return GO_ON };
    let pattern = |needed: [Cells<W>; 2], second_bridge| {
        let trees = [(first, 0), (second, 1)]
            .map(|(tree, side)| spanning(&tree.links, needed[side] | Cells::of(bridge[side])));
        Pattern::MultiColoring(MultiColoring { digit, trees, bridge, second_bridge })
    };
    if let Some(other) = bridge_to(1).filter(|_| wants_wrap) {
        let needed = [first.colours[0], Cells::of(other[1])];
        sink.eliminate(marks(digit, first.colours[0]), || pattern(needed, Some(other)))?;
    }
    let coloured = first.colours[0] | first.colours[1] | second.colours[0] | second.colours[1];
    let trapped = (board.places(digit) - coloured) & first.seen[1] & second.seen[1];
    let needed = |tree: &Coloured<W>| {
        trapped.filter_map(|cell| (board.peers(cell) & tree.colours[1]).next()).collect()
    };
    sink.eliminate(marks(digit, trapped).filter(|_| wants_trap), || {
        pattern([first, second].map(needed), None)
    })
}

/// The part of a tree that joins the `needed` cells.
fn spanning<const W: usize>(tree: &[StrongLink], needed: Cells<W>) -> Vec<StrongLink> {
    let mut links = tree.to_vec();
    loop {
        let is_spare = |end: &Cell| {
            !needed.contains(*end)
                && links.iter().filter(|link| link.ends.contains(end)).count() == 1
        };
        let Some(index) = links.iter().position(|link| link.ends.iter().any(is_spare)) else {
            return links;
        };
        links.remove(index);
    }
}
