//! Splits text into tokens, one for each cell.

use crate::model::error::excerpt;
use crate::text::normalize::is_letter;

/// What stands in the place of one cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    /// Nothing between two separators.
    Empty,
    Blank(char),
    /// A blank only in a puzzle without any other: beside dots, `?` is a digit that was illegible.
    Unusual(&'static str),
    Digit(u8),
    /// A digit of a grid larger than 9x9.
    Letter(char),
    /// `<5>`, which sets a given apart from a last candidate.
    Given(u8),
    /// `+5` or `u5`.
    Entry(u8),
    /// Bit 0 allows the digit 1.
    Candidates(u16),
    Bad(Box<str>),
}

impl Token {
    fn bad(text: &str) -> Self {
        Self::Bad(excerpt(text).into())
    }

    fn of_symbol(symbol: char, size: usize) -> Self {
        match symbol {
            '.' | '0' | '_' | '-' | '*' | 'x' | 'X' => Self::Blank(symbol.to_ascii_lowercase()),
            '1'..='9' => Self::Digit(symbol as u8 - b'0'),
            'A'..='P' | 'a'..='p' if size > 9 => Self::Letter(symbol.to_ascii_uppercase()),
            '?' => Self::Unusual("?"),
            _ => Self::Bad(symbol.to_string().into()),
        }
    }

    /// Reads a word or a spreadsheet's field as one cell.
    pub(crate) fn of_field(field: &str, size: usize) -> Self {
        let field = field.trim_matches([' ', '\t', '"', '\'', '`']);
        // Markdown's emphasis and escapes, and the stars that point out a pattern.
        let core = match field.trim_matches(['*', '_', '\\']) {
            "" => &field[field.len().saturating_sub(1)..],
            core => core,
        };
        let digit = |byte: u8| byte - b'0';
        match *core.as_bytes() {
            [] => Self::Empty,
            [only] => Self::of_symbol(only.into(), size),
            [b'<', given @ b'1'..=b'9', b'>'] => Self::Given(digit(given)),
            [b'+' | b'u', entry @ b'1'..=b'9'] => Self::Entry(digit(entry)),
            [b'(', b')'] => Self::Candidates(0),
            [b'.', b'.'] | [b'-', b'-'] if size > 9 => Self::Blank('.'),
            _ if is_no_value(core) => Self::Blank('.'),
            [b'-', ..] if whole_number(&core[1..]) == Some(1) => Self::Unusual("-1"),
            _ => match (whole_number(core), candidates(core)) {
                (Some(0), _) => Self::Blank('0'),
                (Some(value), _) if usize::from(value) <= size => Self::Digit(value),
                (_, Some(set)) if size <= 9 => Self::Candidates(set),
                _ => Self::bad(field),
            },
        }
    }

    pub(crate) fn is_blank(&self) -> bool {
        matches!(self, Self::Empty | Self::Blank(_) | Self::Unusual(_))
    }

    pub(crate) fn is_bad(&self) -> bool {
        matches!(self, Self::Bad(_))
    }

    pub(crate) fn is_filled(&self) -> bool {
        !self.is_blank() && !self.is_bad()
    }

    /// Whether only a grid larger than 9x9 has this digit.
    pub(crate) fn is_above_nine(&self) -> bool {
        matches!(self, Self::Letter(_) | Self::Digit(10..))
    }

    pub(super) fn word(&self) -> String {
        match self {
            Self::Blank(symbol) | Self::Letter(symbol) => symbol.to_string(),
            Self::Digit(value) | Self::Given(value) => value.to_string(),
            Self::Entry(value) => format!("+{value}"),
            Self::Candidates(set) => (1..=9)
                .filter(|d| set >> (d - 1) & 1 == 1)
                .map(|d: u8| char::from(b'0' + d))
                .collect(),
            Self::Bad(text) => text.to_string(),
            Self::Unusual(text) => (*text).to_owned(),
            Self::Empty => ".".to_owned(),
        }
    }
}

/// What programming languages and data frames write for a missing number.
pub(crate) fn is_no_value(word: &str) -> bool {
    const WORDS: [&str; 13] = [
        "null",
        "none",
        "nil",
        "nan",
        "na",
        "n/a",
        "<na>",
        "np.nan",
        "pd.na",
        "undefined",
        "missing",
        "nothing",
        "&nbsp;",
    ];
    WORDS.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// `7`, and `7.0` or `7.00e+00` as programs print it.
fn whole_number(text: &str) -> Option<u8> {
    let (number, exponent) = text.split_once(['e', 'E']).unwrap_or((text, ""));
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let is_zero = |digits: &str| digits.bytes().all(|byte| byte == b'0');
    let is_whole = is_zero(fraction) && is_zero(exponent.trim_start_matches('+'));
    whole.parse().ok().filter(|_| is_whole && whole.len() <= 2 && !whole.starts_with('+'))
}

/// Different digits, perhaps in brackets.
fn candidates(text: &str) -> Option<u16> {
    let digits = text.trim_matches(['(', ')', '{', '}', '#']);
    let add = |set: u16, byte: u8| {
        let bit = matches!(byte, b'1'..=b'9').then(|| 1 << (byte - b'1'))?;
        (set & bit == 0).then_some(set | bit)
    };
    digits.bytes().try_fold(0, add).filter(|&set| set != 0)
}

/// Whether the character may stand between cells.
fn is_spacing(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | '|' | '!' | ':' | ',' | ';' | '[' | ']' | '"' | '\'' | '`' | '/')
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_spacing).filter(|word| !word.is_empty())
}

/// Reads each character as a cell.
pub(crate) fn tokenize(text: &str, size: usize) -> Vec<Token> {
    let mut symbols = text.chars().filter(|&symbol| !is_spacing(symbol)).peekable();
    let mut cells = Vec::with_capacity(text.len().min(256));
    while let Some(symbol) = symbols.next() {
        cells.push(match symbols.next_if(|next| symbol == '+' && matches!(next, '1'..='9')) {
            Some(digit) => Token::Entry(digit as u8 - b'0'),
            None => Token::of_symbol(symbol, size),
        });
    }
    cells
}

/// Whether the text is mostly not letters, and so more likely a damaged puzzle than a title.
pub(crate) fn looks_like_cells(text: &str, size: usize) -> bool {
    let (mut cells, mut letters, mut others) = (0, 0, 0);
    for symbol in text.chars().filter(|&symbol| !is_spacing(symbol)) {
        match symbol {
            '0'..='9' | '.' | '_' | '-' | '*' | 'x' | 'X' | '+' | '?' => cells += 1,
            'A'..='P' if size > 9 => cells += 1,
            _ if is_letter(symbol) => letters += 1,
            _ => others += 1,
        }
    }
    cells > 0 && 2 * letters <= cells + others
}

/// Whether the text is a ruled line, perhaps with a number or a title in it.
pub(crate) fn is_ruled_line(text: &str) -> bool {
    let strokes = text.matches(['-', '=', '_', '*', '~', '+']).count();
    2 * strokes > text.len() - text.matches(is_spacing).count()
        && text.matches(char::is_numeric).count() < 9
}
