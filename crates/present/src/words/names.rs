//! Cells, zones and lists of them, as phrases.

use hanbeon_sudoku::rules::{Naming, Source, Zones, fill_in};
use hanbeon_sudoku::{Cell, Digit, Digits, Geometry, Mark, Rule, Zone, ZoneKind};

use super::voice::{Language, Notation, Voice};
use crate::say;

impl Voice {
    /// The name of a cell.
    pub fn cell(self, geometry: &Geometry, cell: Cell) -> String {
        let (row, column) = (geometry.row(cell), geometry.column(cell));
        match self.notation() {
            Notation::Words => say!(self, "row {row} column {column}", "{row}행 {column}열"),
            Notation::RowColumn => format!("r{row}c{column}"),
            Notation::Lettered => format!("{}{column}", self.notation().row_label(row)),
        }
    }
}

/// Names things on one geometry.
#[derive(Clone, Copy)]
pub(crate) struct Namer<'a> {
    pub(crate) voice: Voice,
    pub(crate) geometry: &'a Geometry,
}

#[derive(Clone, Copy)]
pub(crate) enum Joiner {
    And,
    Or,
}

impl Namer<'_> {
    pub(crate) fn list(self, items: impl IntoIterator<Item = String>, joiner: Joiner) -> String {
        let mut items: Vec<String> = items.into_iter().collect();
        let Some(last) = items.pop() else { return String::new() };
        let first = items.join(", ");
        match (items.len(), joiner) {
            (0, _) => last,
            (1, Joiner::And) => say!(self.voice, "{first} and {last}", "{first}[과/와] {last}"),
            (1, Joiner::Or) => say!(self.voice, "{first} or {last}", "{first} 또는 {last}"),
            (_, Joiner::And) => say!(self.voice, "{first} and {last}", "{first}, {last}"),
            (_, Joiner::Or) => say!(self.voice, "{first} or {last}", "{first} 또는 {last}"),
        }
    }

    /// A list of phrases such as `3행의 4`. Korean repeats the conjunction, since after a comma the
    /// digit that ends one would run into the number that starts the next.
    pub(crate) fn phrases(self, items: impl Iterator<Item = String>) -> String {
        match self.voice.language() {
            Language::Korean => {
                items.reduce(|a, b| self.list([a, b], Joiner::And)).unwrap_or_default()
            }
            Language::English => self.list(items, Joiner::And),
        }
    }

    /// The digit in the puzzle's own symbols.
    pub(crate) fn digit(self, digit: Digit) -> &'static str {
        self.voice.digit(self.geometry, digit)
    }

    /// A cage's digits as a sum: `1+3+4`.
    pub(crate) fn combination(self, digits: Digits) -> String {
        digits.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join("+")
    }

    /// What a cell sees under these rules, after "its" or "같은": `row, column or box`.
    pub(crate) fn sight(self) -> String {
        // Most steps of most explanations say this.
        if self.geometry.is_classic() {
            return say!(self.voice, "row, column or box", "행이나 열, 박스");
        }
        let rules = self.geometry.layout().rules.iter();
        let (nouns, pieces) =
            self.nouns_and_pieces(rules.filter_map(|rule| rule.definition().zones.as_ref()));
        let lines = match self.voice.language() {
            Language::English => vec!["row".to_owned(), "column".to_owned()],
            Language::Korean => vec!["행이나 열".to_owned()],
        };
        let zones = [lines, nouns].concat();
        let (listed, joined) = (self.list(zones.clone(), Joiner::Or), zones.join(", "));
        if pieces.is_empty() {
            return say!(self.voice, "{listed}", "{joined}");
        }
        let either = |a, b| say!(self.voice, "{a} or {b}", "{a}[이나/나] {b}");
        let piece = pieces.into_iter().reduce(either).unwrap_or_default();
        say!(
            self.voice,
            "{listed}, or a {piece} move away",
            "{joined} 또는 {piece}[이/가] 한 번에 가는 칸"
        )
    }

    /// What these kinds of zone are called: `box` for those with a number, and apart from them
    /// `knight's` for the moves.
    pub(crate) fn nouns_and_pieces<'z>(
        self,
        kinds: impl Iterator<Item = &'z Zones>,
    ) -> (Vec<String>, Vec<String>) {
        let (mut nouns, mut pieces) = (Vec::new(), Vec::new());
        for zones in kinds {
            match zones.naming {
                Naming::Numbered { noun, .. } => nouns.push(self.voice.pick(noun).to_owned()),
                Naming::Move { piece: [english, korean] } => {
                    pieces.push(say!(self.voice, "{english}'s", "{korean}"));
                }
            }
        }
        (nouns, pieces)
    }

    pub(crate) fn digits(self, digits: impl IntoIterator<Item = Digit>, joiner: Joiner) -> String {
        self.list(digits.into_iter().map(|digit| self.digit(digit).to_owned()), joiner)
    }

    /// Any one of the digits, with three or more in a row as a range: `1 to 4 or 7`.
    pub(crate) fn choice(self, digits: Digits) -> String {
        let digits: Vec<Digit> = digits.iter().collect();
        let run = |run: &[Digit]| match *run {
            [low, _, .., high] => {
                let (low, high) = (self.digit(low), self.digit(high));
                vec![say!(self.voice, "{low} to {high}", "{low}~{high}")]
            }
            _ => run.iter().map(|&digit| self.digit(digit).to_owned()).collect(),
        };
        self.list(digits.chunk_by(|a, b| a.value() + 1 == b.value()).flat_map(run), Joiner::Or)
    }

    /// The object of "leaves" or "남습니다": `only 1 or 2 in r1c1 and r1c2, and only 7 in r1c3`.
    pub(crate) fn leftovers(self, left: &[(Cell, Digits)]) -> String {
        let is_first = |&place: &usize| left[..place].iter().all(|other| other.1 != left[place].1);
        let phrase = |place: usize| {
            let alike = left.iter().filter(|other| other.1 == left[place].1);
            let cells = self.cells(&alike.map(|&(cell, _)| cell).collect::<Vec<_>>(), Joiner::And);
            let digits = self.choice(left[place].1);
            say!(self.voice, "only {digits} in {cells}", "{cells}에는 {digits}만")
        };
        let mut phrases: Vec<String> = (0..left.len()).filter(is_first).map(phrase).collect();
        if let [_, .., last] = &mut phrases[..] {
            last.insert_str(0, self.voice.pick(["and ", ""]));
        }
        phrases.join(", ")
    }

    pub(crate) fn cell(self, cell: Cell) -> String {
        self.voice.cell(self.geometry, cell)
    }

    /// In words, three or more cells of one line name the line once.
    pub(crate) fn cells(self, cells: &[Cell], joiner: Joiner) -> String {
        let is_long = cells.len() > 2 && self.voice.notation() == Notation::Words;
        let Some(line) = self.geometry.zones_with(cells).next().filter(|_| is_long) else {
            return self.list(cells.iter().map(|&cell| self.cell(cell)), joiner);
        };
        // Korean marks each number as a line, or `6행의 2, 4` would read as digits of row 6.
        let numbers = |of: fn(&Geometry, Cell) -> usize, unit| {
            let unit = self.voice.pick(["", unit]);
            self.list(
                cells.iter().map(|&cell| format!("{}{unit}", of(self.geometry, cell))),
                joiner,
            )
        };
        let (number, rows, columns) =
            (line.number(), numbers(Geometry::row, "행"), numbers(Geometry::column, "열"));
        if line.kind() == ZoneKind::Row {
            say!(self.voice, "columns {columns} of row {number}", "{number}행의 {columns}")
        } else if line.kind() == ZoneKind::Column {
            say!(self.voice, "rows {rows} of column {number}", "{number}열의 {rows}")
        } else {
            self.list(cells.iter().map(|&cell| self.cell(cell)), joiner)
        }
    }

    /// Cells of a house that has just been named. In words, a line is not named again.
    pub(crate) fn cells_of(self, house: Zone, cells: &[Cell], joiner: Joiner) -> String {
        let is_row = house.kind() == ZoneKind::Row;
        if self.voice.notation() != Notation::Words || !is_row && house.kind() != ZoneKind::Column {
            return self.cells(cells, joiner);
        }
        let number = if is_row { Geometry::column } else { Geometry::row };
        let [noun, unit] = if is_row { ["column", "열"] } else { ["row", "행"] };
        let unit = self.voice.pick(["", unit]);
        let numbers = cells.iter().map(|&cell| format!("{}{unit}", number(self.geometry, cell)));
        // "column 6, 7 or 8" would read as a cell and then a digit.
        let is_plural = cells.len() > 2 || cells.len() > 1 && matches!(joiner, Joiner::And);
        let (numbers, plural) = (self.list(numbers, joiner), if is_plural { "s" } else { "" });
        say!(self.voice, "{noun}{plural} {numbers}", "{numbers}")
    }

    #[inline(never)]
    pub(crate) fn zone(self, zone: Zone) -> String {
        if zone.kind() == ZoneKind::Clue {
            return self.clue(zone.number() - 1);
        }
        let cells = self.geometry.cells_in(zone);
        let Naming::Numbered { titles, .. } = zone.kind().naming() else {
            let (step, cells) =
                (self.chess_move(zone).unwrap_or_default(), self.cells(cells, Joiner::And));
            return say!(self.voice, "{cells} ({step} apart)", "{step}[으로/로] 이어진 {cells}");
        };
        let title = self.voice.pick(titles[zone.number().min(titles.len()) - 1]);
        fill_in(title, &|blank| match blank {
            "first" => self.cell(cells[0]),
            "sum" => self.geometry.sum(zone).unwrap_or_default().to_string(),
            _ => self.label(zone),
        })
    }

    /// The constraint at this place in the geometry's list: by its clue, or its rule and cells.
    pub(crate) fn constraint(self, index: usize) -> String {
        let constraint = &self.geometry.constraints()[index];
        match constraint.source {
            Source::Clue(index) => self.clue(index),
            Source::Rule(Rule::Killer) => {
                let is_own = |&cage: &Zone| self.geometry.cells_in(cage) == constraint.cells;
                self.geometry.cages().find(is_own).map(|cage| self.zone(cage)).unwrap_or_default()
            }
            Source::Rule(rule) => {
                let (rule, cells) = (self.rule(rule), self.cells(&constraint.cells, Joiner::And));
                say!(self.voice, "{rule} at {cells}", "{cells}의 {rule}")
            }
        }
    }

    pub(crate) fn rule(self, rule: Rule) -> String {
        let [english, korean] = rule.definition().name;
        say!(self.voice, "the {english} rule", "{korean} 규칙")
    }

    /// `a knight's move`, if that is why the two cells see each other.
    pub(crate) fn move_between(self, cells: [Cell; 2]) -> Option<String> {
        self.chess_move(self.geometry.zones_with(&cells).next()?)
    }

    fn chess_move(self, zone: Zone) -> Option<String> {
        let Naming::Move { piece: [english, korean] } = zone.kind().naming() else { return None };
        Some(say!(self.voice, "a {english}'s move", "{korean}의 이동"))
    }

    pub(crate) fn zones(self, zones: &[Zone]) -> String {
        let each = self.list(zones.iter().map(|&zone| self.zone(zone)), Joiner::And);
        let labels = self.list(zones.iter().map(|&zone| self.label(zone)), Joiner::And);
        let are_all = |kind| zones.len() > 1 && zones.iter().all(|zone| zone.kind() == kind);
        if are_all(ZoneKind::Row) {
            say!(self.voice, "rows {labels}", "{each}")
        } else if are_all(ZoneKind::Column) {
            say!(self.voice, "columns {labels}", "{each}")
        } else {
            each
        }
    }

    /// Lines that follow one another, by their ends: `rows 2 to 5`.
    pub(crate) fn run(self, zones: &[Zone]) -> String {
        let &[first, _, .., last] = zones else { return self.zones(zones) };
        let (from, to) = (self.label(first), self.label(last));
        match first.kind() == ZoneKind::Row {
            true => say!(self.voice, "rows {from} to {to}", "{from}~{to}행"),
            false => say!(self.voice, "columns {from} to {to}", "{from}~{to}열"),
        }
    }

    fn label(self, zone: Zone) -> String {
        match zone.kind() == ZoneKind::Row {
            true => self.voice.notation().row_label(zone.number()),
            false => zone.number().to_string(),
        }
    }

    /// Placements in order: `3 into r4c8, then 7 into r1c3`. In Korean, `들어갑니다` completes it.
    pub(crate) fn moves(self, marks: impl Iterator<Item = Mark>) -> String {
        let moves = marks.map(|Mark { cell, digit }| {
            let (cell, digit) = (self.cell(cell), self.digit(digit));
            say!(self.voice, "{digit} into {cell}", "{cell}에 {digit}[이/가]")
        });
        moves.collect::<Vec<_>>().join(&say!(self.voice, ", then ", ", "))
    }

    /// The object of "removes" or "지웁니다": `4 and 7 from r1c1`, grouped in the shorter way.
    pub(crate) fn removals(self, marks: &[Mark]) -> String {
        if marks.is_empty() {
            return String::new();
        }
        let cells = self.geometry.cells().filter(|&cell| marks.iter().any(|m| m.cell == cell));
        let digits = self.geometry.digits().filter(|&digit| marks.iter().any(|m| m.digit == digit));
        let by_digit = group(digits.clone(), cells.clone(), |digit, cell| {
            marks.contains(&Mark { cell, digit })
        });
        let by_cell = group(cells, digits, |cell, digit| marks.contains(&Mark { cell, digit }));
        let by_cell = by_cell.into_iter().map(|(cells, digits)| (digits, cells)).collect();
        std::cmp::min_by_key(
            self.removal_groups(by_digit),
            self.removal_groups(by_cell),
            String::len,
        )
    }

    /// With several groups, each starts with "the", or `column 3, 4 from` would read as two columns.
    fn removal_groups(self, groups: Vec<(Vec<Digit>, Vec<Cell>)>) -> String {
        let count = groups.len();
        let phrase = |(place, (digits, cells)): (usize, (Vec<Digit>, Vec<Cell>))| {
            let (digits, cells) =
                (self.digits(digits, Joiner::And), self.cells(&cells, Joiner::And));
            let lead = match count {
                1 => "",
                _ if place == count => "and the ",
                _ => "the ",
            };
            say!(self.voice, "{lead}{digits} from {cells}", "{cells}에서 {digits}[을/를]")
        };
        (1..).zip(groups).map(phrase).collect::<Vec<_>>().join(", ")
    }
}

/// The values of each key, with the keys that have the same values merged.
fn group<K: Copy, V: Copy + PartialEq>(
    keys: impl Iterator<Item = K>,
    values: impl Iterator<Item = V> + Clone,
    has: impl Fn(K, V) -> bool,
) -> Vec<(Vec<K>, Vec<V>)> {
    let mut groups: Vec<(Vec<K>, Vec<V>)> = Vec::new();
    for key in keys {
        let values: Vec<V> = values.clone().filter(|&value| has(key, value)).collect();
        match groups.iter_mut().find(|(_, same)| *same == values) {
            Some((keys, _)) => keys.push(key),
            None if values.is_empty() => {}
            None => groups.push((vec![key], values)),
        }
    }
    groups
}
