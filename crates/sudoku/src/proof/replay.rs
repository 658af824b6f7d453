//! Following someone else's steps, with the proof checks alone.

use super::check::Proof;
use super::rejection::Rejection;
use crate::model::{Mark, Position, with_board};

/// The conclusion at which a step was turned down, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadStep {
    /// The step places nothing and eliminates nothing.
    #[error("the step concludes nothing")]
    Empty,
    /// The mark's cell is filled, or the mark has been ruled out already.
    #[error("a conclusion is about no candidate")]
    NoCandidate(Mark),
    /// The proof does not show that the mark is true.
    #[error("a placement is not proved: {1}")]
    Placement(Mark, Rejection),
    /// The proof does not show that the mark is false.
    #[error("an elimination is not proved: {1}")]
    Elimination(Mark, Rejection),
}

impl Position {
    /// Draws the conclusions if the proof holds for each, and otherwise changes nothing. It trusts
    /// only [`Proof::check`].
    ///
    /// ```
    /// use hanbeon_sudoku::{Level, PuzzleId};
    ///
    /// let mut position = PuzzleId::new(Level::Easy, 1)?.generate().start();
    /// let step = position.next_step().expect("a numbered puzzle needs no guess");
    /// let proof = step.proof(position.geometry());
    /// assert!(position.replay(&proof, &[], step.placements()).is_err());
    /// position.replay(&proof, step.placements(), &[])?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn replay(
        &mut self,
        proof: &Proof,
        placements: &[Mark],
        eliminations: &[Mark],
    ) -> Result<(), BadStep> {
        if placements.is_empty() && eliminations.is_empty() {
            return Err(BadStep::Empty);
        }
        // Working out the ways of clues costs more than a conclusion does, so it is done once for all.
        let all_hold =
            matches!(proof, Proof::Clues(_)) && proof.check(self, placements, eliminations).is_ok();
        let check = |placed: &[Mark], removed: &[Mark]| {
            if all_hold { Ok(()) } else { proof.check(self, placed, removed) }
        };
        let mut next = self.clone();
        for &mark in eliminations {
            next.require_candidate(mark)?;
            check(&[], &[mark]).map_err(|cause| BadStep::Elimination(mark, cause))?;
            next.rule_out(mark);
        }
        for &mark in placements {
            next.require_candidate(mark)?;
            check(&[mark], &[]).map_err(|cause| BadStep::Placement(mark, cause))?;
            with_board!(&mut next.board, board => board.place(mark));
        }
        *self = next;
        Ok(())
    }

    fn require_candidate(&self, mark: Mark) -> Result<(), BadStep> {
        if self.is_candidate(mark) { Ok(()) } else { Err(BadStep::NoCandidate(mark)) }
    }
}
