//! The whole solution of any puzzle, by every technique there is.

use hanbeon_hitting::Conclusion;

use crate::{Position, Step};

impl Position {
    /// The easiest step again and again, until the grid is full: the four levels, else a named
    /// extreme technique, else set logic, a forcing chain or a forcing net.
    ///
    /// No step looks at the solution or relies on there being just one. So with several solutions
    /// the steps end early, as they may on a 16x16 grid or a killer beyond the bounds of a net.
    ///
    /// ```
    /// use hanbeon_sudoku::Puzzle;
    ///
    /// let inkala =
    ///     "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    /// let mut position = Puzzle::new(inkala.parse()?)?.start();
    /// for step in position.explain() {
    ///     step.check(&position)?;
    ///     position.apply(&step);
    /// }
    /// assert!(position.is_solved());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn explain(&self) -> impl Iterator<Item = Step> + use<> {
        self.explanation(false)
    }

    /// [`Self::explain`] with the uniqueness techniques too. Their steps are sound only if the
    /// givens alone have one solution, which is for the caller to know.
    pub fn explain_assuming_unique(&self) -> impl Iterator<Item = Step> + use<> {
        self.explanation(true)
    }

    fn explanation(&self, assume_unique: bool) -> impl Iterator<Item = Step> + use<> {
        self.follow(move |position| {
            position.step_with_a_name(assume_unique).or_else(|| position.general_step())
        })
    }

    pub(crate) fn step_with_a_name(&self, assume_unique: bool) -> Option<Step> {
        self.next_step().or_else(|| self.named_step(assume_unique))
    }

    pub(crate) fn general_step(&self) -> Option<Step> {
        self.argue(
            &[Conclusion::Eliminate],
            |_| true,
            |search| {
                let pattern = search.patterns().next();
                pattern.or_else(|| search.shortest_chain()).or_else(|| search.shortest_net())
            },
        )
    }
}
