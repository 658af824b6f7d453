//! One line of a grid.

use crate::cells::{self, Token};
use crate::text::fields::{self, DELIMITERS};

/// How sure it is that a line belongs to the grid around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Certainty {
    Sure,
    /// An empty row, or else a margin or a rule.
    Empty,
    /// A row, or else column numbers or a date.
    Doubtful,
    /// A damaged row, or else a title.
    Damaged,
}

#[derive(Clone, Debug)]
pub(super) struct Row {
    pub(super) line: u64,
    pub(super) text: String,
    /// With any labels and margins.
    pub(super) cells: Vec<Token>,
    pub(super) certainty: Certainty,
}

impl Row {
    /// `None` for an empty line, a rule or words.
    pub(super) fn read(line: u64, text: &str, size: usize) -> Option<Self> {
        let body = fields::unbracketed(without_markup(text));
        if body.is_empty() {
            return None;
        }
        let (cells, fits) = match fitting_cells(body, size) {
            Some(cells) => (cells, true),
            None => (damaged_cells(body, size)?, false),
        };
        let certainty = match &cells[..] {
            _ if !fits => Certainty::Damaged,
            [first, others @ ..] if cells.iter().all(Token::is_blank) => match first {
                // The corners of a frame differ from its sides.
                Token::Blank(_) | Token::Unusual(_)
                    if others.iter().any(|cell| cell != first && *cell != Token::Empty) =>
                {
                    return None;
                }
                Token::Blank('.' | '0' | 'x') | Token::Unusual(_) => Certainty::Sure,
                _ => Certainty::Empty,
            },
            _ if cells.iter().all(|cell| cell.is_bad() || *cell == Token::Empty) => {
                Certainty::Empty
            }
            _ if is_spaced_out(body)
                || counts_up(&cells)
                || is_number_or_date(body.trim(), &cells) =>
            {
                Certainty::Doubtful
            }
            _ => Certainty::Sure,
        };
        Some(Self { line, text: text.to_owned(), cells, certainty })
    }

    /// Whether this could be a sheet's title that is just the puzzle's number.
    pub(super) fn is_lone_number(&self) -> bool {
        self.cells.iter().skip(1).all(|cell| *cell == Token::Empty)
    }

    /// Whether this is more likely a number, a date or an ornament than what is left of a puzzle.
    pub(super) fn is_title(&self) -> bool {
        let text = self.text.trim_matches([' ', '\t', ',', ';', '"']);
        let spaced = text.trim_end_matches(['.']).replace(". ", " ");
        let parts: Vec<_> = spaced.split(['-', '.', '/', ':', ' ', 'T']).collect();
        let is_number =
            |part: &&str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
        let is_count =
            text.len() <= 14 && (!text.starts_with("00") || text.len() < 6) && is_number(&text);
        let is_date = (2..=7).contains(&parts.len())
            && !text.ends_with("..")
            && parts.iter().all(is_number)
            && parts.iter().all(|part| part.len() <= 4);
        self.cells.len() < 5
            || is_count
            || is_date
            || counts_up(&self.cells)
            || !self.cells.iter().any(Token::is_filled)
            || self.cells.iter().any(Token::is_bad)
            || text.contains([',', ';', '\t'])
                && self.cells.iter().filter(|cell| cell.is_filled()).count() < 3
            || text.starts_with(['-', '*']) && text.contains(' ')
    }
}

/// Without a comment, a forum's tags or a mail's quotation mark.
pub(crate) fn without_markup(text: &str) -> &str {
    let text =
        text.trim_start_matches("> ").trim_start_matches("[code]").trim_end_matches("[/code]");
    let starts =
        [" # ", "\t# ", " //", "\t//", " <-"].into_iter().filter_map(|mark| text.find(mark));
    &text[..starts.min().unwrap_or(text.len())]
}

fn of_fields<'a>(fields: impl IntoIterator<Item = &'a str>, size: usize) -> Vec<Token> {
    fields.into_iter().map(|field| Token::of_field(field, size)).collect()
}

/// The line's cells, if it has a delimiter for each.
fn delimited(text: &str, size: usize) -> impl Iterator<Item = Vec<Token>> {
    let has_enough = move |delimiter: &char| text.matches(*delimiter).count() + 1 >= size;
    DELIMITERS.into_iter().filter(has_enough).map(move |delimiter| {
        let row = fields::split(&text.replace("||", "|"), delimiter).join("\n");
        of_fields(row.split('\n').filter(|&field| field != "|"), size)
    })
}

/// The first way of splitting the line that gives a row, with at most a label at each end.
fn fitting_cells(text: &str, size: usize) -> Option<Vec<Token>> {
    let is_row = |cells: &[Token]| cells.len() == size && cells::fault(cells, size).is_none();
    let holds_row = |cells: &Vec<Token>| {
        let written = cells.iter().filter(|&cell| *cell != Token::Empty).count();
        // A title above a sheet is followed by empty fields too.
        let is_title =
            cells.first().is_some_and(|cell| matches!(cell, Token::Bad(word) if !is_label(word)))
                && cells.iter().all(|cell| cell.is_bad() || *cell == Token::Empty);
        written <= size + 2 && !is_title && cells.windows(size).any(is_row)
    };
    if let Some(cells) = delimited(text, size).find(holds_row) {
        return Some(cells);
    }
    // Counting characters would close the gaps of empty fields.
    if delimited(text, size).any(|cells| cells.len() >= size && cells.contains(&Token::Empty)) {
        return None;
    }
    let words: Vec<_> = cells::words(text).collect();
    let by_word = of_fields(words.iter().copied(), size);
    let by_symbol = cells::tokenize(text, size);
    let is_words = size > 9
        && text.contains(|symbol: char| symbol.is_ascii_lowercase())
        && !by_symbol.iter().any(Token::is_blank);
    if is_row(&by_word) {
        return Some(by_word);
    }
    if let Some(cells) = without_marks(&words, size).filter(|cells| is_row(cells)) {
        return Some(cells);
    }
    if is_row(&by_symbol) && !is_words && (size <= 9 || words.len() <= size / 2) {
        return Some(by_symbol);
    }
    if let [label, rest @ ..] = &words[..] {
        let (label, rest) = match rest {
            [number, rest @ ..] if label.eq_ignore_ascii_case("row") => (number, rest),
            _ => (label, rest),
        };
        let rest = rest
            .strip_suffix(&[*label])
            .filter(|rest| rest.len() > size - 1 || rest.len() < 5)
            .unwrap_or(rest);
        let rows = [of_fields(rest.iter().copied(), size), cells::tokenize(&rest.concat(), size)];
        if let Some(row) = rows.into_iter().find(|row| is_label(label) && is_row(row)) {
            return Some([vec![Token::of_field(label, size)], row].concat());
        }
    }
    with_spaces_for_blanks(text).filter(|row| is_row(row))
}

/// A row of candidates without the marks that forums point out a pattern with: `146#@`, `a27`, `5-9`.
fn without_marks(words: &[&str], size: usize) -> Option<Vec<Token>> {
    let cell = |word: &&str| {
        let digits: String = word.matches(|symbol: char| symbol.is_ascii_digit()).collect();
        let marks = word.len() - digits.len();
        // A lone digit with a letter is a label, and with a minus a negative number.
        let is_marked = marks <= 4
            && word.is_ascii()
            && !digits.is_empty()
            && !word.contains(['0', '.'])
            && (digits.len() > 1 || !word.contains(char::is_alphabetic) && !word.starts_with('-'));
        match Token::of_field(word, size) {
            Token::Bad(_) => is_marked.then(|| Token::of_field(&digits, size)),
            cell => cell.is_filled().then_some(cell),
        }
    };
    words.iter().map(cell).collect::<Option<_>>().filter(|_| size <= 9)
}

/// `A`, `7` or `r7`
fn is_label(word: &str) -> bool {
    let number = word.trim_start_matches(['r', 'R']).trim_end_matches(['.', ')', '행']);
    matches!(number.as_bytes(), [b'0'..=b'9'] | [b'1', b'0'..=b'6'])
        || matches!(word.as_bytes(), [b'A'..=b'P' | b'a'..=b'p'])
}

/// Nine digits and spaces, where a space is a blank.
fn is_spaced_out(text: &str) -> bool {
    text.len() == 9
        && text.contains(' ')
        && text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
}

/// `| 8     |   3 6 |       |`, where only its place in a box shows a digit's column.
fn with_spaces_for_blanks(text: &str) -> Option<Vec<Token>> {
    if is_spaced_out(text) && !text.trim().is_empty() {
        return Some(of_fields((0..9).map(|index| &text[index..=index]), 9));
    }
    let boxes: Vec<_> = text.trim().strip_prefix('|')?.strip_suffix('|')?.split('|').collect();
    let (first, step) = match boxes[0].len() {
        3 => (0, 1),
        5 => (0, 2),
        7 => (1, 2),
        9 => (1, 3),
        _ => return None,
    };
    let mut line = String::new();
    for part in &boxes {
        for (place, symbol) in part.char_indices() {
            match (place % step == first, symbol) {
                _ if part.len() != boxes[0].len() => return None,
                (true, ' ') => line.push('\n'),
                (true, '1'..='9') => line.extend([symbol, '\n']),
                (false, ' ') => {}
                _ => return None,
            }
        }
    }
    Some(of_fields(line.split_terminator('\n'), 9))
}

/// The likeliest cells of a line that is no row but looks like one.
fn damaged_cells(text: &str, size: usize) -> Option<Vec<Token>> {
    let is_mostly_cells = |cells: &Vec<Token>| {
        let bad = cells.iter().filter(|cell| cell.is_bad()).count();
        3 * bad <= cells.len() && cells.iter().any(|cell| !cell.is_bad() && *cell != Token::Empty)
    };
    let has_digit = text.contains(|symbol: char| symbol.is_ascii_alphanumeric());
    if !has_digit && (text.contains(['-', '=', '+', '*', '~', '_']) || !text.contains('.')) {
        return None;
    }
    // One delimiter is enough for a row that has lost its last tabs.
    let fewest = if text.contains('\t') { 2 } else { 4 };
    let is_split = |cells: &Vec<Token>| {
        cells.len() >= fewest && (cells.len() + 2 >= size || !text.contains('|'))
    };
    if let Some(cells) = delimited(text, fewest).find(is_split) {
        let delimiter = DELIMITERS.into_iter().find(|&delimiter| text.contains(delimiter))?;
        let cells = if size > 9 { of_fields(fields::split(text, delimiter), size) } else { cells };
        if is_mostly_cells(&cells) {
            return Some(cells);
        }
    }
    let by_word = of_fields(cells::words(text), size);
    let by_symbol = cells::tokenize(text, size);
    let is_pencilled = !by_word.iter().any(Token::is_blank) && by_word.len() + 2 >= size;
    let is_spelled_out = by_word.contains(&Token::Unusual("-1"));
    if (is_pencilled || is_spelled_out || size > 9 && by_word.len() > size / 2)
        && is_mostly_cells(&by_word)
    {
        return Some(by_word);
    }
    // Simple Sudoku saves its moves as `I0105`.
    let is_code = matches!(text.as_bytes(), [b'I' | b'E', digits @ ..] if digits.iter().all(u8::is_ascii_digit));
    (cells::looks_like_cells(text, size) && !is_code).then_some(by_symbol)
}

/// Whether the cells are 0, 1, 2... or 1, 2, 3... or A, B, C..., as the labels of a grid are.
pub(crate) fn counts_up<'a>(cells: impl IntoIterator<Item = &'a Token>) -> bool {
    let value = |cell: &Token| match *cell {
        Token::Blank('0') => Some(0),
        Token::Digit(value) => Some(value),
        Token::Letter(letter) => Some(letter as u8 - b'A'),
        _ => None,
    };
    let values: Option<Vec<_>> =
        cells.into_iter().filter(|&cell| *cell != Token::Empty).map(value).collect();
    values.is_some_and(|values| {
        values.len() > 3 && values[0] <= 1 && values.windows(2).all(|pair| pair[0] + 1 == pair[1])
    })
}

/// `2026-1-15` and `202601151` have nine characters too.
fn is_number_or_date(text: &str, cells: &[Token]) -> bool {
    let mut blanks = cells.iter().filter(|cell| matches!(cell, Token::Blank(_)));
    let mixes_blanks = blanks.next().is_some_and(|first| blanks.any(|blank| blank != first));
    let repeats = (1..cells.len())
        .any(|index| cells[index].is_filled() && cells[..index].contains(&cells[index]));
    let is_numeric = text.starts_with(|symbol: char| symbol.is_ascii_digit())
        && !text.contains([',', '|', ';', '\t'])
        && text.matches(' ').count() < 3;
    is_numeric && (mixes_blanks || repeats)
}

/// The number of sure rows.
pub(super) fn count_sure(rows: &[Row]) -> usize {
    rows.iter().filter(|row| row.certainty == Certainty::Sure).count()
}

/// The indices from the first sure row to the last.
pub(super) fn sure_range(rows: &[Row]) -> std::ops::Range<usize> {
    let is_sure = |row: &Row| row.certainty == Certainty::Sure;
    let last = rows.iter().rposition(is_sure);
    rows.iter().position(is_sure).unwrap_or(0)..last.map_or(0, |last| last + 1)
}

/// How many rows a grid has at least, if it has all the sure ones.
pub(super) fn least_height(rows: &[Row]) -> usize {
    rows[sure_range(rows)].iter().filter(|row| row.certainty != Certainty::Empty).count()
}
