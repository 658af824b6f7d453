//! Set logic, chains and nets in words. A long argument is told in passages of a few moves.

use std::ops::Range;

use hanbeon_sudoku::hitting::{self, Deduction, Move};
use hanbeon_sudoku::{Mark, Pattern, Position, Step, Unit};

use crate::explain::Story;
use crate::names::Joiner::Or;
use crate::{Voice, pages, say};

/// What fits beside the board on a small phone.
const MOST_MOVES_IN_A_PASSAGE: usize = 4;

impl Voice {
    /// [`Self::explain`] in pieces to read one at a time, each of which has a diagram in
    /// [`Diagram::of_passages`](crate::Diagram::of_passages). Only extreme steps have several.
    /// They are words alone: the notation is in [`Self::technical_note`].
    pub fn passages(self, position: &Position, step: &Step) -> Vec<String> {
        match moves_of(step) {
            [] => pages::texts(self, position, step),
            moves => Story::new(self, position, step).tell(moves, passages(step)),
        }
    }
}

pub(crate) fn moves_of(step: &Step) -> &[Move] {
    if let Pattern::General { deduction, .. } = step.pattern() { deduction.moves() } else { &[] }
}

/// The stretches in which no supposition is added or dropped, but at their two ends. A placement
/// gets an empty one of its own, since its cell may hold another digit until the end.
fn lines(step: &Step) -> impl Iterator<Item = Range<usize>> {
    let is_break =
        |a: &Move, b: &Move| matches!((a, b), (Move::DeadEnd(_), _) | (_, Move::Suppose(_)));
    let lengths = moves_of(step).chunk_by(move |a, b| !is_break(a, b)).map(<[Move]>::len);
    let lengths = lengths.chain(step.placements().iter().map(|_| 0));
    lengths.scan(0, |end, length| Some(std::mem::replace(end, *end + length)..*end))
}

/// The lines, cut into even pieces.
pub(crate) fn passages(step: &Step) -> impl Iterator<Item = Range<usize>> {
    lines(step).flat_map(|line| {
        // The first supposition is no move, but takes as many words.
        let extra = usize::from(line.start == 0);
        let (length, start) = (line.len() + extra, line.start);
        let count = length.div_ceil(MOST_MOVES_IN_A_PASSAGE).max(1);
        let cut = move |piece: usize| start + (length * piece / count).saturating_sub(extra);
        (0..count).map(move |piece| cut(piece)..cut(piece + 1))
    })
}

impl Story<'_> {
    pub(crate) fn general(&self, deduction: &Deduction) -> String {
        match deduction.moves() {
            [] => self.set_logic(deduction.proof()),
            moves => self.tell(moves, lines(self.step)).join(" "),
        }
    }

    fn set_logic(&self, proof: &hitting::Proof) -> String {
        let (name, geometry) = (self.name, self.position.geometry());
        let units = |ids: &[hitting::Unit]| -> Vec<Unit> {
            ids.iter().filter_map(|&id| geometry.unit(id)).collect()
        };
        let choices: Vec<String> = units(proof.truths()).iter().map(|&t| self.choice(t)).collect();
        let choices = choices.join(&say!(self.voice, "; ", "이고, "));
        let opening = match proof.truths().len() {
            1 => say!(self.voice, "One choice has to be made: {choices}.", "{choices}입니다."),
            count => {
                let count = self.count(count);
                say!(
                    self.voice,
                    "There are {count} choices to make: {choices}.",
                    "{choices}입니다."
                )
            }
        };
        let removals = &self.removals;
        let outcome = match self.step.placements().first() {
            Some(&Mark { cell, digit }) => {
                let (cell, digit) = (name.cell(cell), name.digit(digit));
                say!(
                    self.voice,
                    "Every way to choose without a clash puts {digit} in {cell}.",
                    "서로 겹치지 않게 고르면 언제나 {cell}에 {digit}[이/가] 들어갑니다."
                )
            }
            None => say!(
                self.voice,
                "Every way to choose without a clash removes {removals}.",
                "겹치지 않게 고르는 어느 경우에도 들어갈 수 없는 후보가 있습니다. {removals} 지웁니다."
            ),
        };
        let links = units(proof.links()).into_iter().map(|link| self.unit(link));
        let each = if links.len() > 1 { "each of " } else { "" };
        match name.phrases(links) {
            links if links.is_empty() => format!("{opening} {outcome}"),
            links => say!(
                self.voice,
                "{opening} Only one choice can use {each}{links}. {outcome}",
                "{opening} {links}[은/는] 한 번씩만 쓸 수 있습니다. {outcome}"
            ),
        }
    }

    /// A truth and its candidates, to end in `입니다`.
    fn choice(&self, truth: Unit) -> String {
        let (name, mut marks) = (self.name, self.position.geometry().marks_in(truth));
        marks.retain(|&mark| self.position.is_candidate(mark));
        let unit = self.unit(truth);
        match truth {
            Unit::Cell(_) => {
                let digits = name.digits(marks.iter().map(|mark| mark.digit), Or);
                say!(self.voice, "{unit} is {digits}", "{unit}[은/는] {digits}")
            }
            Unit::Digit(zone, _) if zone.kind() != hanbeon_sudoku::ZoneKind::Cage => {
                let cells = name.cells(&marks.iter().map(|mark| mark.cell).collect::<Vec<_>>(), Or);
                say!(self.voice, "{unit} is in {cells}", "{unit}[은/는] {cells}")
            }
            Unit::Digit(..) => say!(
                self.voice,
                "{unit} is in one of its cells, or not in its sum",
                "{unit}[은/는] 그 안의 한 칸에 있거나 합에 쓰이지 않는 숫자"
            ),
            _ => say!(
                self.voice,
                "{unit} has one set of digits that makes its sum",
                "{unit}[은/는] 그 합이 되는 조합 중 하나"
            ),
        }
    }

    fn unit(&self, unit: Unit) -> String {
        match unit {
            Unit::Cell(cell) => self.name.cell(cell),
            Unit::Digit(zone, digit) => {
                let (zone, digit) = (self.name.zone(zone), self.name.digit(digit));
                say!(self.voice, "the {digit} of {zone}", "{zone}의 {digit}")
            }
            Unit::Cage(cage) => self.name.zone(cage),
            _ => self.position.geometry().unit_name(unit),
        }
    }

    /// One text for each of the `pieces`, which cover the moves in order.
    fn tell(&self, moves: &[Move], pieces: impl Iterator<Item = Range<usize>>) -> Vec<String> {
        let mut cases = Cases::default();
        let piece = |range: Range<usize>| {
            let opening = (range.start == 0).then(|| self.supposition());
            let (mut sentences, mut clauses) = (Vec::from_iter(opening), Vec::new());
            let mut closing = range.is_empty().then(|| self.verdict());
            for (index, &made) in moves[range.clone()].iter().enumerate() {
                match made {
                    Move::Suppose(mark) => sentences.push(self.case(&cases.open(mark), mark)),
                    Move::Force(mark, truth) => {
                        clauses.push(self.forced(mark, truth, index + 1 == range.len()));
                    }
                    Move::DeadEnd(truth) => {
                        clauses.push(self.dead_end(truth));
                        closing = match cases.close() {
                            Some((label, mark)) => Some(self.failed_case(&label, mark)),
                            None => self.step.placements().is_empty().then(|| self.verdict()),
                        };
                    }
                }
            }
            if let Some(last) = clauses.pop() {
                let first = clauses.join(&say!(self.voice, "; ", ", "));
                sentences.push(match first.is_empty() {
                    true => say!(self.voice, "Then {last}.", "그러면 {last}."),
                    false => {
                        say!(self.voice, "Then {first}; and {last}.", "그러면 {first}, {last}.")
                    }
                });
            }
            sentences.extend(closing);
            sentences.join(" ")
        };
        pieces.map(piece).collect()
    }

    /// The cell and digit that the step is about, and whether it places the digit.
    fn subject(&self) -> (String, &str, bool) {
        let placed = self.step.placements().first();
        let Some(mark) = placed.or(self.step.eliminations().first()) else {
            return Default::default();
        };
        (self.name.cell(mark.cell), self.name.digit(mark.digit), placed.is_some())
    }

    fn supposition(&self) -> String {
        match self.subject() {
            (cell, digit, true) => say!(
                self.voice,
                "Suppose {cell} is not {digit}.",
                "{cell}[이/가] {digit}[이/가] 아니라고 가정합니다."
            ),
            (cell, digit, false) => say!(
                self.voice,
                "Suppose {cell} is {digit}.",
                "{cell}[이/가] {digit}[이라고/라고] 가정합니다."
            ),
        }
    }

    fn verdict(&self) -> String {
        match self.subject() {
            (cell, digit, true) => say!(
                self.voice,
                "So {cell} is {digit} after all.",
                "따라서 처음 가정은 틀렸고, {cell}[은/는] {digit}입니다."
            ),
            (cell, digit, false) => say!(
                self.voice,
                "So {cell} is not {digit} after all.",
                "따라서 처음 가정은 틀렸고, {cell}[은/는] {digit}[이/가] 아닙니다."
            ),
        }
    }

    fn case(&self, label: &str, mark: hitting::Mark) -> String {
        let (place, content) = self.mark(mark);
        say!(
            self.voice,
            "Case {label}: suppose also that {place} is {content}.",
            "경우 {label}에서는 {place}[이/가] {content}[이라고/라고]도 가정합니다."
        )
    }

    fn failed_case(&self, label: &str, mark: hitting::Mark) -> String {
        let (place, content) = self.mark(mark);
        say!(
            self.voice,
            "So take back case {label}, and rule out {content} for {place}.",
            "그러므로 경우 {label}[을/를] 되돌리고 {place}에서 {content}[을/를] 뺍니다."
        )
    }

    /// A cell and its digit, or a cage and its combination.
    fn mark(&self, id: hitting::Mark) -> (String, String) {
        let (name, geometry) = (self.name, self.position.geometry());
        let digit = geometry.mark_of(id).map(|m| (name.cell(m.cell), name.digit(m.digit).into()));
        let combination = || {
            geometry.combination_of(id).map(|(cage, sum)| (name.zone(cage), name.combination(sum)))
        };
        digit.or_else(combination).unwrap_or_default()
    }

    fn forced(&self, mark: hitting::Mark, truth: hitting::Unit, is_last: bool) -> String {
        let (geometry, (place, content)) = (self.position.geometry(), self.mark(mark));
        match (geometry.unit(truth), geometry.mark_of(mark)) {
            (Some(truth @ Unit::Digit(..)), Some(_)) => {
                let (unit, goes) =
                    (self.unit(truth), if is_last { "들어갑니다" } else { "들어가고" });
                say!(self.voice, "{unit} must go in {place}", "{unit}[은/는] {place}에 {goes}")
            }
            _ => {
                let remains = if is_last { "남습니다" } else { "남고" };
                say!(
                    self.voice,
                    "{place} can only be {content}",
                    "{place}에는 {content}만 {remains}"
                )
            }
        }
    }

    fn dead_end(&self, truth: hitting::Unit) -> String {
        let Some(truth) = self.position.geometry().unit(truth) else { return String::new() };
        let unit = self.unit(truth);
        match truth {
            Unit::Cell(_) => {
                say!(self.voice, "no digit is left for {unit}", "{unit}에 들어갈 숫자가 없습니다")
            }
            Unit::Digit(..) => {
                say!(self.voice, "{unit} has no place left", "{unit}[이/가] 들어갈 곳이 없습니다")
            }
            _ => say!(
                self.voice,
                "{unit} cannot make its sum",
                "{unit}[은/는] 합을 맞출 수 없습니다"
            ),
        }
    }
}

/// Numbers the inner suppositions as an outline does: 1, 1.1, 1.2, 2.
#[derive(Default)]
struct Cases {
    open: Vec<(usize, hitting::Mark)>,
    /// How many cases have been closed directly inside the innermost open one.
    closed: usize,
}

impl Cases {
    fn open(&mut self, mark: hitting::Mark) -> String {
        self.open.push((std::mem::take(&mut self.closed) + 1, mark));
        self.label()
    }

    fn close(&mut self) -> Option<(String, hitting::Mark)> {
        let label = self.label();
        let (number, mark) = self.open.pop()?;
        self.closed = number;
        Some((label, mark))
    }

    fn label(&self) -> String {
        self.open.iter().map(|(number, _)| number.to_string()).collect::<Vec<_>>().join(".")
    }
}
