//! What a setter would point out about a clue: the few sets of digits that it can hold, the least
//! that an arrow adds up to, the room on a thermometer.

use hanbeon_sudoku::rules::Source;
use hanbeon_sudoku::{Cell, Clue, ClueKind, Digit, Digits};

use super::story::Story;
use crate::say;
use crate::words::names::Joiner::{And, Or};

/// The most sets of digits that are listed.
const MOST_SETS: usize = 5;
/// The same for a sandwich, whose sets are long.
const MOST_FILLINGS: usize = 2;
/// The most places of a sandwich's lowest or highest digit that are named.
const MOST_CRUSTS: usize = 2;
/// The most ways that are gone through for them.
const MOST_WAYS: usize = 6000;

impl Story<'_> {
    pub(super) fn clue_of(&self, condition: usize) -> Option<&Clue> {
        let geometry = self.position.geometry();
        match geometry.constraints().get(condition)?.source {
            Source::Clue(index) => geometry.layout().clues.get(index),
            Source::Rule(_) => None,
        }
    }

    /// A cell's digit or candidates.
    pub(super) fn live(&self, cell: Cell) -> Digits {
        self.position.digit(cell).into_iter().chain(self.position.candidates(cell).iter()).collect()
    }

    /// The same after the step.
    pub(super) fn left(&self, cell: Cell) -> Digits {
        let stays = |&digit: &Digit| {
            !self.targets.iter().any(|mark| mark.cell == cell && mark.digit == digit)
        };
        self.live(cell).iter().filter(stays).collect()
    }

    /// A clause about the condition that starts in lower case, and in Korean ends a sentence.
    pub(super) fn insight(&self, condition: usize) -> Option<String> {
        let clue = self.clue_of(condition);
        let is = |kind| clue.is_some_and(|clue| clue.kind == kind);
        if is(ClueKind::Sandwich) {
            self.filling(condition, clue?.value?)
        } else if is(ClueKind::Renban) {
            self.runs(condition)
        } else if is(ClueKind::Arrow) && clue?.value == Some(1) {
            self.shaft(condition)
        } else {
            self.combinations(condition)
        }
    }

    /// The sets of digits that some of the condition's cells can hold, if there are few.
    fn sets(&self, condition: usize, counts: impl Fn(usize) -> bool) -> Option<Vec<Vec<Digit>>> {
        let set = |way: Vec<Digit>| {
            let mut set = Vec::from_iter(
                (0..).zip(way).filter(|&(place, _)| counts(place)).map(|(_, digit)| digit),
            );
            set.sort_unstable();
            set
        };
        let mut sets =
            Vec::from_iter(self.position.ways_to_meet(condition, MOST_WAYS)?.into_iter().map(set));
        sets.sort_unstable();
        sets.dedup();
        Some(sets).filter(|sets| (1..=MOST_SETS).contains(&sets.len()))
    }

    fn sums(&self, sets: &[Vec<Digit>]) -> String {
        let sum = |set: &Vec<Digit>| Vec::from_iter(set.iter().map(Digit::to_string)).join("+");
        self.name.list(sets.iter().map(sum), Or)
    }

    fn combinations(&self, condition: usize) -> Option<String> {
        let geometry = self.position.geometry();
        let ((weights, _), cells) =
            (geometry.sum_of_condition(condition)?, geometry.cells_of_condition(condition));
        let is_open = |place: usize| self.position.digit(cells[place]).is_none();
        let open = Vec::from_iter((0..cells.len()).filter(|&place| is_open(place)));
        (open.len() > 1 && open.iter().all(|&place| weights[place] == weights[open[0]]))
            .then_some(())?;
        let (sums, count) = (self.sums(&self.sets(condition, is_open)?), self.count(open.len()));
        if geometry.equation(condition).is_some() {
            return Some(say!(
                self.voice,
                "these cells can only be {sums}",
                "이 칸들은 {sums}일 수밖에 없습니다"
            ));
        }
        let clue = self.name.constraint(condition);
        Some(match open.len() == cells.len() {
            true => say!(
                self.voice,
                "{clue} can only be {sums}",
                "{clue}[은/는] {sums}일 수밖에 없습니다"
            ),
            false => say!(
                self.voice,
                "the {count} empty cells of {clue} can only be {sums}",
                "{clue}의 빈 {count} 칸은 {sums}일 수밖에 없습니다"
            ),
        })
    }

    fn shaft(&self, condition: usize) -> Option<String> {
        let cells = self.position.geometry().cells_of_condition(condition);
        let (circle, clue, count) =
            (cells[0], self.name.constraint(condition), self.count(cells.len() - 1));
        (cells.len() > 2).then_some(())?;
        if let Some(sets) = self.sets(condition, |place| place > 0) {
            let sums = self.sums(&sets);
            return Some(say!(
                self.voice,
                "the {count} cells on {clue} can only be {sums}",
                "{clue} 위의 {count} 칸은 {sums}일 수밖에 없습니다"
            ));
        }
        let totals = Vec::from_iter(self.left(circle).iter());
        let (least, most) = (*totals.first()?, *totals.last()?);
        Some(match self.live(circle).iter().next() != Some(least) {
            true => say!(
                self.voice,
                "the {count} cells on {clue} add up to at least {least}, and to at most {most}",
                "{clue} 위의 {count} 칸은 합이 {least} 이상 {most} 이하입니다"
            ),
            false => say!(
                self.voice,
                "the {count} cells on {clue} add up to at most {most}",
                "{clue} 위의 {count} 칸은 합이 {most} 이하입니다"
            ),
        })
    }

    fn runs(&self, condition: usize) -> Option<String> {
        let run = |set: &Vec<Digit>| {
            let (low, high) = (self.name.digit(set[0]), self.name.digit(set[set.len() - 1]));
            say!(self.voice, "{low}-{high}", "{low}~{high}")
        };
        let runs = self.name.list(self.sets(condition, |_| true)?.iter().map(run), Or);
        let clue = self.name.constraint(condition);
        Some(say!(
            self.voice,
            "{clue} can only hold the consecutive digits {runs}",
            "{clue}에 들어갈 수 있는 연속한 숫자는 {runs}뿐입니다"
        ))
    }

    /// What can lie between the crusts, from the sum alone.
    fn filling(&self, condition: usize, sum: i64) -> Option<String> {
        let (voice, clue) = (self.voice, self.name.constraint(condition));
        let digits = Vec::from_iter(self.position.geometry().digits());
        let inner = &digits[1..digits.len() - 1];
        let (low, high) = (self.name.digit(digits[0]), self.name.digit(digits[digits.len() - 1]));
        if sum == 0 {
            return Some(say!(
                voice,
                "the {low} and the {high} of {clue} are side by side",
                "{clue}에서는 {low}[과/와] {high}[이/가] 붙어 있습니다"
            ));
        }
        let set = |bits: usize| {
            Vec::from_iter(
                (0..).zip(inner).filter(|(bit, _)| bits >> bit & 1 == 1).map(|(_, &digit)| digit),
            )
        };
        let makes_it =
            |set: &Vec<Digit>| set.iter().map(|digit| digit.value() as i64).sum::<i64>() == sum;
        let mut sets = Vec::from_iter((0..1 << inner.len()).map(set).filter(makes_it));
        sets.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        let mut lengths = Vec::from_iter(sets.iter().map(|set| set.len().to_string()));
        lengths.dedup();
        let (plural, lengths) =
            (if sets.last()?.len() == 1 { "" } else { "s" }, self.name.list(lengths, Or));
        let sums = if sets.len() <= MOST_FILLINGS {
            format!(" ({})", self.sums(&sets))
        } else {
            String::new()
        };
        Some(say!(
            voice,
            "{clue} needs {lengths} cell{plural} between the {low} and the {high} for that sum{sums}",
            "{clue}에서 그 합을 만들려면 {low}[과/와] {high} 사이가 {lengths}칸{sums}이어야 합니다"
        ))
    }

    /// Where a sandwich's lowest and highest digit can still go, as a clause like an insight, if the
    /// step narrows that to a few cells.
    pub(super) fn crusts(&self, condition: usize) -> Option<String> {
        let geometry = self.position.geometry();
        let cells = geometry.cells_of_condition(condition);
        let line = geometry.zones_with(cells).next()?;
        let clause = |digit: Digit| {
            let places = Vec::from_iter(
                cells.iter().copied().filter(|&cell| self.left(cell).contains(digit)),
            );
            let is_news =
                self.targets.iter().any(|mark| mark.digit == digit) && places.len() <= MOST_CRUSTS;
            let (places, digit) = (self.name.cells_of(line, &places, Or), self.name.digit(digit));
            is_news.then(|| {
                say!(self.voice, "the {digit} fits only in {places}", "{digit}[은/는] {places}에만")
            })
        };
        let clauses = Vec::from_iter(
            [geometry.digits().next()?, geometry.digits().last()?].into_iter().filter_map(clause),
        );
        let all = clauses.join(self.voice.pick([", and ", ", "]));
        (!all.is_empty()).then(|| say!(self.voice, "{all}", "{all} 들어갈 수 있습니다"))
    }

    /// The whole reason for what a thermometer rules out, which is always the digits beyond some
    /// cell's least or most.
    pub(super) fn room(&self, condition: usize) -> String {
        let (voice, geometry) = (self.voice, self.position.geometry());
        let (cells, clue) =
            (geometry.cells_of_condition(condition), self.name.constraint(condition));
        let count = self.count(cells.len());
        let is_bare = self.position.grounds_against(condition, self.targets).is_empty();
        if is_bare && cells.len() <= geometry.size() {
            let digits = Vec::from_iter(geometry.digits());
            let [most, least] =
                [digits.len() - cells.len(), cells.len() - 1].map(|at| self.name.digit(digits[at]));
            let outcome = self.outcome();
            return say!(
                voice,
                "Digits rise along {clue}, and it has {count} cells, so its bulb is at most {most} and its tip at least {least}. That {outcome}.",
                "{clue}[은/는] {count} 칸이고 숫자가 점점 커지므로, 둥근 끝은 {most} 이하이고 반대쪽 끝은 {least} 이상입니다. 그래서 {outcome}."
            );
        }
        let mut sentences = vec![say!(
            voice,
            "Digits rise along the {count} cells of {clue}.",
            "{clue}에서는 {count} 칸의 숫자가 점점 커집니다."
        )];
        sentences.extend(self.pushes(cells, true));
        sentences.extend(self.pushes(&Vec::from_iter(cells.iter().rev().copied()), false));
        sentences.join(" ")
    }

    /// A sentence for each cell whose least, or else most, moves that of the cells after it.
    fn pushes(&self, cells: &[Cell], is_rising: bool) -> Vec<String> {
        let end =
            |digits: Digits| if is_rising { digits.iter().next() } else { digits.iter().last() };
        let bound = |cell| {
            let digit = end(self.left(cell)).map_or("", |digit| self.name.digit(digit));
            match (self.left(cell).len(), is_rising) {
                (1, _) => digit.to_owned(),
                (_, true) => say!(self.voice, "at least {digit}", "{digit} 이상"),
                (_, false) => say!(self.voice, "at most {digit}", "{digit} 이하"),
            }
        };
        let claim = |&cell: &Cell| {
            let (name, bound) = (self.name.cell(cell), bound(cell));
            let bulb = if cell == cells[if is_rising { 0 } else { cells.len() - 1 }] {
                "its bulb in "
            } else {
                ""
            };
            say!(self.voice, "{bulb}{name} is {bound}", "{name}[은/는] {bound}")
        };
        let moves = |cell: Cell| end(self.left(cell)) != end(self.live(cell));
        let sentence = |run: &[Cell]| {
            let (cause, effects) = (claim(&run[0]), Vec::from_iter(run[1..].iter().map(claim)));
            let (listed, joined) = (self.name.list(effects.clone(), And), effects.join("이고 "));
            let way = self.voice.pick(match is_rising {
                true => {
                    ["Going up by each cell's next candidate", "칸마다 바로 다음 후보로 올라가면"]
                }
                false => [
                    "Coming down by each cell's next candidate",
                    "칸마다 바로 다음 후보로 내려가면",
                ],
            });
            say!(self.voice, "{way}, {cause}, so {listed}.", "{way} {cause}이므로 {joined}입니다.")
        };
        cells.chunk_by(|_, &next| moves(next)).filter(|run| run.len() > 1).map(sentence).collect()
    }

    /// What the step does, as a verb phrase that in Korean ends a sentence. It names the digits that
    /// stay or those that go, whichever is shorter.
    pub(super) fn outcome(&self) -> String {
        let cells = self.targets.chunk_by(|a, b| a.cell == b.cell).map(|marks| marks[0].cell);
        let left = Vec::from_iter(cells.map(|cell| (cell, self.left(cell))));
        let (stay, go) = (self.name.leftovers(&left), &self.removals);
        match stay.len() <= go.len() + 5 {
            true => say!(self.voice, "leaves {stay}", "{stay} 남습니다"),
            false => say!(self.voice, "removes {go}", "{go} 지웁니다"),
        }
    }
}
