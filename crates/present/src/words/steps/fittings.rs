//! What a clue rules out, alone or with one partner, in words.

use hanbeon_sudoku::rules::{Fitting, Partner, Source};
use hanbeon_sudoku::{Cell, Clue, ClueKind, Digit, Digits, Zone};

use super::story::Story;
use crate::say;
use crate::words::names::Joiner::{And, Or};

/// The most facts that are told as the grounds of a step.
const MOST_GROUNDS: usize = 2;
/// The most ways of a clue that are listed.
const MOST_WAYS: usize = 6;

impl Story<'_> {
    pub(super) fn fitting(&self, fitting: &Fitting) -> String {
        let condition = fitting.condition;
        let is_thermo = self.clue_of(condition).is_some_and(|clue| clue.kind == ClueKind::Thermo);
        let argument = match fitting.partner {
            Partner::None if is_thermo => return self.room(condition),
            // What is said of these states their rule too.
            Partner::None if self.states_its_rule(condition) => return self.alone(condition),
            Partner::Held(digit) if self.states_its_rule(condition) => {
                return self.held(condition, digit);
            }
            Partner::None => self.alone(condition),
            Partner::Held(digit) => self.held(condition, digit),
            Partner::Needed(house, digit) => self.needed(condition, house, digit),
            Partner::Cell(cell) => self.beside_a_cell(condition, cell),
            Partner::Condition(other) => self.together(other, condition),
        };
        let mut sentences =
            Vec::from_iter(fitting.conditions().into_iter().filter_map(|each| self.rule_of(each)));
        sentences.dedup();
        sentences.push(argument);
        sentences.join(" ")
    }

    fn states_its_rule(&self, condition: usize) -> bool {
        let is_wordy = |clue: &Clue| [ClueKind::Sandwich, ClueKind::Renban].contains(&clue.kind);
        self.clue_of(condition).is_some_and(is_wordy) && self.insight(condition).is_some()
    }

    /// The sentence that the condition rests on.
    fn rule_of(&self, condition: usize) -> Option<String> {
        let geometry = self.position.geometry();
        if let Some(equation) = geometry.equation(condition) {
            return Some(self.derivation(equation));
        }
        match geometry.constraints()[condition].source {
            Source::Clue(_) => {
                Some(self.voice.statement(geometry.layout(), self.clue_of(condition)?))
            }
            Source::Rule(rule) => Some(self.voice.pick(rule.definition().statement?).to_owned()),
        }
    }

    fn alone(&self, condition: usize) -> String {
        let (voice, geometry, outcome) = (self.voice, self.position.geometry(), self.outcome());
        let (grounds, insight) =
            (self.position.grounds_against(condition, self.targets), self.insight(condition));
        let is_equation = geometry.equation(condition).is_some();
        let clue = if is_equation {
            voice.pick(["this sum", "이 식"]).to_owned()
        } else {
            self.name.constraint(condition)
        };
        let digits: Digits = self.targets.iter().map(|mark| mark.digit).collect();
        let is_mutual = geometry.cells_of_condition(condition).len() == 2
            && self.targets.len() == 2 * digits.len();
        if grounds.is_empty() && insight.is_none() && !is_equation && is_mutual {
            let removals = &self.removals;
            let digits = self.name.digits(digits.iter(), Or);
            return say!(
                voice,
                "On {clue}, that leaves no partner for {digits}: remove {removals}.",
                "{clue}에서 {digits}[과/와] 짝이 될 숫자는 없으므로 {removals} 지웁니다."
            );
        }
        // An equation has its placed digits worked in.
        let told = Vec::from_iter(
            grounds
                .into_iter()
                .filter(|&(cell, _)| !is_equation || self.position.digit(cell).is_none()),
        );
        let is_sandwich =
            self.clue_of(condition).is_some_and(|clue| clue.kind == ClueKind::Sandwich);
        let so = voice.pick(if self.states_its_rule(condition) {
            ["Here", "여기서"]
        } else {
            ["So", "따라서"]
        });
        let since = self.since(&told);
        match (insight, since) {
            // That insight is about the sum alone, so the grounds come after it.
            (Some(insight), Some(since)) if is_sandwich => {
                let rest = match self.crusts(condition) {
                    Some(crusts) => {
                        say!(voice, "{crusts}. That {outcome}", "{crusts}. 그래서 {outcome}")
                    }
                    None => say!(voice, "that {outcome}", "{outcome}"),
                };
                format!("{so} {insight}. {since} {rest}.")
            }
            (Some(insight), since) => {
                let since = since.as_deref().unwrap_or(so);
                say!(
                    voice,
                    "{since} {insight}. That {outcome}.",
                    "{since} {insight}. 그래서 {outcome}."
                )
            }
            (None, since) => {
                let since = since.as_deref().unwrap_or(so);
                say!(voice, "{since} {clue} {outcome}.", "{since} {clue}에 따라 {outcome}.")
            }
        }
    }

    /// `Since r1c1 is 3 or 4,` for any cells but none.
    fn since(&self, grounds: &[(Cell, Digits)]) -> Option<String> {
        let voice = self.voice;
        let fact = |&(cell, lacked): &(Cell, Digits)| {
            let (name, has, lacks) =
                (self.name.cell(cell), self.name.choice(self.live(cell)), self.name.choice(lacked));
            match lacks.len() < has.len() {
                true => {
                    say!(voice, "{name} cannot be {lacks}", "{name}[이/가] {lacks}[이/가] 아니")
                }
                false => say!(voice, "{name} is {has}", "{name}[이/가] {has}이"),
            }
        };
        let mut facts = Vec::from_iter(grounds.iter().map(fact));
        // Cells that lack the same digit share a clause.
        if let [(_, lacked), _, ..] = *grounds
            && lacked.len() == 1
            && grounds.iter().all(|&(cell, own)| own == lacked && self.live(cell).len() > 1)
        {
            let cells = self.name.cells(&Vec::from_iter(grounds.iter().map(|each| each.0)), And);
            let digit = self.name.choice(lacked);
            facts = vec![say!(
                voice,
                "{cells} cannot be {digit}",
                "{cells}[은/는] 모두 {digit}[이/가] 아니"
            )];
        }
        let (count, facts) = (facts.len(), facts.join(voice.pick([" and ", "고 "])));
        match count {
            0 => None,
            1..=MOST_GROUNDS => Some(say!(voice, "Since {facts},", "{facts}므로,")),
            _ => Some(say!(voice, "With the candidates that are left,", "남은 후보를 맞춰 보면,")),
        }
    }

    fn places(&self, cells: &[Cell], digit: Digit) -> Vec<Cell> {
        let mut places = Vec::from_iter(
            cells.iter().copied().filter(|&cell| self.position.candidates(cell).contains(digit)),
        );
        places.sort_unstable();
        places.dedup();
        places
    }

    fn held(&self, condition: usize, digit: Digit) -> String {
        let places = self.places(self.position.geometry().cells_of_condition(condition), digit);
        let (clue, cells, digit) =
            (self.name.constraint(condition), self.name.cells(&places, Or), self.name.digit(digit));
        let holds = match self.insight(condition) {
            Some(insight) => say!(
                self.voice,
                "Here {insight}. Every way to fill it needs the {digit}",
                "여기서 {insight}. 어떻게 채워도 {digit}[이/가] 필요합니다"
            ),
            None => say!(
                self.voice,
                "With the candidates that are left, every way to fill {clue} needs the {digit}",
                "남은 후보로 {clue}[을/를] 채우려면 {digit}[이/가] 꼭 필요합니다"
            ),
        };
        let removal = self.removal_clause(&places);
        say!(
            self.voice,
            "{holds}. So {cells} is {digit}, and {removal}",
            "{holds}. 따라서 {cells}[이/가] {digit}이고, {removal}"
        )
    }

    fn needed(&self, condition: usize, house: Zone, digit: Digit) -> String {
        let places = self.places(self.position.geometry().cells_in(house), digit);
        let (cells, house) = (self.name.cells_of(house, &places, Or), self.name.zone(house));
        let (clue, digit, outcome) =
            (self.name.constraint(condition), self.name.digit(digit), self.outcome());
        say!(
            self.voice,
            "In {house}, the {digit} fits only in {cells}, so it is on {clue}. Wherever it goes there, the clue {outcome}.",
            "{house}에서 {digit}[은/는] {cells}에만 들어갈 수 있으므로 {clue} 위에 놓입니다. 그중 어디에 놓여도 {outcome}."
        )
    }

    fn beside_a_cell(&self, condition: usize, cell: Cell) -> String {
        let own = self.position.geometry().cells_of_condition(condition).iter();
        let open = own.filter(|&&own| self.position.digit(own).is_none());
        let tie = self.sight_between(open.map(|&own| [cell, own]));
        let (digits, name) = (self.name.digits(self.live(cell).iter(), Or), self.name.cell(cell));
        let (clue, outcome) = (self.name.constraint(condition), self.outcome());
        say!(
            self.voice,
            "Only {digits} fits in {name}, which {tie} cells of {clue}. The clue has to leave it one of them, and that {outcome}.",
            "{name}에는 {digits}만 들어갈 수 있고, 이 칸은 {clue}의 칸들과 {tie}습니다. 이 칸에 숫자 하나는 남겨 두어야 하므로 {outcome}."
        )
    }

    /// `first` has few ways, and each is tried against `second`.
    fn together(&self, first: usize, second: usize) -> String {
        let (voice, geometry, outcome) = (self.voice, self.position.geometry(), self.outcome());
        let [one, other] = [first, second].map(|each| self.name.constraint(each));
        let [own, theirs] = [first, second].map(|each| geometry.cells_of_condition(each));
        if one == other {
            let mut cells = [own, theirs].concat();
            cells.sort_unstable();
            cells.dedup();
            let cells = self.name.cells(&cells, And);
            return say!(
                voice,
                "On {one}, take {cells} together. No digit repeats in a row, column or box among them, and that {outcome}.",
                "{one}의 {cells}[을/를] 함께 따져 보면, 그중 같은 행, 열, 박스에 있는 칸에는 같은 숫자가 올 수 없으므로 {outcome}."
            );
        }
        let way = |digits: &Vec<Digit>| {
            Vec::from_iter(digits.iter().map(|&digit| self.name.digit(digit))).join("-")
        };
        let listed = self.position.ways_to_meet(first, MOST_WAYS).map(|ways| {
            let ways = self.name.list(ways.iter().map(way), Or);
            say!(
                voice,
                "{one} can only be filled as {ways}",
                "{one}[은/는] {ways}[으로/로]만 채울 수 있습니다"
            )
        });
        let few = || {
            say!(
                voice,
                "{one} can be filled in only a few ways",
                "{one}[을/를] 채우는 방법은 몇 가지뿐입니다"
            )
        };
        let ways = listed.or_else(|| self.insight(first)).unwrap_or_else(few);
        say!(
            voice,
            "Here {ways}. Each way limits {other}, and fitting the two together {outcome}.",
            "여기서 {ways}. 이를 {other}[과/와] 숫자가 부딪치지 않게 함께 채워 보면 {outcome}."
        )
    }
}
