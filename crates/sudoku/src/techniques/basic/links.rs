//! Patterns around one or two strong links.

use crate::model::{Board, Cells, Digit, ZoneKind};
use crate::step::{Pattern, StrongLink, Technique};
use crate::techniques::sink::{Flow, GO_ON, Sink, marks};

/// The digit's strong links. Two cells that are linked in both a line and a box count once, as the
/// line's.
pub(crate) fn strong_links<const W: usize>(board: &Board<W>, digit: Digit) -> Vec<StrongLink> {
    let places = board.places(digit);
    if places.is_empty() {
        return Vec::new();
    }
    let mut links: Vec<StrongLink> = Vec::with_capacity(board.houses().len());
    for &(house, cells) in board.houses() {
        if let Some(ends) = (cells & places).pair()
            && links.iter().all(|link| link.ends != ends)
        {
            links.push(StrongLink { house, ends });
        }
    }
    links
}

pub(crate) fn two_links<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    let technique = sink.technique;
    for digit in board.digits() {
        // Two links have four ends, and a target is a fifth place.
        if board.places(digit).count() < 5 {
            continue;
        }
        let strong = strong_links(board, digit);
        for (index, first) in strong.iter().enumerate() {
            let seen = board.peers(first.ends[0]) | board.peers(first.ends[1]);
            let fits = |link: &&StrongLink| {
                may_be(technique, [first, link].map(|link| link.house.kind()))
                    && link.ends.iter().any(|&end| seen.contains(end))
                    && !link.ends.iter().any(|end| first.ends.contains(end))
            };
            for second in strong[index + 1..].iter().filter(fits) {
                let ([a, b], [c, d]) = (first.both_ways(), second.both_ways());
                for links in [[a, c], [a, d], [b, c], [b, d]] {
                    let joined = board.peers(links[0].ends[1]).contains(links[1].ends[1]);
                    if !joined {
                        continue;
                    }
                    let near = Cells::of(links[0].ends[1]) | Cells::of(links[1].ends[1]);
                    let targets =
                        board.places_seeing(digit, [links[0].ends[0], links[1].ends[0]]) - near;
                    if !targets.is_empty() && name(board, links) == technique {
                        sink.eliminate(marks(digit, targets), || Pattern::TwoLinks {
                            digit,
                            links,
                        })?;
                    }
                }
            }
        }
    }
    GO_ON
}

/// Whether two links in houses of these kinds can have the name.
fn may_be(technique: Technique, kinds: [ZoneKind; 2]) -> bool {
    use ZoneKind::{Column, Row};
    match technique {
        Technique::Skyscraper => matches!(kinds, [Row, Row] | [Column, Column]),
        Technique::TwoStringKite => kinds == [Row, Column],
        _ => true,
    }
}

fn name<const W: usize>(board: &Board<W>, links: [StrongLink; 2]) -> Technique {
    use ZoneKind::{Box, Column, Row};
    let near: Cells<W> = links.iter().map(|link| link.ends[1]).collect();
    let joined_in = |kind| {
        board
            .houses()
            .iter()
            .any(|&(house, cells)| house.kind() == kind && (near - cells).is_empty())
    };
    match links.map(|link| link.house.kind()) {
        [Row, Row] if joined_in(Column) => Technique::Skyscraper,
        [Column, Column] if joined_in(Row) => Technique::Skyscraper,
        [Row, Column] if joined_in(Box) => Technique::TwoStringKite,
        _ => Technique::TurbotFish,
    }
}

pub(crate) fn w_wings<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    let mut pairs = board.with_candidates::<2>();
    while let Some(first) = pairs.next() {
        let digits = board.digits_at(first);
        let twins = digits
            .iter()
            .fold(pairs - board.peers(first), |cells, digit| cells & board.places(digit));
        for cells in twins.map(|second| [first, second]) {
            let roles = digits.iter().flat_map(|a| digits.iter().map(move |b| (a, b)));
            for (digit, linked) in roles.filter(|(a, b)| a != b) {
                let targets = board.places_seeing(digit, cells);
                if targets.is_empty() {
                    continue;
                }
                let bridges = |link: &StrongLink| {
                    cells.iter().zip(link.ends).all(|(&cell, end)| board.peers(cell).contains(end))
                };
                let links = strong_links(board, linked).into_iter().flat_map(StrongLink::both_ways);
                for link in links.filter(bridges) {
                    sink.eliminate(marks(digit, targets), || Pattern::WWing {
                        digit,
                        cells,
                        linked,
                        link,
                    })?;
                }
            }
        }
    }
    GO_ON
}
