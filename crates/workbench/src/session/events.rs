//! What the user does.

use hanbeon_game::NotApplied;
use hanbeon_present::say;
use hanbeon_present::scene::Point;
use hanbeon_sudoku::Mark;

use super::draft::{Draft, Part};
use super::state::Workbench;
use crate::lens::{Flat, Lens, Spot, Turn};
use crate::report::Report;

/// Something that happened on the page.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Look through another lens.
    Look(Lens),
    /// Select the mark nearest to this point of the picture, with the cube turned so.
    Point(Point, Turn),
    /// Select a square, by its place in reading order.
    Square(usize),
    /// Move the selection so many squares down and across.
    Move(isize, isize),
    /// Select the mark in this slot of the selected square, from 0.
    Slot(usize),
    /// Select its next mark.
    NextSlot,
    /// Name a part of the proof, or take it out.
    Toggle(Part),
    /// The same for the selected square, as a truth or else as a link.
    ToggleSquare(bool),
    /// Have the links found, or keep those in sight to pick from.
    ToggleFinding,
    /// Ask why this candidate falls or stays, or stop asking. Without one, it is the selected.
    Ask(Option<Mark>),
    /// Check a chain in Eureka notation, and make it the proof.
    Chain(String),
    /// Name nothing.
    Clear,
    /// Make the moves that follow: in the game if there is one, and else here.
    Apply,
    /// Back to the proof before.
    Undo,
    /// Forward again.
    Redo,
    /// The worker's answer to a question, or `None` if it failed.
    Answer(String, Option<String>),
}

impl Workbench {
    /// Takes an event.
    pub fn handle(&mut self, event: Event) {
        use Event::{Answer, Look, Move, NextSlot, Point, Slot, Square};
        if !matches!(
            event,
            Answer(..) | Look(_) | Point(..) | Square(_) | Move(..) | Slot(_) | NextSlot
        ) {
            (self.notice, self.stated) = (None, Vec::new());
        }
        self.is_applied = false;
        let (links, size) = (self.links(), self.geometry().size());
        match event {
            Look(lens) => {
                self.flat = Flat::new(self.geometry(), lens);
                self.choose(self.cursor);
            }
            Point(point, turn) => self.point_at(point, turn),
            Square(index) => self.select(index / size, index % size),
            Move(down, across) => {
                let step = |from: usize, by| from.saturating_add_signed(by).min(size - 1);
                let spot = self.cursor.map(|mark| self.flat.spot(mark));
                let (down, across) =
                    spot.map_or((0, 0), |from| (step(from.down, down), step(from.across, across)));
                self.select(down, across);
            }
            Slot(slot) => {
                let mut marks = self.selected_marks().into_iter();
                self.choose(marks.find(|&mark| self.flat.spot(mark).slot == slot));
            }
            NextSlot => {
                let marks = self.selected_marks();
                let mut later = marks.iter().skip_while(|&&mark| Some(mark) != self.cursor).skip(1);
                self.choose(later.next().or(marks.first()).copied());
            }
            Event::Toggle(part) => self.edit(|draft| draft.toggle(part, links)),
            Event::ToggleSquare(is_truth) => {
                let part = if is_truth { Part::Truth } else { Part::Link };
                if let Some(unit) = self.cursor.map(|mark| self.flat.unit_of(mark)) {
                    self.edit(|draft| draft.toggle(part(unit), links));
                }
            }
            Event::ToggleFinding => {
                let kept = self.finds_links().then_some(links);
                self.edit(|draft| draft.premises.links = kept);
            }
            Event::Ask(mark) => {
                let mark =
                    mark.or(self.cursor).filter(|&mark| self.draft.position.is_candidate(mark));
                self.draft.asked = mark.filter(|&mark| self.draft.asked != Some(mark));
                self.choose(mark);
            }
            Event::Chain(text) => self.read_chain(&text),
            Event::Clear => {
                let asked = self.draft.asked.filter(|_| self.exercise.is_some());
                self.edit(|draft| *draft = Draft { asked, ..Draft::blank(draft.position.clone()) });
            }
            Event::Apply if self.can_apply() => self.apply(),
            Event::Apply => {}
            Event::Undo => self.step_back(|bench| [&mut bench.earlier, &mut bench.undone]),
            Event::Redo => self.step_back(|bench| [&mut bench.undone, &mut bench.earlier]),
            Answer(asked, answer) if Some(&asked) == self.question().as_ref() => {
                self.answered = asked;
                self.take_answer(answer);
            }
            Answer(..) => {}
        }
    }

    fn step_back(&mut self, stacks: fn(&mut Self) -> [&mut Vec<Draft>; 2]) {
        let present = self.draft.clone();
        let [from, to] = stacks(self);
        if let Some(draft) = from.pop() {
            to.push(present);
            self.draft = draft;
        }
    }

    fn take_answer(&mut self, answer: Option<String>) {
        let voice = self.voice();
        let failed = || Report {
            fault: Some(say!(
                voice,
                "The proof could not be checked. Reload the page to try again.",
                "증명을 검사하지 못했습니다. 페이지를 새로 고쳐 보세요."
            )),
            ..Report::default()
        };
        self.report =
            answer.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_else(failed);
        self.check_stated();
    }

    fn apply(&mut self) {
        let ([placements, eliminations], voice) = (self.conclusions(), self.voice());
        let Some(game) = self.game.as_ref().filter(|game| !game.is_finished) else {
            self.edit(|draft| *draft = draft.after(&placements, &eliminations));
            (self.report, self.answered, self.exercise) = Default::default();
            if let Some(Spot { down, across, .. }) = self.cursor.map(|mark| self.flat.spot(mark)) {
                self.select(down, across);
            }
            let moves = voice.conclusions(self.geometry(), &placements, &eliminations);
            return self.tell(say!(voice, "Applied. {moves}", "적용했습니다. {moves}"));
        };
        let cause = match self.games.apply(&game.attempt, &placements, &eliminations) {
            Ok(()) => return self.is_applied = true,
            Err(NotApplied::Over) => {
                say!(voice, "it has been finished or deleted", "이미 끝났거나 삭제된 게임입니다")
            }
            Err(NotApplied::False) => say!(
                voice,
                "this position holds a mistake, so what follows from it is wrong",
                "이 판에 실수가 있어 결론이 정답과 어긋납니다"
            ),
            Err(NotApplied::NotSaved) => {
                say!(
                    voice,
                    "the browser's storage is full or blocked",
                    "브라우저 저장 공간이 가득 찼거나 막혀 있습니다"
                )
            }
        };
        self.tell(say!(
            voice,
            "The game is unchanged: {cause}.",
            "게임에 적용하지 않았습니다. {cause}."
        ));
    }
}
