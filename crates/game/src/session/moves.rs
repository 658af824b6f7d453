//! Moves on the board.

use hanbeon_sudoku::Mark;

use super::Session;
use crate::input::Event;
use crate::play::Action;
use crate::tutor::Stage;

impl Session {
    pub(super) fn play(&mut self, event: &Event) {
        match *event {
            Event::Digit(value) | Event::Note(value) if self.asks_why => self.ask_why(value),
            Event::Digit(value) if !self.writes_notes => {
                self.act_on(value, |mark| Action::Place(mark, Vec::new()))
            }
            Event::Digit(value) | Event::Note(value) => {
                let notes =
                    self.game.as_ref().zip(self.selected).map(|(game, cell)| game.notes(cell));
                let has = |mark: Mark| notes.is_some_and(|notes| notes.contains(mark.digit));
                self.act_on(value, |mark| {
                    if has(mark) { Action::Unnote(mark) } else { Action::Note(mark) }
                });
            }
            Event::Erase | Event::Backspace => {
                self.selected.into_iter().for_each(|cell| self.act(Action::Erase(cell)))
            }
            Event::Undo => self.act(Action::Undo),
            Event::Redo => self.act(Action::Redo),
            Event::FillNotes => self.act(Action::FillNotes),
            Event::Clear => self.act(Action::Clear),
            Event::Restart => self.play_again(),
            Event::Skip if self.grid().is_some_and(|grid| grid.geometry().size() > 9) => {
                self.play(&Event::ToggleNotes)
            }
            Event::ToggleNotes => self.writes_notes = !self.writes_notes,
            _ => self.advise(event),
        }
    }

    pub(super) fn step(&mut self, down: isize, right: isize) {
        let Some(geometry) = self.grid().map(|grid| grid.geometry()) else { return };
        let moved = |line: usize, by| line.saturating_add_signed(by).clamp(1, geometry.size());
        self.selected = match self.selected {
            Some(cell) => geometry
                .cell_at(moved(geometry.row(cell), down), moved(geometry.column(cell), right)),
            None => geometry.cell(0),
        };
    }

    pub(super) fn selected_mark(&self, value: usize) -> Option<Mark> {
        Some(Mark { cell: self.selected?, digit: self.grid()?.geometry().digit(value)? })
    }

    fn act_on(&mut self, value: usize, action: impl FnOnce(Mark) -> Action) {
        if let Some(mark) = self.selected_mark(value) {
            self.act(action(mark));
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        if self.settings.check_mistakes && matches!(action, Action::Place(..)) {
            self.assist();
        }
        self.inherit_from_other_attempts(&action);
        let hints_from_notes = self.hints_from_notes();
        let Some(game) = &mut self.game else { return };
        let (grid, moves) = (game.grid().clone(), game.save().log.len());
        game.play(action);
        if game.save().log.len() == moves {
            return;
        }
        // A nudge stays while the player takes notes on it, unless it was drawn from them.
        let is_nudge =
            self.advice.as_ref().is_some_and(|advice| advice.page().stage != Stage::Reason);
        if !is_nudge || hints_from_notes || *game.grid() != grid {
            self.close_advice();
        }
        self.record_finish();
        self.mark_as_last();
        self.has_played = true;
    }

    pub(super) fn assist(&mut self) {
        if let Some(game) = &mut self.game {
            game.play(Action::Assist);
        }
    }

    /// An answer on paper helps as much as any hint.
    pub(super) fn count_printing_as_help(&mut self) {
        if self.settings.print_answer && self.is_playing() {
            self.assist();
        }
    }

    /// Check mistakes counts as help once the player can see its verdict on an entry.
    pub(super) fn count_checking_as_help(&mut self) {
        if self.settings.check_mistakes
            && self.is_clock_running()
            && self.game.as_ref().is_some_and(|game| !game.board().entries().is_empty())
        {
            self.assist();
        }
    }
}
