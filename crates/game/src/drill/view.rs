//! What a drill shows.

use hanbeon_formats::Link;
use hanbeon_present::scene::CellView;
use hanbeon_present::{Diagram, Tint, say};
use hanbeon_sudoku::{Cell, Digits, Mark};

use super::Drill;
use super::judge::Verdict;

/// All that the page draws.
#[derive(Clone, Debug, PartialEq)]
pub struct DrillView {
    /// The technique's id.
    pub technique: &'static str,
    /// Its name.
    pub title: &'static str,
    /// The drill's number, in words.
    pub number: String,
    /// The query that opens this drill again.
    pub query: String,
    /// The query that opens its puzzle in the game.
    pub game: String,
    /// Every cell, in reading order.
    pub cells: Vec<DrillCell>,
    /// SVG to lay over the board.
    pub drawing: String,
    /// The verdict in a few words, or nothing.
    pub verdict: String,
    /// The task, or the reason for the verdict.
    pub message: String,
    /// What the last input did, for a screen reader.
    pub spoken: String,
    /// The label of the help on offer, or nothing.
    pub help: String,
    /// The marks wait to be checked. A single is judged at once.
    pub can_check: bool,
    /// The answer was found or shown.
    pub is_over: bool,
}

/// One cell.
#[derive(Clone, Debug, PartialEq)]
pub struct DrillCell {
    /// As in the game. Its notes are its candidates.
    pub view: CellView,
    /// The drawing shows its candidates.
    pub is_drawn: bool,
    /// What a screen reader says.
    pub label: String,
}

impl Drill {
    /// What to show now.
    pub fn view(&self) -> DrillView {
        let (voice, technique, number) = (self.voice, self.id.technique(), self.id.number());
        let (diagram, givens) = (self.diagram(), self.puzzle.givens());
        let [verdict, message] = self.feedback();
        let cell = |cell| DrillCell {
            view: self.cell(cell, &diagram),
            is_drawn: diagram.draws_in(cell),
            label: self.reading(cell),
        };
        DrillView {
            technique: technique.id(),
            title: voice.technique(technique),
            number: say!(voice, "Drill {number}", "연습 {number}번"),
            query: format!("?technique={technique}&number={number}"),
            game: format!("?{}&lang={}", Link::Givens(givens.clone()), voice.language().id()),
            cells: self.position.geometry().cells().map(cell).collect(),
            drawing: diagram.svg(),
            verdict,
            message,
            spoken: self
                .touched
                .filter(|_| !self.places())
                .map(|mark| self.change(mark))
                .unwrap_or_default(),
            help: match (self.is_over(), self.is_nudged) {
                (true, _) => String::new(),
                (false, true) => say!(voice, "Show me", "답 보기"),
                (false, false) => say!(voice, "Hint", "힌트"),
            },
            can_check: !self.places() && !self.is_over(),
            is_over: self.is_over(),
        }
    }

    fn cell(&self, cell: Cell, diagram: &Diagram) -> CellView {
        let (digit, notes) = (self.position.digit(cell), self.position.candidates(cell));
        let lit = self.lit.filter(|_| !self.is_over());
        CellView {
            digit,
            is_given: self.puzzle.givens().get(cell).is_some(),
            notes,
            struck: self.struck(cell),
            is_selected: self.selected == Some(cell),
            is_cursor: self.selected == Some(cell),
            same_digit: lit.filter(|&lit| digit == Some(lit) || notes.contains(lit)),
            tint: diagram.tint(cell).map_or("", Tint::id).to_owned(),
            ..CellView::default()
        }
    }

    fn diagram(&self) -> Diagram {
        let (position, geometry) = (&self.position, self.position.geometry());
        let mut diagram = match self.is_nudged {
            _ if self.is_over() => {
                Diagram::of_step(position, &[], self.nearest()).with_candidates(position)
            }
            true => Diagram::of_nudge(geometry, self.nearest()),
            false => Diagram::blank(geometry),
        };
        if let Some(Verdict::Stray(mark)) = self.verdict {
            diagram.paint(mark.cell, Tint::Wrong);
        }
        diagram
    }

    /// Once the answer is shown, marks that were not part of it no longer stand.
    fn struck(&self, cell: Cell) -> Digits {
        let marks = match self.verdict {
            _ if self.places() => Vec::new(),
            Some(Verdict::Shown) => self.conclusions(self.nearest()),
            _ => self.marks.clone(),
        };
        marks.iter().filter(|mark| mark.cell == cell).map(|mark| mark.digit).collect()
    }

    fn reading(&self, cell: Cell) -> String {
        let (voice, name) = (self.voice, self.voice.cell(self.position.geometry(), cell));
        let [notes, struck] = [self.position.candidates(cell), self.struck(cell)].map(|digits| {
            digits.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join(" ")
        });
        match self.position.digit(cell) {
            Some(digit) if self.puzzle.givens().get(cell).is_some() => {
                say!(voice, "{name}, {digit}, given", "{name}, {digit}, 단서")
            }
            Some(digit) => format!("{name}, {digit}"),
            None if struck.is_empty() => {
                say!(voice, "{name}, candidates {notes}", "{name}, 후보 {notes}")
            }
            None => say!(
                voice,
                "{name}, candidates {notes}, struck {struck}",
                "{name}, 후보 {notes}, 지운 후보 {struck}"
            ),
        }
    }

    fn change(&self, mark: Mark) -> String {
        let (voice, digit) = (self.voice, mark.digit);
        let cell = voice.cell(self.position.geometry(), mark.cell);
        if self.marks.contains(&mark) {
            say!(voice, "Struck {digit} from {cell}.", "{cell}에서 {digit}[을/를] 지웠습니다.")
        } else if self.position.is_candidate(mark) {
            say!(voice, "The {digit} is back in {cell}.", "{cell}에 {digit}[을/를] 되살렸습니다.")
        } else {
            say!(
                voice,
                "There is no candidate {digit} in {cell}.",
                "{cell}에는 후보 {digit}[이/가] 없습니다."
            )
        }
    }
}
