//! The moves of a chain or net in one form, whether the general search found it or the one for clues.

use hanbeon_sudoku::hitting::{self, Refutation};
use hanbeon_sudoku::rules::{Narrowing, Source, Trial, Turn};
use hanbeon_sudoku::{Geometry, Rule, Unit};

/// They nest as those of `hitting` do. A mark may be the combination of a cage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Suppose(hitting::Mark),
    Force(hitting::Mark, Unit),
    Narrow(Narrowing),
    DeadEnd(Unit),
}

impl Move {
    pub(crate) fn of_refutation(geometry: &Geometry, refutation: &Refutation) -> Vec<Self> {
        let convert = |&made: &hitting::Move| {
            Some(match made {
                hitting::Move::Suppose(mark) => Self::Suppose(mark),
                hitting::Move::Force(mark, truth) => Self::Force(mark, geometry.unit(truth)?),
                hitting::Move::DeadEnd(truth) => Self::DeadEnd(geometry.unit(truth)?),
            })
        };
        refutation.moves.iter().filter_map(convert).collect()
    }

    pub(crate) fn of_trial(geometry: &Geometry, trial: &Trial) -> Vec<Self> {
        let convert = |turn: &Turn| match *turn {
            Turn::Suppose(mark) => Self::Suppose(geometry.mark_id(mark)),
            Turn::Force(mark, unit) => Self::Force(geometry.mark_id(mark), unit),
            Turn::Narrow(ref narrowing) => Self::Narrow(narrowing.clone()),
            Turn::DeadEnd(unit) => Self::DeadEnd(unit),
        };
        let mut moves: Vec<Self> = trial.turns.iter().map(convert).collect();
        // The parts of one clue or rule that act in a row are one move, in the name of the first.
        let source = |narrowing: &Narrowing| {
            geometry
                .constraints()
                .get(narrowing.condition)
                .filter(|each| each.source != Source::Rule(Rule::Killer))
                .map(|each| each.source)
        };
        moves.dedup_by(|next, first| match (next, first) {
            (Self::Narrow(next), Self::Narrow(first))
                if source(first).is_some() && source(first) == source(next) =>
            {
                first.left.retain(|(cell, _)| next.left.iter().all(|(other, _)| other != cell));
                first.left.append(&mut next.left);
                first.lost.append(&mut next.lost);
                true
            }
            _ => false,
        });
        moves
    }
}

/// How many moves it takes to close the supposition that stands just before them.
pub(crate) fn length_of_case(moves: &[Move]) -> usize {
    let mut open = 1;
    let closes = |made: &Move| {
        match made {
            Move::Suppose(_) => open += 1,
            Move::DeadEnd(_) => open -= 1,
            Move::Force(..) | Move::Narrow(..) => {}
        }
        open == 0
    };
    moves.iter().position(closes).map_or(moves.len(), |last| last + 1)
}
