//! Turns steps into pages.

use hanbeon_api::{Why, read_mark};
use hanbeon_formats::ProofLink;
use hanbeon_present::{Diagram, Tint, Voice, say};
use hanbeon_sudoku::proving::Premises;
use hanbeon_sudoku::{Cell, Level, Mark, Position, Setup, Step, Technique};

use super::advice::{Advice, Page, Stage};
use super::links::{lesson_link, workbench_link};
use crate::play::{Board, Game};

/// This many singles in a row share a page.
const LONG_RUN: usize = 3;

pub(super) struct Adviser<'a> {
    game: &'a Game,
    voice: Voice,
    /// The givens, and the progress that the advice builds on.
    pub(super) position: Position,
    /// The candidates stay in sight under an argument.
    shows_candidates: bool,
}

impl<'a> Adviser<'a> {
    pub(super) fn new<'b>(
        game: &'a Game,
        voice: Voice,
        entries: impl Iterator<Item = &'b Mark>,
    ) -> Self {
        let mut progress = Setup::from(game.puzzle().givens().clone());
        progress.entries.extend(entries);
        Self::at(game, voice, game.puzzle().sift(&progress).0)
    }

    /// Builds on a board's right entries, and on what its notes rightly rule out, except for the
    /// mark that is `in_question`.
    pub(super) fn on_notes(
        game: &'a Game,
        voice: Voice,
        board: &Board,
        in_question: Option<Mark>,
    ) -> Self {
        let mut progress = board.progress(game.puzzle().givens());
        progress.removed.retain(|&mark| Some(mark) != in_question);
        Self { shows_candidates: true, ..Self::at(game, voice, game.puzzle().sift(&progress).0) }
    }

    pub(super) fn at(game: &'a Game, voice: Voice, position: Position) -> Self {
        Self { game, voice, position, shows_candidates: false }
    }

    pub(super) fn stuck(&self) -> Advice {
        let blank = Diagram::blank(self.position.geometry());
        Advice::new(vec![self.page(Stage::Where, self.voice.stuck(), &blank)], None)
    }

    /// The pages before a step's reason: where to look, and which technique.
    pub(super) fn stages(&self, step: &Step) -> Vec<Page> {
        let (geometry, voice) = (self.position.geometry(), self.voice);
        let (area, idea) =
            (Diagram::of_nudge(geometry, step), voice.idea_under(geometry, step.technique()));
        vec![
            self.page(Stage::Where, voice.nudge(geometry, step), &area),
            self.naming(step, self.page(Stage::Technique, idea, &area)),
        ]
    }

    /// The verdict on a mark, and the pages that argue for it.
    pub(super) fn argue(&self, mark: Mark) -> (String, Vec<Page>) {
        let geometry = self.position.geometry();
        let Why { steps, on_board, text: verdict, .. } = Why::at(&self.position, mark, self.voice);
        let Some(last_step) = steps.last() else {
            let diagram = match on_board.and_then(|digit| read_mark(geometry, digit).ok()) {
                Some(digit) => Diagram::of_blocked(geometry, mark, digit.cell),
                None => Diagram::blank(geometry),
            };
            return (verdict.clone(), vec![self.page(Stage::Reason, verdict, &diagram)]);
        };
        let mut pages = self.pages(&steps, |_| false);
        let is_said = last_step.placements().iter().chain(last_step.eliminations()).eq([&mark]);
        if let Some(last) = pages.last_mut().filter(|_| !is_said) {
            last.aside.clone_from(&verdict);
        }
        (verdict, pages)
    }

    /// A page for each step, except that a long run of singles on the way shares one, and a chain
    /// or net has one for every few moves.
    pub(super) fn pages(&self, steps: &[Step], is_folded: impl Fn(&Step) -> bool) -> Vec<Page> {
        let (start, voice) = (&self.position, self.voice);
        let (mut pages, mut position, mut done) = (Vec::new(), start.clone(), 0);
        while let Some(step) = steps.get(done) {
            let is_single = |step: &&Step| step.technique() <= Technique::NakedSingle;
            let singles = steps[done..steps.len() - 1].iter().take_while(is_single).count();
            let count = if singles >= LONG_RUN { singles } else { 1 };
            let (earlier, shown) = (&steps[..done], &steps[done..done + count]);
            if singles >= LONG_RUN {
                pages.push(self.page_of_singles(&position, earlier, shown));
            } else {
                let texts = voice.passages(&position, step).into_iter();
                let diagrams = Diagram::of_passages(start, earlier, step);
                let parts = diagrams.len();
                // Only extreme steps show notation: the others are for beginners, and fill their page.
                let is_extreme = step.technique().level() == Level::Extreme;
                let notation =
                    is_extreme.then(|| voice.technical_note(start.geometry(), step)).flatten();
                let proof = self.proof(&position, step);
                pages.extend((1..).zip(texts.zip(diagrams)).map(|(part, (text, diagram))| Page {
                    part: (part, parts),
                    notation: notation.clone().filter(|_| part == parts).unwrap_or_default(),
                    is_folded: is_folded(step),
                    proof: proof.clone(),
                    ..self.naming(step, self.page_at(&position, Stage::Reason, text, &diagram))
                }));
            }
            shown.iter().for_each(|step| position.apply(step));
            done += count;
        }
        pages
    }

    fn page_of_singles(&self, position: &Position, earlier: &[Step], singles: &[Step]) -> Page {
        let (geometry, voice, count) = (self.position.geometry(), self.voice, singles.len());
        let diagram = Diagram::of_singles(geometry, earlier, singles);
        Page {
            title: say!(voice, "Singles", "싱글"),
            brief: say!(
                voice,
                "The {count} numbered digits follow one after another.",
                "판에 번호를 붙인 숫자 {count}개가 차례로 정해집니다."
            ),
            ..self.page_at(position, Stage::Reason, voice.singles(geometry, singles), &diagram)
        }
    }

    fn proof(&self, position: &Position, step: &Step) -> Option<String> {
        let premises = Premises::of(position, &step.proof(position.geometry()))?;
        let link = ProofLink {
            id: self.game.save().id,
            mark: step.eliminations().first().copied(),
            ..ProofLink::new(position, premises)
        };
        let (go, language) = (self.game.save().attempt, self.voice.language().id());
        Some(workbench_link(&format!("{link}&go={go}&lang={language}")))
    }

    /// The page, under the name of the step's technique.
    fn naming(&self, step: &Step, page: Page) -> Page {
        Page {
            title: self.voice.technique(step.technique()).to_owned(),
            technique: Some(step.technique().id().to_owned()),
            lesson: Some(lesson_link(self.voice.language(), step.technique())),
            ..page
        }
    }

    pub(super) fn page(&self, stage: Stage, text: String, diagram: &Diagram) -> Page {
        self.page_at(&self.position, stage, text, diagram)
    }

    /// A page of an argument that has got as far as `position`.
    fn page_at(&self, position: &Position, stage: Stage, text: String, diagram: &Diagram) -> Page {
        let (cells, is_reason) = (position.geometry().cells(), stage == Stage::Reason);
        let mut diagram = diagram.clone();
        if is_reason && self.shows_candidates {
            let differs = |cell| self.game.notes(cell) != position.candidates(cell);
            diagram = diagram.among_notes(position, differs);
        }
        let gives_way = |&cell: &Cell| {
            let keeps_notes = self.shows_candidates && !diagram.draws_in(cell);
            is_reason && self.position.digit(cell).is_none() && !keeps_notes
        };
        let left_out = position.geometry().cells().filter(gives_way);
        Page {
            stage,
            title: String::new(),
            technique: None,
            lesson: None,
            proof: None,
            text,
            brief: String::new(),
            aside: String::new(),
            notation: String::new(),
            is_folded: false,
            part: (1, 1),
            drawing: diagram.svg(),
            tints: cells.map(|cell| diagram.tint(cell).map_or("", Tint::id).to_owned()).collect(),
            hidden: left_out.map(|cell| cell.index()).collect(),
            board: Vec::new(),
            links: Vec::new(),
        }
    }

    /// Whether the player's notes already show the step's eliminations. Notes that lack the cell's
    /// true digit are taken to be incomplete, and show none.
    pub(super) fn is_in_notes(&self, step: &Step) -> bool {
        let is_made = |&mark: &Mark| {
            let digit = self.game.puzzle().solution().get(mark.cell);
            self.game.board().lacks(mark)
                && digit.is_some_and(|digit| self.game.notes(mark.cell).contains(digit))
        };
        step.placements().is_empty() && step.eliminations().iter().all(is_made)
    }
}
