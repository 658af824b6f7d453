//! Practice of one technique. A drill has no clock and no storage, so it cannot touch a saved game.

mod judge;
mod page;
mod view;

use hanbeon_formats::Link;
use hanbeon_present::Voice;
use hanbeon_sudoku::{Cell, Digit, Mark, Position, PracticeId, Puzzle, PuzzleId, Step, Technique};
use serde::Deserialize;

use judge::Verdict;
pub use page::DrillPage;
pub use view::{DrillCell, DrillView};

use crate::input::{Event, KeyPress};

/// What the learner did. It travels as JSON.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the fields are those of `KeyPress`")]
pub enum DrillInput {
    /// Chose the cell with this index.
    Select(usize),
    /// Pressed a digit on the pad.
    Digit(usize),
    /// Pressed a key. It means what it does in the game, and Enter checks or goes on.
    Key { key: String, code: String, shift: bool, command: bool },
    /// Asked whether the marks are right.
    Check,
    /// Asked where to look, or after that for the answer.
    Help,
    /// Asked for the next number.
    Next,
}

/// A position in which one technique is needed, and the learner's marks on it.
pub struct Drill {
    id: PracticeId,
    voice: Voice,
    puzzle: Puzzle,
    position: Position,
    /// Every instance of the technique. There is at least one.
    steps: Vec<Step>,

    /// The candidates struck out, in the order they were; for a single, the digit tried last.
    marks: Vec<Mark>,
    selected: Option<Cell>,
    lit: Option<Digit>,
    is_nudged: bool,
    verdict: Option<Verdict>,
    /// The candidate that the last input was about, for a screen reader.
    touched: Option<Mark>,
}

impl Drill {
    /// The drill that a query such as `?technique=x-wing&number=3` names, if any. Without a number,
    /// `seed` picks one.
    pub fn open(query: &str, voice: Voice, seed: u32) -> Option<Self> {
        let technique = Link::parameter(query, "technique")?.parse().ok()?;
        let number = match Link::parameter(query, "number") {
            Some(number) => number.parse().ok()?,
            None => seed % PuzzleId::LAST_NUMBER + 1,
        };
        Self::new(technique, number, voice)
    }

    fn new(technique: Technique, number: u32, voice: Voice) -> Option<Self> {
        let id = PracticeId::new(technique, number).ok()?;
        let (puzzle, position) = id.drill();
        // The plainest instance comes first, as the answer to show. For a chain, that has no sets.
        let mut steps = Vec::from_iter(position.first_step(technique));
        steps.extend(position.steps(technique));
        Some(Self {
            id,
            voice,
            steps,
            puzzle,
            position,
            marks: Vec::new(),
            selected: None,
            lit: None,
            is_nudged: false,
            verdict: None,
            touched: None,
        })
    }

    /// Takes one input.
    pub fn handle(&mut self, input: DrillInput) {
        self.touched = None;
        match input {
            DrillInput::Select(index) => self.select(self.position.geometry().cell(index)),
            DrillInput::Key { key, .. } if key == "Enter" => {
                self.handle(if self.is_over() { DrillInput::Next } else { DrillInput::Check });
            }
            DrillInput::Key { key, code, shift, command } => {
                let press =
                    KeyPress { key: &key, code: &code, shift, command, ..KeyPress::default() };
                press.event().into_iter().for_each(|event| self.press(event));
            }
            DrillInput::Next => {
                let number = self.id.number() % PuzzleId::LAST_NUMBER + 1;
                if let Some(next) = Self::new(self.id.technique(), number, self.voice) {
                    *self = next;
                }
            }
            _ if self.is_over() => {}
            DrillInput::Digit(value) => self.mark(value),
            DrillInput::Check => self.verdict = Some(self.judge()),
            DrillInput::Help if self.is_nudged => self.verdict = Some(Verdict::Shown),
            DrillInput::Help => (self.is_nudged, self.verdict) = (true, None),
        }
    }

    fn press(&mut self, event: Event) {
        match event {
            Event::Digit(value) | Event::Note(value) => self.handle(DrillInput::Digit(value)),
            Event::Hint => self.handle(DrillInput::Help),
            Event::Step(down, right) | Event::Extend(down, right) => self.step(down, right),
            _ if self.is_over() => {}
            Event::Undo => (self.touched, self.verdict) = (self.marks.pop(), None),
            Event::Erase | Event::Backspace => {
                self.marks.retain(|mark| Some(mark.cell) != self.selected);
                self.verdict = None;
            }
            Event::Dismiss => self.lit = None,
            _ => {}
        }
    }

    fn step(&mut self, down: isize, right: isize) {
        let geometry = self.position.geometry();
        let moved = |line: usize, by| line.saturating_add_signed(by).clamp(1, geometry.size());
        self.select(match self.selected {
            Some(cell) => geometry
                .cell_at(moved(geometry.row(cell), down), moved(geometry.column(cell), right)),
            None => geometry.cell(0),
        });
    }

    /// A filled cell lights up its digit, which stays lit while open cells are visited.
    fn select(&mut self, cell: Option<Cell>) {
        self.selected = cell.or(self.selected);
        self.lit = cell.and_then(|cell| self.position.digit(cell)).or(self.lit);
    }

    /// A digit that cannot be marked in the selected cell is lit up instead.
    fn mark(&mut self, value: usize) {
        let Some(digit) = self.position.geometry().digit(value) else { return };
        let open = self.selected.filter(|&cell| self.position.digit(cell).is_none());
        self.touched = open.map(|cell| Mark { cell, digit });
        match self.touched {
            Some(mark) if self.places() => {
                self.marks = vec![mark];
                self.verdict = Some(self.judge());
            }
            Some(mark) if self.position.is_candidate(mark) => {
                match self.marks.iter().position(|&other| other == mark) {
                    Some(place) => _ = self.marks.remove(place),
                    None => self.marks.push(mark),
                }
                self.verdict = None;
            }
            _ => self.lit = Some(digit).filter(|_| self.lit != Some(digit)),
        }
    }

    /// Whether the technique places a digit, and does not remove candidates.
    fn places(&self) -> bool {
        self.id.technique() <= Technique::NakedSingle
    }

    fn is_over(&self) -> bool {
        matches!(self.verdict, Some(Verdict::Right | Verdict::Shown))
    }
}
