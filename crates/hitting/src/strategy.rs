//! The laws that a way of narrowing puzzles can promise, tested against the solutions.

use crate::game::Game;
use crate::marks::{Mark, MarkSet};

/// What a way of narrowing puzzles, Φ, promises besides Φ(P) ⊆ P.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Law {
    /// Every solution stays: Sol(Φ(P)) = Sol(P).
    Strategy,
    /// Some solution stays, if there was one.
    Weak,
    /// The solution of a well-made puzzle stays. Nothing is promised for other puzzles.
    Uniqueness,
}

/// How a narrowing broke its [`Law`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Violation {
    /// The result is no subset of the puzzle.
    #[error("mark {} was added", .0.index())]
    Added(Mark),
    /// This solution had to stay and did not.
    #[error("the solution {0:?} was lost")]
    Lost(MarkSet),
}

impl Law {
    /// Tests one narrowing, from `before` to `after`, by going through the solutions.
    ///
    /// ```
    /// use hanbeon_hitting::{Game, Law, Mark, Rule};
    ///
    /// let mut game = Game::new(2);
    /// game.add_unit(Rule::ExactlyOne, [0, 1].map(Mark::new))?;
    /// let before = game.all_marks();
    /// let guess = [Mark::new(0)].into_iter().collect();
    /// assert!(Law::Weak.check(&game, &before, &guess).is_ok());
    /// assert!(Law::Strategy.check(&game, &before, &guess).is_err());
    /// # Ok::<(), hanbeon_hitting::UnknownMark>(())
    /// ```
    pub fn check(self, game: &Game, before: &MarkSet, after: &MarkSet) -> Result<(), Violation> {
        if let Some(mark) = after.iter().find(|&mark| !before.contains(mark)) {
            return Err(Violation::Added(mark));
        }
        let excused = match self {
            Self::Strategy => false,
            Self::Weak => game.solutions(after).next().is_some(),
            Self::Uniqueness => !game.is_well_made(before),
        };
        if excused {
            return Ok(());
        }
        let is_lost = |solution: &MarkSet| solution.iter().any(|mark| !after.contains(mark));
        game.solutions(before).find(is_lost).map_or(Ok(()), |lost| Err(Violation::Lost(lost)))
    }
}
