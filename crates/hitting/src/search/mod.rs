//! The searches that work on any game. None of them consults a solution, and each is bounded by
//! counts rather than time, so a puzzle gets the same answer on every machine.

mod cases;
mod explanation;
mod patterns;
mod table;
mod trace;
mod trials;

use crate::{Conclusion, Deduction, Game, MarkSet};
use explanation::Explanation;
use table::{Guess, Table};

/// Looks for arguments for some claims about one puzzle. [`Game::search`] makes it.
#[derive(Debug)]
pub struct Search<'a> {
    game: &'a Game,
    puzzle: &'a MarkSet,
    table: Table,
    /// The opposites of the claims.
    guesses: Vec<Guess>,
}

impl Game {
    /// Prepares to argue for any of `claims`; those that are false or about no live mark just get
    /// no argument. Nothing is found in a puzzle with more than 16,384 undecided marks.
    ///
    /// ```
    /// use hanbeon_hitting::{Conclusion, Game, Mark, Rule};
    ///
    /// let [a, b, c] = [0, 1, 2].map(Mark::new);
    /// let mut game = Game::new(3);
    /// game.add_unit(Rule::ExactlyOne, [a, b])?;
    /// game.add_unit(Rule::ExactlyOne, [b, c])?;
    /// game.add_unit(Rule::AtMostOne, [a, c])?;
    /// let (puzzle, claim) = (game.all_marks(), Conclusion::Place(b));
    /// let search = game.search(&puzzle, [claim]);
    /// let chain = search.shortest_chain().expect("without b, a and c clash");
    /// chain.proof().check(&game, &puzzle, claim)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn search<'a>(
        &'a self,
        puzzle: &'a MarkSet,
        claims: impl IntoIterator<Item = Conclusion>,
    ) -> Search<'a> {
        let is_live = |claim: &Conclusion| self.is_live(claim.mark(), puzzle);
        let claims: Vec<Conclusion> = claims.into_iter().filter(is_live).collect();
        let table = Table::new(self, puzzle, &claims);
        let guesses = claims.iter().filter_map(|&claim| table.opposite(claim)).collect();
        Search { game: self, puzzle, table, guesses }
    }

    /// Narrows `puzzle` by one deduction after another, each the simplest found: set logic, else a
    /// chain, else a net. It ends when the puzzle is solved, a truth is empty, or nothing is found.
    /// The last mark of a truth is placed without a search, so in a game of any size.
    ///
    /// ```
    /// use hanbeon_hitting::{Game, Mark, Rule};
    ///
    /// let [a, b, c] = [0, 1, 2].map(Mark::new);
    /// let mut game = Game::new(3);
    /// game.add_unit(Rule::ExactlyOne, [a, b])?;
    /// game.add_unit(Rule::ExactlyOne, [a, b, c])?;
    /// game.add_unit(Rule::ExactlyOne, [b, c])?;
    /// let mut puzzle = game.all_marks();
    /// for deduction in game.explain(&puzzle) {
    ///     for &conclusion in deduction.conclusions() {
    ///         deduction.proof().check(&game, &puzzle, conclusion)?;
    ///     }
    ///     deduction.conclusions().iter().for_each(|&each| game.apply(&mut puzzle, each));
    /// }
    /// assert!(puzzle.iter().eq([b]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn explain(&self, puzzle: &MarkSet) -> impl Iterator<Item = Deduction> + use<'_> {
        Explanation::new(self, puzzle)
    }
}
