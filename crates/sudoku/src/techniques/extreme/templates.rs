//! Templates: every way to place a digit in the whole grid. A cell that none holds loses the digit,
//! and one that all hold gets it. Such a cell is then lost to the other digits, and so on.

use super::placings;
use super::placings::Placings;
use crate::compile::Unit;
use crate::model::{Board, Cell, Cells, Mark, Position, Zone};
use crate::step::{Pattern, Step, Template};
use crate::techniques::sink::{Flow, GO_ON, Sink, marks};

/// The most truths in a proof that plays digits against each other.
const MOST_TRUTHS: usize = 100;

pub(crate) fn find<const W: usize>(position: &Position, board: &Board<W>, sink: &mut Sink) -> Flow {
    let mut settled: Vec<(Mark, Template)> = Vec::new();
    let mut decided: Vec<Cells<W>> = vec![Cells::NONE; board.size()];
    loop {
        let (mut steps, known) = (Vec::new(), settled.len());
        let mut impossible = Vec::new();
        for digit in board.digits() {
            let lost = settled[..known].iter().filter(|(mark, _)| mark.digit != digit);
            let free = board.places(digit) - lost.map(|(mark, _)| mark.cell).collect();
            let placings = placings::of(board, digit);
            let impossible_cells = placings.impossible_cells(free);
            if impossible_cells == free && !free.is_empty() {
                // The position has no solution, and anything would follow.
                return GO_ON;
            }
            impossible.extend(marks(digit, impossible_cells));
            // A cell that every template holds has no rival left.
            let is_alone =
                |&cell: &Cell| (board.peers(cell) & (free - impossible_cells)).is_empty();
            for cell in (free - impossible_cells - decided[digit.index()]).filter(is_alone) {
                if placings.without(free, cell).is_none() {
                    let mark = Mark { cell, digit };
                    settled.push((mark, argue(board, &settled[..known], mark, true)));
                }
            }
        }
        for (mark, template) in &settled[known..] {
            let rivals = board.peers(mark.cell) | Cells::of(mark.cell);
            decided[mark.digit.index()] = decided[mark.digit.index()] | rivals;
            steps.push(Step::placing(
                sink.technique,
                Pattern::Template(Box::new(template.clone())),
                *mark,
            ));
        }
        for mark in impossible {
            let decided = &mut decided[mark.digit.index()];
            if !decided.contains(mark.cell) {
                *decided = *decided | Cells::of(mark.cell);
                let template = Box::new(argue(board, &settled[..known], mark, false));
                steps.push(Step::eliminating(
                    sink.technique,
                    Pattern::Template(template),
                    vec![mark],
                ));
            }
        }
        // A proof on several digits may take more nodes than the checker's budget.
        let found = steps.len();
        steps.retain(|step| {
            known == 0 || step.size() <= MOST_TRUTHS && step.check(position).is_ok()
        });
        let is_stuck = settled.len() == known || steps.is_empty() && found > 0;
        sink.offer_smallest_first(steps)?;
        if is_stuck {
            return GO_ON;
        }
    }
}

/// The units that show the mark to be true, or false. It starts from all of them and drops each
/// that the argument can do without.
fn argue<const W: usize>(
    board: &Board<W>,
    settled: &[(Mark, Template)],
    Mark { cell, digit }: Mark,
    is_true: bool,
) -> Template {
    let places = board.places(digit);
    let holds = |lost: &[&(Mark, Template)],
                 needs: &[(Zone, Cells<W>)],
                 links: &[(Zone, Cells<W>)]| {
        let peers = |cell| {
            let zones = needs.iter().chain(links).filter(|(_, cells)| cells.contains(cell));
            zones.fold(Cells::NONE, |seen, &(_, cells)| seen | cells)
        };
        let placings = Placings { needs: needs.iter().map(|&(_, cells)| cells).collect(), peers };
        let free = places - lost.iter().map(|(mark, _)| mark.cell).collect();
        if is_true { placings.without(free, cell) } else { placings.with(free, cell) }.is_none()
    };
    let occupied = |zones: &[(Zone, Cells<W>)]| -> Vec<_> {
        zones.iter().copied().filter(|&(_, cells)| !(cells & places).is_empty()).collect()
    };
    let (mut needs, mut links) = (occupied(board.houses()), occupied(board.zones()));
    let is_rival =
        |(mark, _): &&(Mark, Template)| mark.digit != digit && places.contains(mark.cell);
    let mut lost: Vec<_> = settled.iter().filter(is_rival).collect();
    minimize(&mut lost, |lost| holds(lost, &needs, &links));
    minimize(&mut needs, |needs| holds(&lost, needs, &links));
    links.retain(|link| !needs.contains(link));
    minimize(&mut links, |links| holds(&lost, &needs, links));

    let units = |zones: &[(Zone, Cells<W>)]| {
        zones.iter().map(|&(zone, _)| Unit::Digit(zone, digit)).collect()
    };
    let mut template = Template {
        needs: needs.iter().map(|&(zone, _)| zone).collect(),
        settled: lost.iter().map(|&&(mark, _)| mark).collect(),
        truths: units(&needs),
        links: units(&links),
    };
    for (mark, earlier) in lost {
        merge(&mut template.truths, &earlier.truths);
        merge(&mut template.links, &earlier.links);
        merge(&mut template.links, &[Unit::Cell(mark.cell)]);
    }
    template
}

/// Drops items, the last first, as long as the rest `suffice`.
fn minimize<T>(items: &mut Vec<T>, suffice: impl Fn(&[T]) -> bool) {
    for index in (0..items.len()).rev() {
        let item = items.remove(index);
        if !suffice(items) {
            items.insert(index, item);
        }
    }
}

fn merge(units: &mut Vec<Unit>, more: &[Unit]) {
    for unit in more {
        if !units.contains(unit) {
            units.push(*unit);
        }
    }
}
