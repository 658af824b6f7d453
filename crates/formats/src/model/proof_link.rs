//! What a link to the workbench holds. `native::link::proof` reads and writes it.

use hanbeon_sudoku::proving::Premises;
use hanbeon_sudoku::{Mark, PuzzleId, Setup};

/// A position, and what is named in it. It prints as the link's query.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProofLink {
    /// The puzzle's own parameters, and then `entered` and `removed`.
    pub setup: Setup,
    /// `truths`, `links`, `named` for the clues, and `sums`.
    pub premises: Premises,
    /// `mark`: the candidate that is asked about.
    pub mark: Option<Mark>,
    /// `numbered`: the puzzle's number, under which a browser keeps its game.
    pub id: Option<PuzzleId>,
}
