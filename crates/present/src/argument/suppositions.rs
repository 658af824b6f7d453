//! Chains and nets as drawings: the board as it would be under the suppositions that are open.

use std::ops::Range;

use hanbeon_sudoku::rules::Narrowing;
use hanbeon_sudoku::{Geometry, Mark, Position, Step, Unit};

use super::annotation::Annotation::{
    self, Candidate, Forced, Implied, Placed, Refuted, Struck, StruckEarlier, Supposed,
};
use super::area::zones_of;
use super::diagram::{Diagram, Tint};
use crate::nets::{Beat, Net};

impl Diagram {
    /// The first run of moves at its last dead end, with all the step's conclusions.
    pub(super) fn of_net(position: &Position, earlier: &[Step], step: &Step, net: &Net) -> Self {
        let is_last = |beat: &Beat| matches!(beat, Beat::DeadEnd { case: None, .. });
        let end = net.beats.iter().position(is_last).map_or(net.beats.len(), |last| last + 1);
        let mut diagram = Self::of_beats(position, earlier, step, net, 0..end);
        for &mark in step.eliminations().iter().filter(|mark| !net.start_of(0).contains(mark)) {
            diagram.annotations.retain(|annotation| *annotation != StruckEarlier(mark));
            diagram.paint(mark.cell, Tint::Evidence);
            diagram.annotations.push(Struck(mark));
        }
        diagram.concluding(step)
    }

    /// The moves in `told` have their numbers, and those before them that still stand are faint.
    pub(super) fn of_beats(
        position: &Position,
        earlier: &[Step],
        step: &Step,
        net: &Net,
        told: Range<usize>,
    ) -> Self {
        let (geometry, beats) = (position.geometry(), &net.beats[..told.end]);
        let mut diagram = Self::after(geometry, earlier);
        let mut annotations = standing(geometry, beats, told.start);
        let start = net.start_of(told.start);
        // Several suppositions are alternatives, so none of them fills its cell.
        let root = match beats.last() {
            _ if !step.placements().is_empty() => StruckEarlier,
            Some(Beat::DeadEnd { case: None, .. }) => Struck,
            _ if start.len() > 1 => Candidate,
            _ => Supposed,
        };
        annotations.extend(start.iter().copied().map(root));

        let truths: Vec<Unit> = beats[told].iter().flat_map(truths_of).collect();
        for &truth in &truths {
            if let Unit::Constraint(condition) = truth {
                diagram.shade_condition(condition);
            }
        }
        let in_truths: Vec<Mark> = truths.iter().flat_map(|&t| geometry.marks_in(t)).collect();
        let mut gone: Vec<Mark> = earlier.iter().flat_map(Step::eliminations).copied().collect();
        gone.retain(|mark| in_truths.contains(mark));
        if let (Some(Beat::DeadEnd { .. }), Some(&emptied)) = (beats.last(), truths.last()) {
            gone.extend(diagram.candidates_in(position, emptied));
            diagram.shade(zones_of(geometry, &[emptied]));
            if let Unit::Cell(cell) = emptied {
                diagram.paint(cell, Tint::House);
            }
        }
        for mark in gone {
            if !annotations.contains(&StruckEarlier(mark)) && !start.contains(&mark) {
                annotations.push(StruckEarlier(mark));
            }
        }

        let filled: Vec<Mark> = annotations.iter().filter_map(large_digit).collect();
        let is_covered = |mark: &Mark| filled.iter().any(|digit| digit.cell == mark.cell);
        annotations
            .retain(|annotation| !matches!(annotation, StruckEarlier(mark) | Candidate(mark) if is_covered(mark)));
        for &annotation in &annotations {
            if let Forced(mark, _) | Supposed(mark) | Refuted(mark) = annotation {
                diagram.paint(mark.cell, Tint::Evidence);
            }
        }
        start.iter().for_each(|mark| diagram.paint(mark.cell, Tint::Evidence));
        diagram.annotations.extend(annotations);
        diagram
    }

    /// Shows the digit that the step places, in the place of any that was tried in its cell.
    pub(super) fn concluding(mut self, step: &Step) -> Self {
        for &mark in step.placements() {
            self.annotations.retain(|annotation| {
                *annotation != StruckEarlier(mark)
                    && large_digit(annotation).is_none_or(|other| other.cell != mark.cell)
            });
            self.paint(mark.cell, Tint::Certain);
            self.annotations.push(Placed(mark));
        }
        self
    }
}

/// What stands at the last of `beats`: the open cases, their moves, and the marks of the cases that
/// have failed in them. The moves from `first_told` on are `Forced`.
fn standing(geometry: &Geometry, beats: &[Beat], first_told: usize) -> Vec<Annotation> {
    let (mut annotations, mut open) = (Vec::new(), Vec::new());
    for (index, beat) in beats.iter().enumerate() {
        let forced = |id, number| {
            let mark = geometry.mark_of(id)?;
            Some(if index < first_told { Implied(mark) } else { Forced(mark, number) })
        };
        match beat {
            Beat::Start { premise, .. } => {
                annotations = premise.iter().copied().map(StruckEarlier).collect();
            }
            Beat::Force { number, mark, .. } => annotations.extend(forced(*mark, *number)),
            Beat::Narrow(Narrowing { left, .. }) => {
                for &(cell, digits) in left {
                    let is_outdated =
                        |each: &Annotation| matches!(each, Candidate(mark) if mark.cell == cell);
                    // Those of outer cases stay, as they stand again when this one has failed.
                    let own = open.last().copied().unwrap_or(0);
                    annotations.extract_if(own.., |each| is_outdated(each)).for_each(drop);
                    annotations.extend(digits.iter().map(|digit| Candidate(Mark { cell, digit })));
                }
            }
            Beat::Again(moves) => {
                annotations.extend(moves.iter().filter_map(|&(number, id, _)| forced(id, number)));
            }
            Beat::Case(case) => {
                open.push(annotations.len());
                annotations.extend(geometry.mark_of(case.mark).map(Supposed));
            }
            Beat::FailsAgain(case) => {
                annotations.extend(geometry.mark_of(case.mark).map(StruckEarlier));
            }
            Beat::DeadEnd { case: Some(case), .. } => {
                let (place, mark) = (open.pop().unwrap_or(0), geometry.mark_of(case.mark));
                if index + 1 < beats.len() {
                    annotations.truncate(place);
                    annotations.extend(mark.map(StruckEarlier));
                } else if let Some(mark) = mark {
                    annotations[place] = Refuted(mark);
                }
            }
            Beat::DeadEnd { case: None, .. } => {}
        }
    }
    annotations
}

fn truths_of(beat: &Beat) -> Vec<Unit> {
    match beat {
        Beat::Narrow(narrowing) => vec![Unit::Constraint(narrowing.condition)],
        Beat::Force { truth, .. } | Beat::DeadEnd { truth, .. } => vec![*truth],
        Beat::Again(moves) => moves.iter().map(|&(.., truth)| truth).collect(),
        Beat::Start { .. } | Beat::Case(_) | Beat::FailsAgain(_) => Vec::new(),
    }
}

fn large_digit(annotation: &Annotation) -> Option<Mark> {
    let (Forced(mark, _) | Implied(mark) | Supposed(mark) | Refuted(mark)) = *annotation else {
        return None;
    };
    Some(mark)
}
