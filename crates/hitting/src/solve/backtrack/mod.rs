//! The general solver: backtracking on the truth with the fewest marks. It starts in `sparse`, with
//! counts and a trail, and goes over to the bit masks of `dense` once 128 units are left.

mod dense;
mod sparse;

use crate::bits::Lists;
use crate::game::Game;
use crate::marks::{Mark, MarkSet};
use dense::Dense;
use sparse::Sparse;

impl Game {
    /// Sol(P): the solved subsets of `puzzle`, found one at a time.
    ///
    /// ```
    /// use hanbeon_hitting::{Game, Mark, Rule};
    ///
    /// let mut game = Game::new(3);
    /// game.add_unit(Rule::ExactlyOne, (0..3).map(Mark::new))?;
    /// assert_eq!(game.solutions(&game.all_marks()).count(), 3);
    /// # Ok::<(), hanbeon_hitting::UnknownMark>(())
    /// ```
    pub fn solutions(&self, puzzle: &MarkSet) -> Solutions {
        let mut is_truth: Vec<bool> = self.units().map(|unit| self.is_truth(unit)).collect();
        let (mut marks, mut units_of) = (Vec::new(), Lists::new());
        for mark in puzzle.iter().filter(|&mark| self.is_live(mark, puzzle)) {
            let units = self.units_with(mark).iter().map(|unit| unit.index());
            marks.push(Some(mark));
            if units.clone().any(|unit| is_truth[unit]) {
                units_of.push(units);
            } else {
                // The search branches only on truths. A mark in none gets a new truth, together
                // with a slack mark that means "left out".
                units_of.push(units.chain([is_truth.len()]));
                units_of.push([is_truth.len()]);
                marks.push(None);
                is_truth.push(true);
            }
        }
        Solutions { marks, sparse: Sparse::new(units_of, is_truth), dense: Dense::default() }
    }

    /// Whether `puzzle` has exactly one solution.
    pub fn is_well_made(&self, puzzle: &MarkSet) -> bool {
        self.solutions(puzzle).take(2).count() == 1
    }
}

/// The iterator of [`Game::solutions`]. Its `count` and `nth` build no set that they pass over.
#[derive(Clone, Debug)]
pub struct Solutions {
    /// What the solver's marks stand for.
    marks: Vec<Option<Mark>>,
    sparse: Sparse,
    dense: Dense,
}

impl Solutions {
    fn advance(&mut self) -> bool {
        while !self.dense.advance() {
            if !self.sparse.advance(&mut self.dense) {
                return false;
            }
        }
        true
    }
}

impl Iterator for Solutions {
    type Item = MarkSet;

    fn next(&mut self) -> Option<MarkSet> {
        self.advance().then(|| {
            let chosen = self.sparse.chosen().chain(self.dense.chosen());
            chosen.filter_map(|mark| self.marks[mark]).collect()
        })
    }

    fn nth(&mut self, skipped: usize) -> Option<MarkSet> {
        (0..skipped).all(|_| self.advance()).then(|| self.next())?
    }

    fn count(mut self) -> usize {
        std::iter::from_fn(|| self.advance().then_some(())).count()
    }
}
