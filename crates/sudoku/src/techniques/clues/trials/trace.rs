//! From a branch with a dead end to a trial: just the events that the dead end rests on.

use super::follow::{Branch, Event, Follower, NO_CAUSE};
use crate::compile::Unit;
use crate::model::{Cell, Digits, Mark, sorted};
use crate::step::{Narrowing, Trial, Turn};

/// An inference, with the marks that later ones need it to remove.
enum Kept {
    Turn(Turn),
    Narrow(usize, Vec<Mark>),
}

pub(super) fn trial(follower: &Follower, branch: &Branch, supposed: Mark) -> Trial {
    let traced = |branch: &Branch| {
        let mut tracer = Tracer { follower, kept: Vec::new(), clashes: Vec::new() };
        tracer.trace(branch);
        // The first supposition is the step's own.
        tracer.kept.pop();
        tracer
    };
    let first = traced(branch);
    let tracer =
        shortened(follower, supposed, &first.kept).map_or(first, |shorter| traced(&shorter));
    let turns = told(follower, supposed, tracer.kept.into_iter().rev());
    Trial {
        turns: without_echoes(turns),
        clashes: tracer.clashes,
        live: follower.start.live.clone(),
    }
}

/// A chain's branch without the inferences that the others make up for. Tracing keeps those, as it
/// blames a removal on what came first.
fn shortened(follower: &Follower, supposed: Mark, kept: &[Kept]) -> Option<Branch> {
    let [Kept::Turn(Turn::DeadEnd(dead_end)), before @ ..] = kept else { return None };
    let event = |kept: &Kept| match *kept {
        Kept::Turn(Turn::Force(mark, unit)) => Some(Event::Force(mark, unit)),
        Kept::Narrow(condition, _) => Some(Event::Narrow(condition)),
        Kept::Turn(_) => None,
    };
    let (mut script, mut best): (Vec<Event>, _) =
        (before.iter().rev().map(event).collect::<Option<_>>()?, None);
    for index in (0..script.len()).rev() {
        let dropped = script.remove(index);
        match follower.replay(supposed, &script, *dead_end) {
            Some(branch) => best = Some(branch),
            None => script.insert(index, dropped),
        }
    }
    best
}

struct Tracer<'a> {
    follower: &'a Follower<'a>,
    /// The last first.
    kept: Vec<Kept>,
    clashes: Vec<[Mark; 2]>,
}

impl Tracer<'_> {
    /// Goes back from the dead end, and returns the marks that outer branches have to remove.
    fn trace(&mut self, branch: &Branch) -> Vec<Mark> {
        let (end, mut needed) = (branch.first_event + branch.events.len(), Vec::new());
        if let Some(unit) = branch.dead_end {
            self.kept.push(Kept::Turn(Turn::DeadEnd(unit)));
            self.add_grounds(branch, end, unit, &[], &mut needed);
        }
        for (number, event) in (branch.first_event..end).zip(&branch.events).rev() {
            let own: Vec<Mark> =
                needed.extract_if(.., |mark| usize::from(branch.cause(*mark)) == number).collect();
            match *event {
                Event::Suppose(mark) => {
                    self.clashes.extend(own.iter().map(|&rival| [mark, rival]));
                    self.kept.push(Kept::Turn(Turn::Suppose(mark)));
                }
                _ if own.is_empty() => {}
                Event::Force(mark, unit) => {
                    self.clashes.extend(own.iter().map(|&rival| [mark, rival]));
                    self.kept.push(Kept::Turn(Turn::Force(mark, unit)));
                    self.add_grounds(branch, number, unit, &[], &mut needed);
                }
                Event::Narrow(condition) => {
                    self.add_grounds(
                        branch,
                        number,
                        Unit::Constraint(condition),
                        &own,
                        &mut needed,
                    );
                    self.kept.push(Kept::Narrow(condition, own));
                }
                Event::Refute(ref inner) => {
                    let outer = self.trace(inner);
                    add(&mut needed, outer);
                }
            }
        }
        needed
    }

    /// Adds the marks whose removal before the event lets the unit act. A condition acts by removing
    /// `targets`, or with none, by failing.
    fn add_grounds(
        &self,
        branch: &Branch,
        event: usize,
        unit: Unit,
        targets: &[Mark],
        needed: &mut Vec<Mark>,
    ) {
        let geometry = self.follower.geometry;
        let was_removed = |mark: &Mark| {
            branch.cause(*mark) != NO_CAUSE && usize::from(branch.cause(*mark)) < event
        };
        let Unit::Constraint(condition) = unit else {
            return add(needed, geometry.marks_in(unit).into_iter().filter(was_removed));
        };
        let (ways, mut live) = (self.follower.ways(condition), self.follower.start.live.clone());
        let marks = ways
            .cells
            .iter()
            .flat_map(|&cell| geometry.digits().map(move |digit| Mark { cell, digit }));
        let mut gone: Vec<Mark> = marks.filter(was_removed).collect();
        gone.iter().for_each(|mark| _ = live[mark.cell.index()].remove(mark.digit));
        // Whether the condition still acts with these marks back. If so, they stay.
        let mut can_spare = |marks: &[Mark]| {
            self.follower.spend(20 + ways.size() / 2);
            marks.iter().for_each(|mark| live[mark.cell.index()].insert(mark.digit));
            let acts = ways.supports(&live).is_none_or(|supports| {
                let is_gone = |mark: &Mark| {
                    ways.cells
                        .iter()
                        .zip(&supports)
                        .any(|(&cell, digits)| cell == mark.cell && !digits.contains(mark.digit))
                };
                !targets.is_empty() && targets.iter().all(is_gone)
            });
            marks
                .iter()
                .filter(|_| !acts)
                .for_each(|mark| _ = live[mark.cell.index()].remove(mark.digit));
            acts
        };
        // Late events rest on the most, and those that are needed anyway cost nothing.
        let is_free =
            |mark: &Mark| needed.iter().any(|other| branch.cause(*other) == branch.cause(*mark));
        gone.sort_by_cached_key(|mark| (is_free(mark), std::cmp::Reverse(branch.cause(*mark))));
        let mut kept = Vec::new();
        for marks in gone.chunk_by(|a, b| branch.cause(*a) == branch.cause(*b)) {
            if !can_spare(marks) {
                kept.extend(marks);
            }
        }
        kept.retain(|&mark| !can_spare(&[mark]));
        add(needed, kept);
    }
}

fn add(needed: &mut Vec<Mark>, marks: impl IntoIterator<Item = Mark>) {
    for mark in marks {
        needed.extend((!needed.contains(&mark)).then_some(mark));
    }
}

/// Plays the inferences through, to say what each condition leaves as a reader would find it.
fn told(follower: &Follower, supposed: Mark, kept: impl Iterator<Item = Kept>) -> Vec<Turn> {
    let geometry = follower.geometry;
    let place = |live: &mut [Digits], Mark { cell, digit }: Mark| {
        geometry.peers(cell).for_each(|peer| _ = live[peer.index()].remove(digit));
        live[cell.index()] = Digits::of(digit);
    };
    let (mut live, mut outer) = (follower.start.live.clone(), Vec::new());
    place(&mut live, supposed);
    let tell = |kept| match kept {
        Kept::Narrow(condition, marks) => {
            let ways = follower.ways(condition);
            let supports = ways.supports(&live);
            marks.iter().for_each(|mark| _ = live[mark.cell.index()].remove(mark.digit));
            let mut left: Vec<(Cell, Digits)> = Vec::new();
            for (place, &cell) in ways.cells.iter().enumerate() {
                if marks.iter().any(|mark| mark.cell == cell)
                    && left.iter().all(|&(other, _)| other != cell)
                {
                    let allowed =
                        supports.as_ref().map_or(live[cell.index()], |supports| supports[place]);
                    left.push((cell, live[cell.index()].intersection(allowed)));
                }
            }
            Turn::Narrow(Narrowing { condition, lost: sorted(marks), left })
        }
        Kept::Turn(turn) => {
            match turn {
                Turn::Suppose(mark) => {
                    outer.push((live.clone(), mark));
                    place(&mut live, mark);
                }
                Turn::Force(mark, _) => place(&mut live, mark),
                Turn::DeadEnd(_) if let Some((before, mark)) = outer.pop() => {
                    live = before;
                    live[mark.cell.index()].remove(mark.digit);
                }
                Turn::DeadEnd(_) | Turn::Narrow(..) => {}
            }
            turn
        }
    };
    kept.map(tell).collect()
}

/// A condition that leaves one cell one digit forces it, and one that leaves it none fails. The
/// turn that would say so again goes.
fn without_echoes(mut turns: Vec<Turn>) -> Vec<Turn> {
    let mut index = 0;
    while index < turns.len() {
        if let Turn::Narrow(Narrowing { condition, left, .. }) = &turns[index]
            && let [(cell, digits)] = left[..]
            && digits.len() <= 1
        {
            let (unit, mark) = (
                Unit::Constraint(*condition),
                digits.iter().next().map(|digit| Mark { cell, digit }),
            );
            let echo = mark.map_or(Turn::DeadEnd(Unit::Cell(cell)), |mark| {
                Turn::Force(mark, Unit::Cell(cell))
            });
            let is_move = |turn: &&Turn| matches!(turn, Turn::Force(..) | Turn::Narrow(..));
            let run = turns[index + 1..].iter().take_while(is_move).count();
            let found = turns[index + 1..].iter().take(run + 1).position(|turn| *turn == echo);
            match (mark, found) {
                (Some(mark), _) => turns[index] = Turn::Force(mark, unit),
                (None, Some(0)) => turns[index] = Turn::DeadEnd(unit),
                (None, _) => {}
            }
            if let Some(after) = found.filter(|&after| mark.is_some() || after == 0) {
                turns.remove(index + 1 + after);
            }
        }
        index += 1;
    }
    turns
}
