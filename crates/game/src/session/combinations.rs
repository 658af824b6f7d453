//! The list of combinations, which follows the selection and the entries while it is open.

use hanbeon_present::Voice;
use hanbeon_sudoku::{Cell, Grid};

use super::{Awaited, Session};
use crate::engine::Task;
use crate::play::{AttemptId, Game};
use crate::store::grid_text;
use crate::tutor::{Combinations, has_sum};

/// All that an answer depends on.
type Question = (Grid, Cell, Voice);

pub(super) struct OpenCombinations {
    /// The attempt that was charged with this help.
    attempt: AttemptId,
    asked: Option<Question>,
    answered: Option<Question>,
    lists: Vec<Combinations>,
}

impl Session {
    /// Whether the board shows a game with a cage or a sum clue anywhere.
    pub fn has_sums(&self) -> bool {
        self.draft.is_none() && self.grid().is_some_and(|grid| has_sum(grid.geometry(), None))
    }

    /// Whether the selected cell lies in one, so that its combinations can be asked for.
    pub fn offers_combinations(&self) -> bool {
        let cell = self.selected().filter(|_| self.is_playing() && !self.is_paused());
        self.grid().zip(cell).is_some_and(|(grid, cell)| has_sum(grid.geometry(), Some(cell)))
    }

    /// While the list is open and the clock runs, a part for each clue at the selected cell. Until the
    /// worker has caught up, they are the last that it gave.
    pub fn combinations(&self) -> Option<&[Combinations]> {
        let open = self.combinations.as_ref().filter(|_| !self.is_paused() && !self.is_covered)?;
        Some(&open.lists)
    }

    /// Whether the worker has yet to catch up.
    pub fn awaits_combinations(&self) -> bool {
        self.combinations.as_ref().is_some_and(|open| open.answered != self.question())
    }

    pub(super) fn toggle_combinations(&mut self) {
        if self.combinations.take().is_none() && self.offers_combinations() && !self.is_dealing() {
            self.assist();
            self.combinations = self.game().map(|game| OpenCombinations {
                attempt: game.attempt(),
                asked: None,
                answered: None,
                lists: Vec::new(),
            });
        }
    }

    #[inline(never)]
    fn question(&self) -> Option<Question> {
        let cell = self.selected().filter(|_| self.offers_combinations())?;
        Some((self.grid()?.clone(), cell, self.voice()))
    }

    /// Called after each event. It waits for any other request, which a new one would cancel.
    pub(super) fn follow_combinations(&mut self) {
        let Some(mut open) = self.combinations.take() else { return };
        if !self.is_playing() || self.game().map(Game::attempt).as_ref() != Some(&open.attempt) {
            return;
        }
        match self.question() {
            None => (open.answered, open.lists) = (None, Vec::new()),
            Some(question)
                if self.awaited.is_none() && open.answered.as_ref() != Some(&question) =>
            {
                let task = Task::Combinations(grid_text(&question.0), question.1.index());
                self.ask(Awaited::Combinations, task);
                open.asked = Some(question);
            }
            Some(_) => {}
        }
        self.combinations = Some(open);
    }

    #[inline(never)]
    pub(super) fn take_combinations(&mut self, lists: Vec<Combinations>) {
        if let Some(open) = &mut self.combinations
            && let Some(question) = open.asked.take()
        {
            (open.answered, open.lists) = (Some(question), lists);
        }
    }
}
