//! The saved games, as the workbench takes them up. It writes to a game's log as another tab would.

use hanbeon_formats::Link;
use hanbeon_sudoku::{Grid, Mark, Position, Unit};

use crate::play::{Action, AttemptId, Game, Save};
use crate::store::{Settings, Storage, Store, attempts, recent, settings};

/// The games in a storage.
pub struct SavedGames(Store);

/// A game that the workbench has taken up.
#[derive(Clone, Debug)]
pub struct TakenUp {
    /// Which game it is.
    pub attempt: AttemptId,
    /// What its right moves lead to. For a finished game, the start.
    pub position: Position,
    /// Wrong entries or notes were left out.
    pub has_mistakes: bool,
    /// It takes no more moves.
    pub is_finished: bool,
}

/// Why a game was left as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotApplied {
    /// It has been finished or deleted since.
    Over,
    /// A conclusion is false, so the proof's position holds a mistake.
    False,
    /// The storage is full or blocked.
    NotSaved,
}

impl SavedGames {
    /// The games in this storage.
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self(Store::new(storage))
    }

    /// The game's settings.
    pub fn settings(&mut self) -> Settings {
        settings::load(&mut self.0).unwrap_or_default()
    }

    /// This attempt at a puzzle, or without a number the one played last. With `givens`, it has to
    /// have those, and the last game of all may stand in. From now on it counts as helped.
    pub fn take_up(
        &mut self,
        link: Link,
        number: Option<u32>,
        givens: Option<&Grid>,
    ) -> Option<TakenUp> {
        let mut save = match number {
            Some(number) => attempts::load(&mut self.0, &AttemptId { link, number }),
            None => attempts::current(&mut self.0, &link),
        };
        if let Some(givens) = givens {
            let has_them = |save: &Save| save.puzzle.givens() == givens;
            save = save.filter(has_them).or_else(|| recent::last(&mut self.0).filter(has_them));
        }
        let game = self.play(Game::new(save?), [Action::Assist]);
        let (position, mistakes) = match game.is_finished() {
            true => (game.puzzle().start(), Vec::new()),
            false => sift(&game),
        };
        let (attempt, is_finished) = (game.attempt(), game.is_finished());
        Some(TakenUp { attempt, position, has_mistakes: !mistakes.is_empty(), is_finished })
    }

    /// Strikes the eliminations from the notes, and enters the placements.
    pub fn apply(
        &mut self,
        attempt: &AttemptId,
        placements: &[Mark],
        eliminations: &[Mark],
    ) -> Result<(), NotApplied> {
        let game = attempts::load(&mut self.0, attempt).map(Game::new);
        let game = game.filter(|game| !game.is_finished()).ok_or(NotApplied::Over)?;
        let is_right = |&mark: &Mark| game.puzzle().is_right(mark);
        if !placements.iter().all(is_right) || eliminations.iter().any(is_right) {
            return Err(NotApplied::False);
        }
        // A cell without notes has all its candidates, so it can lose one only by listing the others.
        let (position, _) = sift(&game);
        let cells =
            eliminations.iter().map(|mark| mark.cell).filter(|&cell| game.notes(cell).is_empty());
        let mut written = Vec::from_iter(cells.flat_map(|cell| position.live_in(Unit::Cell(cell))));
        written.retain(|&mark| position.is_candidate(mark));
        let notes = Action::Amend(written, eliminations.to_vec());
        let entries = placements.iter().map(|&mark| Action::Place(mark, Vec::new()));
        self.play(game, [Action::Pause(false), notes].into_iter().chain(entries));
        self.0.is_all_stored().then_some(()).ok_or(NotApplied::NotSaved)
    }

    fn play(&mut self, mut game: Game, actions: impl IntoIterator<Item = Action>) -> Game {
        let known = game.save().log.len();
        actions.into_iter().for_each(|action| game.play(action));
        if game.save().log.len() > known {
            self.0.save(&game.attempt().name(), game.save().clone());
        }
        game
    }
}

/// The position of a game's right moves, and its mistakes. Notes count if they stand for candidates.
fn sift(game: &Game) -> (Position, Vec<Mark>) {
    let mut progress = game.board().progress(game.puzzle().givens());
    if !game.has_candidates() {
        progress.removed.clear();
    }
    game.puzzle().sift(&progress)
}
