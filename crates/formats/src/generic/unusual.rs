//! GridReader that `grid` would misread: those of another size, or with an unknown symbol for
//! blanks. Each is read, or refused as a whole.
//!
//! A row of twelve cells may also be a row of nine with labels and margins, so rows are held until
//! they make a square. If they do not, they are passed on in order to the other readers.

use hanbeon_sudoku::{Geometry, Layout, Setup};

use super::grid::{counts_up, without_markup};
use super::list::column::LONGEST_LABEL;
use crate::cells::{self, Token, sizes};
use crate::model::error::{Cause, Malformed};
use crate::text::fields::{self, DELIMITERS};

const WIDEST: usize = 64;
/// How many cells a damaged row may have too few or too many.
const SLACK: usize = 2;
/// The most empty lines and rules that stand between two rows.
const LONGEST_GAP: usize = 3;

#[derive(Debug)]
pub(crate) struct Line {
    pub(crate) number: u64,
    pub(crate) text: String,
    pub(crate) is_in_list: bool,
    /// Empty for a gap.
    cells: Vec<Token>,
}

#[derive(Debug)]
pub(crate) enum Outcome {
    Passed(Line),
    Grid(Result<(u64, Setup), Malformed>),
}

#[derive(Debug)]
pub(crate) struct UnusualGrids {
    /// The rules that were given, if any.
    given: Option<Geometry>,
    held: Vec<Line>,
    /// Whether the held rows have the expected size, and something unknown in place of blanks.
    has_own_blank: bool,
    pub(crate) outcomes: Vec<Outcome>,
}

impl UnusualGrids {
    pub(crate) fn new(given: Option<Geometry>) -> Self {
        Self { given, held: Vec::new(), has_own_blank: false, outcomes: Vec::new() }
    }

    #[inline]
    pub(crate) fn is_idle(&self) -> bool {
        self.held.is_empty()
    }

    /// Whether the line was taken, as the first row of a square or as a part of the one under way.
    pub(crate) fn take(&mut self, number: u64, text: &str, is_in_list: bool) -> bool {
        let cells = match self.is_idle() {
            true => self.first_row(text),
            false => self.next_row(text).or_else(|| self.gap(text)),
        };
        let Some(cells) = cells else { return false };
        self.held.push(Line { number, text: text.to_owned(), is_in_list, cells });
        let (size, count) = (self.size(), self.count());
        let is_usual = !self.has_own_blank
            && (self.is_expected(size)
                || count >= 9 && self.given.is_none() && self.high_rows() == 0);
        if count >= size || is_usual || self.held.len() > 4 * WIDEST {
            self.end();
        }
        true
    }

    pub(crate) fn end(&mut self) {
        if self.is_idle() {
            return;
        }
        let size = self.size();
        // A title may have stood above a whole grid.
        let titles = self.held.iter().take_while(|line| line.cells.len() != size).count();
        if self.held[titles..].iter().filter(|line| !line.cells.is_empty()).count() >= size {
            self.outcomes.extend(self.held.drain(..titles).map(Outcome::Passed));
        }
        let grid =
            if self.has_own_blank { self.with_own_blank() } else { self.of_other_size(size) };
        let first = self.held[0].number;
        let held = self.held.drain(..);
        match grid {
            Some(grid) => self.outcomes.push(Outcome::Grid(grid.map(|setup| (first, setup)))),
            None => self.outcomes.extend(held.map(Outcome::Passed)),
        }
    }

    fn first_row(&mut self, text: &str) -> Option<Vec<Token>> {
        // The most common rows need no splitting.
        let is_plain = self.given.is_none()
            && text.len() == 9
            && text.bytes().all(|byte| matches!(byte, b'.' | b'0'..=b'9'));
        if is_plain {
            return None;
        }
        let own =
            with_one_unknown(text, self.expected()).filter(|row| row.iter().any(Token::is_bad));
        self.has_own_blank = own.is_some();
        let is_heading = |row: &Vec<Token>| counts_up(row) && row.iter().all(Token::is_filled);
        own.or_else(|| {
            of_any_size(text).filter(|row| !self.is_expected(row.len()) && !is_heading(row))
        })
    }

    fn next_row(&self, text: &str) -> Option<Vec<Token>> {
        match self.has_own_blank {
            true => with_one_unknown(text, self.expected()),
            false => of_any_size(text).filter(|row| row.len().abs_diff(self.size()) <= SLACK),
        }
    }

    fn gap(&self, text: &str) -> Option<Vec<Token>> {
        let length = self.held.iter().rev().take_while(|line| line.cells.is_empty()).count();
        // An empty line inside a band ends a grid that lacks a row, unless one follows every row.
        let (size, count) = (self.size(), self.count());
        let is_within = count < size
            && (count.is_multiple_of(Layout::new(size, &[]).box_sides().0)
                || self.held.len() + 1 >= 2 * count);
        let is_gap = || text.trim().is_empty() && is_within || cells::is_ruled_line(text);
        (length < LONGEST_GAP && is_gap()).then(Vec::new)
    }

    fn expected(&self) -> usize {
        self.given.as_ref().map_or(9, Geometry::size)
    }

    /// Whether the other readers take lines of this width.
    fn is_expected(&self, width: usize) -> bool {
        match self.given.as_ref().map(Geometry::size) {
            Some(size) => width == size || width == size * size,
            None => width < 8 || width == 9 || width == 16,
        }
    }

    fn rows(&self) -> impl Iterator<Item = &Line> + Clone {
        self.held.iter().filter(|line| !line.cells.is_empty())
    }

    fn cells(&self) -> Vec<Token> {
        self.rows().flat_map(|row| row.cells.iter().cloned()).collect()
    }

    /// The width of most rows.
    fn size(&self) -> usize {
        let mut counts = [0; WIDEST + 1];
        self.rows().for_each(|row| counts[row.cells.len()] += 1);
        (1..=WIDEST).max_by_key(|&width| counts[width]).unwrap_or(0)
    }

    /// The rows from the first of that width on.
    fn count(&self) -> usize {
        let size = self.size();
        self.rows().skip_while(|row| row.cells.len() != size).count()
    }

    /// The rows with a digit that the expected size lacks, other than a label at either end.
    fn high_rows(&self) -> usize {
        let has_high = |row: &&Line| {
            let mut written = row.cells.iter().filter(|&cell| *cell != Token::Empty);
            written.next_back();
            written.skip(1).any(|cell| least_value(cell) > self.expected())
        };
        self.rows().filter(has_high).count()
    }

    fn with_own_blank(&self) -> Option<Result<Setup, Malformed>> {
        let (cells, size) = (self.cells(), self.expected());
        let blank = cells.iter().find(|cell| cell.is_bad())?;
        let count = cells.iter().filter(|&cell| cell == blank).count();
        let is_grid = cells.len() == size * size && count > size && count + size < cells.len();
        let rules = self.given.clone().unwrap_or_else(Geometry::classic);
        is_grid
            .then(|| cells::to_setup(&cells, &rules).map_err(|cause| cause.at(self.held[0].number)))
    }

    /// `None` unless the rows can only be a grid of this size.
    fn of_other_size(&self, size: usize) -> Option<Result<Setup, Malformed>> {
        let (first, count) = (self.held[0].number, self.rows().count());
        let filled = self.rows().filter(|row| row.cells.iter().any(Token::is_filled)).count();
        if self.is_expected(size) || 2 * filled <= size {
            return None;
        }
        let odd_row = self.rows().find(|row| row.cells.len() != size);
        let is_square = count == size && odd_row.is_none();
        let has_high_digits = self.high_rows() > size / 3;
        if size > 16 {
            // A 16x16 with labels and margins has up to 18 rows with something in them.
            return (filled > 18 && has_high_digits).then(|| Err(Cause::TooLarge(size).at(first)));
        }
        if self.given.is_some() {
            let expected = self.expected();
            let is_other = match size < expected {
                true => {
                    count >= size.saturating_sub(SLACK).max(4)
                        && self.cells().iter().all(|cell| least_value(cell) <= size)
                }
                false => self.high_rows() > 2 && filled > expected,
            };
            let cause = match size {
                4 | 6 | 16 if is_square => Cause::OtherSize(size),
                _ => Cause::RowCells { found: size, size: expected },
            };
            return is_other.then(|| Err(cause.at(first)));
        }
        let reading = match odd_row {
            Some(row) => Err(Cause::RowCells { found: row.cells.len(), size }.at(row.number)),
            None if !is_square => Err(Cause::Rows { found: count, size }.at(first)),
            None => sizes::read(&self.cells()).map_err(|cause| cause.at(first)),
        };
        (has_high_digits || reading.as_ref().is_ok_and(sizes::is_convincing)).then_some(reading)
    }
}

/// A letter is the digit 1 in some grids, but only in those above 9x9.
fn least_value(cell: &Token) -> usize {
    match *cell {
        Token::Digit(value) | Token::Given(value) | Token::Entry(value) => value.into(),
        Token::Letter(_) => 10,
        _ => 0,
    }
}

/// The ways to split a line into cells: at a delimiter, into words, and into characters.
fn splittings(text: &str) -> impl Iterator<Item = Vec<&str>> {
    let text = match text.matches('#').count() {
        _ if text.len() > 8 * WIDEST => "",
        // They are blanks, and start no comment.
        2.. if !text.contains(char::is_alphabetic) => fields::unbracketed(text),
        _ => fields::unbracketed(without_markup(text)),
    };
    let delimiters = DELIMITERS.into_iter().filter(|&delimiter| text.contains(delimiter));
    let by_symbol = move || {
        let length = cells::words(text).next().map(|word| word.chars().count());
        let is_even = cells::words(text).all(|word| Some(word.chars().count()) == length);
        let symbols = cells::words(text).flat_map(|word| word.split_inclusive(|_| true));
        if is_even && text.chars().count() <= LONGEST_LABEL {
            symbols.collect()
        } else {
            Vec::new()
        }
    };
    let by_word = move || cells::words(text).collect();
    delimiters
        .map(move |delimiter| fields::split(text, delimiter))
        .chain(std::iter::once_with(by_word))
        .chain(std::iter::once_with(by_symbol))
}

/// A row of digits and, in place of blanks, one word or character that means nothing else.
fn with_one_unknown(text: &str, size: usize) -> Option<Vec<Token>> {
    let row = splittings(text).find(|row| row.len() == size)?;
    let cells: Vec<_> = row.into_iter().map(|field| Token::of_field(field, size)).collect();
    let unknown = cells.iter().find(|cell| cell.is_bad());
    cells
        .iter()
        .all(|cell| matches!(cell, Token::Digit(_)) || Some(cell) == unknown)
        .then_some(cells)
}

fn of_any_size(text: &str) -> Option<Vec<Token>> {
    let is_rule = cells::is_ruled_line(text)
        && !text.contains(char::is_alphanumeric)
        && (text.contains(['+', '=']) || !text.contains(' '));
    let is_date =
        matches!(text.as_bytes(), [b'2', b'0', _, _, b'-' | b'.', _, _, b'-' | b'.', _, _]);
    if is_rule || is_date {
        return None;
    }
    let cell = |field: &str| match *field.as_bytes() {
        [letter @ (b'Q'..=b'W' | b'Y' | b'Z')] => Token::Letter(letter.into()),
        _ => Token::of_field(field, WIDEST),
    };
    let is_row = |cells: &Vec<Token>| {
        cells.iter().filter(|cell| cell.is_bad()).count() <= usize::from(cells.len() > 6)
    };
    let rows = splittings(text).filter(|row| (4..=WIDEST).contains(&row.len()));
    rows.map(|row| row.into_iter().map(cell).collect()).find(is_row)
}
