//! Advice in letters or colours. Sentences and drawings take their symbols from the puzzle's
//! geometry, so the tutor is handed the puzzle in those.

use hanbeon_sudoku::Puzzle;

use super::advice::Advice;
use crate::play::{Game, Save};
use crate::store::Alphabet;

/// What `advise` says of the game, when that is written in this alphabet.
pub(crate) fn in_alphabet(
    save: Save,
    alphabet: Alphabet,
    advise: impl FnOnce(&Game) -> Option<Advice>,
) -> Option<Advice> {
    // The Korean nouns end in a vowel, as 숫자 does, so the particles after them stay right.
    let nouns = match alphabet {
        Alphabet::Digits => return advise(&Game::new(save)),
        Alphabet::Letters => ["letter", "Letter", "글자"],
        Alphabet::Colours => ["shape", "Shape", "기호"],
    };
    let symbols = alphabet.write(save.puzzle.givens().geometry()).symbols();
    let [givens, solution] =
        [save.puzzle.givens(), save.puzzle.solution()].map(|grid| grid.written_in(symbols));
    let mut advice =
        advise(&Game::new(Save { puzzle: Puzzle::from_solved(givens, solution)?, ..save }))?;
    for page in &mut advice.pages {
        for text in [&mut page.text, &mut page.brief, &mut page.aside] {
            for (usual, noun) in ["digit", "Digit", "숫자"].into_iter().zip(nouns) {
                *text = text.replace(usual, noun);
            }
        }
    }
    Some(advice)
}
