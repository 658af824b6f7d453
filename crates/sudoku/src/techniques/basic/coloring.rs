//! Simple coloring: connected strong links are true and false by turns.

use super::links::strong_links;
use crate::model::{Board, Cell, Cells, Mark};
use crate::step::{Pattern, StrongLink};
use crate::techniques::sink::{Flow, GO_ON, Sink, marks};

pub(crate) fn find<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    for digit in board.digits() {
        let mut unused = strong_links(board, digit);
        while !unused.is_empty() {
            let (tree, colours) = take_tree::<W>(&mut unused);
            let reversed = tree.iter().map(|link| link.reversed()).collect();
            for (links, colour) in [(tree.clone(), colours[0]), (reversed, colours[1])] {
                let sees_own = |cell| Some([cell, (board.peers(cell) & colour).next()?]);
                if let clash @ Some(_) = colour.into_iter().find_map(sees_own) {
                    let targets: Vec<Mark> = marks(digit, colour).collect();
                    let links = || needed_links(links, clash, &targets, |_, _| false);
                    sink.eliminate(targets.clone(), || Pattern::Coloring {
                        digit,
                        links: links(),
                        clash,
                    })?;
                }
            }

            let seen_by =
                |colour: Cells<W>| colour.fold(Cells::NONE, |seen, cell| seen | board.peers(cell));
            let outside = board.places(digit) - colours[0] - colours[1];
            let trapped: Vec<Mark> =
                marks(digit, outside & seen_by(colours[0]) & seen_by(colours[1])).collect();
            let links = || needed_links(tree, None, &trapped, |a, b| board.peers(a).contains(b));
            sink.eliminate(trapped.clone(), || Pattern::Coloring {
                digit,
                links: links(),
                clash: None,
            })?;
        }
    }
    GO_ON
}

/// Removes the links that are connected to the first, and returns a spanning tree of them with its
/// two colours. Each link of the tree goes from the first colour to the second.
pub(crate) fn take_tree<const W: usize>(
    unused: &mut Vec<StrongLink>,
) -> (Vec<StrongLink>, [Cells<W>; 2]) {
    let mut colours = [Cells::of(unused[0].ends[0]), Cells::NONE];
    let mut tree = Vec::new();
    loop {
        let coloured = colours[0] | colours[1];
        let touches = |link: &StrongLink| link.ends.iter().any(|&end| coloured.contains(end));
        let Some(index) = unused.iter().position(touches) else { return (tree, colours) };
        let link = unused.remove(index);
        if !link.ends.iter().all(|&end| coloured.contains(end)) {
            let in_order = colours[0].contains(link.ends[0]) || colours[1].contains(link.ends[1]);
            let link = if in_order { link } else { link.reversed() };
            colours = [0, 1].map(|colour| colours[colour] | Cells::of(link.ends[colour]));
            tree.push(link);
        }
    }
}

/// Prunes each leaf of the tree that the argument against `targets` can do without.
pub(crate) fn needed_links(
    mut links: Vec<StrongLink>,
    clash: Option<[Cell; 2]>,
    targets: &[Mark],
    sees: impl Fn(Cell, Cell) -> bool,
) -> Vec<StrongLink> {
    let suffice = |links: &[StrongLink]| {
        let has = |colour: usize, test: &dyn Fn(Cell) -> bool| {
            links.iter().any(|link| test(link.ends[colour]))
        };
        let mut cells = targets.iter().map(|mark| mark.cell);
        match clash {
            Some(pair) => cells.chain(pair).all(|cell| has(0, &|end| end == cell)),
            None => cells.all(|cell| (0..2).all(|colour| has(colour, &|end| sees(cell, end)))),
        }
    };
    let mut index = 0;
    while index < links.len() {
        let link = links.remove(index);
        let is_loose = |end: &Cell| links.iter().all(|other| !other.ends.contains(end));
        if link.ends.iter().any(is_loose) && suffice(&links) {
            index = 0;
        } else {
            links.insert(index, link);
            index += 1;
        }
    }
    links
}
