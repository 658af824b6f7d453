//! The letters that tell clues apart where their shapes do not. The board and the rules both show
//! them, so that nothing depends on colour alone.

use hanbeon_sudoku::rules::{Drawing, Ends, Stroke};
use hanbeon_sudoku::{Clue, Layout};

/// Without the letters that could pass for a digit, an X or a V.
const ALPHABET: &[u8] = b"abcdefghkmnpqrstuwyz";

pub(crate) fn drawing(clue: &Clue) -> Drawing {
    (clue.kind.definition().drawing)(clue)
}

/// The letter of each clue, or nothing. Lines with the same rule share theirs.
pub(crate) fn letters(Layout { clues, .. }: &Layout) -> Vec<String> {
    let (mut letters, mut used) = (Vec::<String>::new(), 0);
    for (index, clue) in clues.iter().enumerate() {
        let shape = silhouette(clue);
        let is_mistakable = |other| silhouette(other) == shape && !have_one_rule(clue, other);
        let needs_letter = match shape {
            Some(_) => clues.iter().any(is_mistakable),
            None => matches!(drawing(clue), Drawing::Twins | Drawing::Equation),
        };
        let is_alike = |other| shape.is_some() && have_one_rule(clue, other);
        letters.push(match clues[..index].iter().position(is_alike) {
            _ if !needs_letter => String::new(),
            Some(earlier) => letters[earlier].clone(),
            None => {
                used += 1;
                letter(used - 1)
            }
        });
    }
    letters
}

/// What is left of a line without its colour. Widths are too close to count.
fn silhouette(clue: &Clue) -> Option<(Stroke, Ends)> {
    match drawing(clue) {
        // An arrow's value shows in its pill.
        Drawing::Line(_, _, Ends::Arrow) => None,
        Drawing::Line(_, Stroke::Medium, ends) => Some((Stroke::Wide, ends)),
        Drawing::Line(_, stroke, ends) => Some((stroke, ends)),
        _ => None,
    }
}

fn have_one_rule(a: &Clue, b: &Clue) -> bool {
    (a.kind, a.value, &a.label, &a.pairs) == (b.kind, b.value, &b.label, &b.pairs)
        && (&a.accepting, &a.transitions) == (&b.accepting, &b.transitions)
}

/// `a` to `z`, then `aa` and on.
fn letter(number: usize) -> String {
    let mut text = (number / ALPHABET.len()).checked_sub(1).map(letter).unwrap_or_default();
    text.push(ALPHABET[number % ALPHABET.len()].into());
    text
}
