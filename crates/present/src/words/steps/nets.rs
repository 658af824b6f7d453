//! Forcing chains and nets in words: a supposition, what it forces, and the dead end.

use std::ops::Range;

use hanbeon_sudoku::rules::{Narrowing, Source};
use hanbeon_sudoku::{Mark, Rule, Unit, hitting};

use super::story::Story;
use crate::nets::{Beat, Case, Net};
use crate::say;
use crate::words::names::Joiner::{And, Or};

impl Story<'_> {
    pub(super) fn net_passages(&self, net: &Net) -> Vec<String> {
        let outcome = net.has_outcome(self.step).then(|| match self.step.placements() {
            [] => self.also(&net.untold),
            placed => self.verdict(placed),
        });
        net.passages.iter().map(|told| self.passage(net, told.clone())).chain(outcome).collect()
    }

    /// Moves in a row are the clauses of one sentence.
    fn passage(&self, net: &Net, told: Range<usize>) -> String {
        let (mut sentences, mut clauses) = (Vec::new(), Vec::new());
        let is_clause = |beat: &Beat| {
            matches!(
                beat,
                Beat::Force { .. } | Beat::Narrow(_) | Beat::Again(_) | Beat::DeadEnd { .. }
            )
        };
        for index in told.clone() {
            let is_last = !net.beats[index + 1..told.end].first().is_some_and(is_clause);
            let mut closing = None;
            match &net.beats[index] {
                Beat::Start { marks, premise } => {
                    sentences.push(self.supposition(marks, premise, index > 0))
                }
                Beat::Case(case) => sentences.push(self.case(case)),
                Beat::FailsAgain(case) => sentences.push(self.failed_again(case)),
                Beat::Force { number, mark, truth } => {
                    clauses.push(self.forced(*number, *mark, *truth, is_last));
                }
                Beat::Narrow(narrowing) => clauses.push(self.narrowed(narrowing, is_last)),
                Beat::Again(moves) => {
                    clauses.push(self.again(moves.iter().map(|made| made.0).collect(), is_last));
                }
                Beat::DeadEnd { truth, case } => {
                    let dead_end = self.dead_end(*truth);
                    let and = if clauses.is_empty() { "" } else { self.voice.pick(["and ", ""]) };
                    clauses.push(format!("{and}{dead_end}"));
                    let is_over = self.step.placements().is_empty();
                    closing = match case {
                        Some(case) => Some(self.failed(case)),
                        None => is_over.then(|| self.verdict(net.start_of(index))),
                    };
                }
            }
            if is_last && !clauses.is_empty() {
                let moves = std::mem::take(&mut clauses).join(self.voice.pick(["; ", ", "]));
                sentences.push(say!(self.voice, "Then {moves}.", "그러면 {moves}."));
            }
            sentences.extend(closing);
        }
        sentences.join(" ")
    }

    fn supposition(&self, marks: &[Mark], premise: &[Mark], is_further: bool) -> String {
        let (voice, name) = (self.voice, self.name);
        if let &[Mark { cell, digit }] = self.step.placements() {
            let (cell, digit) = (name.cell(cell), name.digit(digit));
            return say!(
                voice,
                "Suppose {cell} is not {digit}.",
                "{cell}[이/가] {digit}[이/가] 아니라고 가정합니다."
            );
        }
        let claim = |cells: &[Mark], digits: &[Mark]| {
            let cells = name.cells(&cells.iter().map(|mark| mark.cell).collect::<Vec<_>>(), Or);
            let digits = name.digits(digits.iter().map(|mark| mark.digit), Or);
            say!(voice, "{cells} is {digits}", "{cells}[이/가] {digits}")
        };
        let claims: Vec<String> = match marks.chunk_by(|a, b| a.digit == b.digit).count() {
            1 => vec![claim(marks, &marks[..1])],
            _ => marks.chunk_by(|a, b| a.cell == b.cell).map(|own| claim(&own[..1], own)).collect(),
        };
        let claims = claims.join(voice.pick([", or ", "이거나 "]));
        let supposition = match is_further {
            false => say!(voice, "Suppose {claims}.", "{claims}[이라고/라고] 가정합니다."),
            true => say!(
                voice,
                "Now suppose instead that {claims}.",
                "이번에는 {claims}[이라고/라고] 가정합니다."
            ),
        };
        let removals = name.removals(premise);
        match premise {
            [] => supposition,
            _ => say!(
                voice,
                "{supposition} Any of these would take {removals}.",
                "{supposition} 어느 쪽이든 {removals} 빼게 됩니다."
            ),
        }
    }

    fn verdict(&self, marks: &[Mark]) -> String {
        let &[Mark { cell, digit }] = marks else {
            let removals = self.name.removals(marks);
            return say!(
                self.voice,
                "So remove {removals}.",
                "따라서 가정은 모두 틀렸고, {removals} 지웁니다."
            );
        };
        let (cell, digit) = (self.name.cell(cell), self.name.digit(digit));
        match self.step.placements().is_empty() {
            false => say!(
                self.voice,
                "So {cell} is {digit} after all.",
                "따라서 처음 가정은 틀렸고, {cell}[은/는] {digit}입니다."
            ),
            true => say!(
                self.voice,
                "So {cell} is not {digit} after all.",
                "따라서 처음 가정은 틀렸고, {cell}[은/는] {digit}[이/가] 아닙니다."
            ),
        }
    }

    fn case(&self, Case { label, mark }: &Case) -> String {
        let (place, content) = self.mark(*mark);
        say!(
            self.voice,
            "Case {label}: try {content} in {place}.",
            "경우 {label}에서는 {place}에 {content}[을/를] 넣어 봅니다."
        )
    }

    fn failed(&self, Case { label, mark }: &Case) -> String {
        let (place, content) = self.mark(*mark);
        say!(
            self.voice,
            "So case {label} fails: {place} is not {content}.",
            "경우 {label}[은/는] 틀렸으므로 {place}[은/는] {content}[이/가] 아닙니다."
        )
    }

    fn failed_again(&self, Case { label, mark }: &Case) -> String {
        let (place, content) = self.mark(*mark);
        say!(
            self.voice,
            "As in case {label}, {place} is not {content}.",
            "경우 {label}[과/와] 같은 이유로 {place}[은/는] {content}[이/가] 아닙니다."
        )
    }

    /// The numbers keep the order in which the moves follow, with three or more in a row as a range.
    fn again(&self, numbers: Vec<usize>, is_last: bool) -> String {
        let run = |run: &[usize]| match run {
            [first, _, .., last] => {
                vec![say!(self.voice, "({first}) to ({last})", "{first}~{last}")]
            }
            _ => run.iter().map(|number| say!(self.voice, "({number})", "{number}")).collect(),
        };
        let runs: Vec<String> = numbers.chunk_by(|a, b| a + 1 == *b).flat_map(run).collect();
        let (dotted, listed) = (runs.join("·"), self.name.list(runs, And));
        let follow = if numbers.len() == 1 { "follows" } else { "follow" };
        let holds = if is_last { "성립합니다" } else { "성립하고" };
        say!(self.voice, "{listed} {follow} again", "앞의 {dotted}번 수가 다시 {holds}")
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

    /// It names the digits that go or those that stay, whichever is shorter.
    fn narrowed(&self, Narrowing { condition, lost, left }: &Narrowing, is_last: bool) -> String {
        let (clue, go, stay) =
            (self.actor(*condition), self.name.removals(lost), self.name.leftovers(left));
        let [remain, drop] =
            if is_last { ["남습니다", "빼게 됩니다"] } else { ["남고", "빼고"] };
        match stay.len() <= go.len() && left.iter().all(|(_, digits)| !digits.is_empty()) {
            true => say!(self.voice, "{clue} leaves {stay}", "{clue}에 따라 {stay} {remain}"),
            false => say!(self.voice, "{clue} takes {go}", "{clue}에 따라 {go} {drop}"),
        }
    }

    /// A condition, in a clause that names the cells it acts on. So a rule of the whole grid needs none.
    fn actor(&self, condition: usize) -> String {
        match self.position.geometry().constraints().get(condition).map(|each| each.source) {
            Some(Source::Rule(rule)) if rule != Rule::Killer => self.name.rule(rule),
            Some(Source::Rule(_) | Source::Clue(_)) | None => self.condition(condition),
        }
    }

    fn forced(&self, number: usize, mark: hitting::Mark, truth: Unit, is_last: bool) -> String {
        let (geometry, (place, content)) = (self.position.geometry(), self.mark(mark));
        match (truth, geometry.mark_of(mark)) {
            (Unit::Digit(house, _), Some(Mark { cell, .. })) => {
                let (place, house) =
                    (self.name.cells_of(house, &[cell], And), self.name.zone(house));
                let goes = if is_last { "들어갑니다" } else { "들어가고" };
                say!(
                    self.voice,
                    "({number}) {house} needs its {content} in {place}",
                    "({number}) {house}의 {content}[은/는] {place}에 {goes}"
                )
            }
            (Unit::Constraint(condition), _) => {
                let (clue, goes) =
                    (self.actor(condition), if is_last { "들어갑니다" } else { "들어가고" });
                say!(
                    self.voice,
                    "({number}) {clue} puts {content} in {place}",
                    "({number}) {clue}에 따라 {place}에 {content}[이/가] {goes}"
                )
            }
            _ => {
                let remains = if is_last { "남습니다" } else { "남고" };
                say!(
                    self.voice,
                    "({number}) {place} must be {content}",
                    "({number}) {place}에는 {content}만 {remains}"
                )
            }
        }
    }

    fn dead_end(&self, truth: Unit) -> String {
        let unit = self.unit(truth);
        match truth {
            Unit::Cell(_) => {
                say!(self.voice, "no digit is left for {unit}", "{unit}에 들어갈 숫자가 없습니다")
            }
            Unit::Digit(..) => {
                say!(self.voice, "{unit} has no place left", "{unit}[이/가] 들어갈 곳이 없습니다")
            }
            Unit::Cage(_) => say!(
                self.voice,
                "{unit} cannot make its sum",
                "{unit}[은/는] 합을 맞출 수 없습니다"
            ),
            Unit::Constraint(_) => {
                say!(self.voice, "{unit} cannot be met", "{unit}[을/를] 지킬 수 없습니다")
            }
            _ => unit,
        }
    }
}
