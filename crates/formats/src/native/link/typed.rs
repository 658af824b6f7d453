//! Names, numbers and punctuation as people type them in a link and around it.

/// The most punctuation marks that are cut off the end of a link.
pub(crate) const MOST_PUNCTUATION: usize = 4;

/// Whether a sentence may have this right after a link.
pub(crate) fn is_punctuation(symbol: char) -> bool {
    ".,;:!?)]}>\"'`* …。、’”）」』".contains(symbol)
}

/// Whether the name is the id, but for case, spaces and punctuation: `Very_Hard`.
pub(crate) fn is_spelling(name: &str, id: &str) -> bool {
    let mut wanted = id.bytes().filter(u8::is_ascii_alphanumeric);
    let mut letters = name.bytes().filter(u8::is_ascii_alphanumeric);
    letters.all(|letter| wanted.next() == Some(letter.to_ascii_lowercase()))
        && wanted.next().is_none()
}

/// `4711`, `No. 4711`, `#4711`, `4711번` or `4,711`, also in full-width characters.
pub(super) fn puzzle_number(text: &str) -> Option<u32> {
    // After a thousands comma, `due` counts down the three digits that must follow.
    let (mut number, mut due, mut has_ended) = (None::<u32>, None::<u32>, false);
    for symbol in text.chars() {
        let symbol = match symbol {
            '！'..='～' => char::from((u32::from(symbol) - 0xfee0) as u8),
            '\u{a0}' | '\u{3000}' => ' ',
            _ => symbol,
        };
        match (symbol.to_digit(10), number) {
            (Some(digit), _) if !has_ended => {
                number = Some(number.unwrap_or(0).checked_mul(10)?.checked_add(digit)?);
                due = due.map(|due| due.wrapping_sub(1));
            }
            (None, None) if "NnOo.#№제+ ".contains(symbol) => {}
            (None, Some(..1000)) if symbol == ',' && due.is_none() => due = Some(3),
            (None, Some(_)) if symbol == '번' || is_punctuation(symbol) => has_ended = true,
            _ => return None,
        }
    }
    number.filter(|_| matches!(due, None | Some(0 | 3)))
}
