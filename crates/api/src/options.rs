//! The choices that the commands take.

use hanbeon_present::Voice;
use hanbeon_sudoku::{Budget, Position, Puzzle, Setup};

use crate::json::Refusal;

/// The command line's flags, and a budget. Start from the default and set what you need; a command
/// ignores what is not meant for it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The language of sentences, and how they name cells.
    pub voice: Voice,
    /// Limits or cancels the searches, as in [`Position::within`].
    pub budget: Option<Budget>,
    /// For `solve`: take the first solution found, without proving it the only one.
    pub first: bool,
    /// For `grade`: add the seconds that a typical player takes.
    pub estimate: bool,
    /// For `grade`: add the rating on Sudoku Explainer's scale.
    pub rating: bool,
    /// For `explain` and `steps`: allow the techniques that rest on there being one solution.
    pub assume_unique: bool,
    /// For `explain`: search for the path with the least reading.
    pub short: bool,
    /// For `explain`: how to write the path.
    pub style: Style,
    /// For `draw`: show the candidates of every empty cell.
    pub candidates: bool,
    /// For `verify`: accept steps that leave cells empty, as those of `hint`, `why` and `prove` do.
    pub partial: bool,
    /// For `verify`: how many lines of its file precede the JSON, so that a message names the right
    /// one.
    pub lines_before: usize,
}

/// How an explanation is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// In sentences.
    #[default]
    Words,
    /// Also in the forums' notation, as a post.
    Eureka,
}

impl Style {
    /// Every style.
    pub const ALL: &[Self] = &[Self::Words, Self::Eureka];

    /// The name in flags.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Words => "words",
            Self::Eureka => "eureka",
        }
    }
}

impl Options {
    /// Runs a search within the budget, if there is one.
    pub(crate) fn search<T>(
        &self,
        position: &Position,
        ask: impl FnOnce(&Position) -> T,
    ) -> Result<T, Refusal> {
        match &self.budget {
            Some(budget) => Ok(position.within(budget, ask)?),
            None => Ok(ask(position)),
        }
    }

    /// [`Puzzle::new`] for the givens alone. The outer error is the budget's.
    pub(crate) fn puzzle(&self, setup: &Setup) -> Result<Result<Puzzle, Refusal>, Refusal> {
        let Some(budget) = &self.budget else {
            return Ok(Puzzle::new(setup.givens.clone()).map_err(Refusal::from));
        };
        let solution = match Position::new(&setup.givens) {
            Ok(start) => start.within(budget, Position::solve)?,
            Err(clash) => Err(clash.into()),
        };
        Ok(solution.map_err(Refusal::from).map(|solution| {
            Puzzle::from_solved(setup.givens.clone(), solution).expect("it was just solved")
        }))
    }

    /// Whether the uniqueness techniques are wanted and sound. The givens alone must have one
    /// solution, as entries and removed candidates may hide the other half of a deadly pattern.
    pub(crate) fn allows_uniqueness(&self, setup: &Setup) -> Result<bool, Refusal> {
        Ok(self.assume_unique && self.puzzle(setup)?.is_ok())
    }
}
