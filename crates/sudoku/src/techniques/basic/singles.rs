//! A unit with one mark left.

use crate::compile::Unit;
use crate::model::{Board, Mark};
use crate::step::Pattern;
use crate::techniques::sink::{Flow, GO_ON, Sink};

pub(crate) fn full_houses<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    if board.alone_in_a_house(board.open()).is_empty() {
        return GO_ON;
    }
    for &(house, cells) in board.boxes_then_lines() {
        if let Some(cell) = (cells & board.open()).only()
            && let Some(digit) = board.digits_at(cell).iter().next()
        {
            sink.place(Mark { cell, digit }, Pattern::Single { unit: Unit::Digit(house, digit) })?;
        }
    }
    GO_ON
}

pub(crate) fn hidden<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    for &(house, cells) in board.boxes_then_lines() {
        let open = cells & board.open();
        if open.is_empty() {
            continue;
        }
        for (digit, &live) in board.digits().zip(board.live()) {
            if let Some(cell) = (open & live).only() {
                let unit = Unit::Digit(house, digit);
                sink.place(Mark { cell, digit }, Pattern::Single { unit })?;
            }
        }
    }
    GO_ON
}

pub(crate) fn naked<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    for cell in board.with_candidates::<1>() {
        for digit in board.digits_at(cell).iter() {
            sink.place(Mark { cell, digit }, Pattern::Single { unit: Unit::Cell(cell) })?;
        }
    }
    GO_ON
}
