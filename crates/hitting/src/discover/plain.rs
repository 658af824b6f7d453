//! A position of a game that has no rules but its units.

use std::sync::Arc;

use super::walk::Walker;
use crate::game::Game;
use crate::marks::{Conclusion, Mark, MarkSet};

/// A game, its live marks, and which of them are placed.
#[derive(Clone, Debug)]
pub struct Plain {
    game: Arc<Game>,
    live: MarkSet,
    placed: MarkSet,
}

impl Plain {
    /// The position in which no live mark is placed yet.
    pub fn new(game: Arc<Game>, live: MarkSet) -> Self {
        Self { game, live, placed: MarkSet::default() }
    }
}

impl Walker for Plain {
    fn game(&self) -> &Game {
        &self.game
    }

    fn live(&self) -> MarkSet {
        self.live.clone()
    }

    fn is_open(&self, mark: Mark) -> bool {
        !self.placed.contains(mark)
    }

    fn conclude(&mut self, conclusion: Conclusion) {
        self.game.apply(&mut self.live, conclusion);
        if let Conclusion::Place(mark) = conclusion {
            self.placed.insert(mark);
        }
    }
}
