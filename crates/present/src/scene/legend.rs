//! The letters that tell clues apart where their shapes do not. The board and the rules both show
//! them, so that nothing depends on colour alone.

use hanbeon_sudoku::rules::{Drawing, Ends, Stroke};
use hanbeon_sudoku::{Clue, ClueKind, Layout};

/// Without the letters that could pass for a digit, an X or a V.
const ALPHABET: &[u8] = b"abcdefghkmnpqrstuwyz";

#[inline(never)]
pub(crate) fn drawing(clue: &Clue) -> Drawing {
    (clue.kind.definition().drawing)(clue)
}

/// The letter of each clue, or nothing. Lines with the same rule share theirs.
#[inline(never)]
pub(crate) fn letters(Layout { clues, .. }: &Layout) -> Vec<String> {
    // The first clue with each rule, and for each clue the place of its rule there.
    let (mut firsts, mut rules) = (Vec::<&Clue>::new(), Vec::new());
    for clue in clues {
        let is_alone = matches!(drawing(clue), Drawing::Twins | Drawing::Equation);
        let known = firsts.iter().position(|first| !is_alone && have_one_rule(first, clue));
        rules.push(known.unwrap_or(firsts.len()));
        firsts.extend(known.is_none().then_some(clue));
    }
    let needs_letter = |first: &Clue| match silhouette(first) {
        None => matches!(drawing(first), Drawing::Twins | Drawing::Equation),
        shape => firsts.iter().filter(|other| silhouette(other) == shape).nth(1).is_some(),
    };
    // Kind by kind, which is the order in which the rules are stated.
    let (mut letters, mut used) = (vec![String::new(); firsts.len()], 0);
    for &kind in ClueKind::ALL {
        for (first, own) in firsts.iter().zip(&mut letters) {
            if first.kind == kind && needs_letter(first) {
                (*own, used) = (letter(used), used + 1);
            }
        }
    }
    rules.into_iter().map(|rule| letters[rule].clone()).collect()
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
