//! The smallest pieces of the notation: signs, digits and cells.

use std::ops::Range;

use hanbeon_sudoku::{Cell, Digit, Geometry, ZoneKind};

use super::fault::{Cause, Expected, Fault};
use super::node::add;

pub(super) const ARROWS: &[&str] = &["=>", "==>", "->", "-->", "⇒", "→"];
pub(super) const DASHES: &[&str] = &["--", "-", "–", "—", "−", "‐", "‑"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Link {
    Strong,
    Weak,
}

/// A place in the text. A copy of it looks ahead. Case and the space between pieces do not count.
#[derive(Clone, Copy)]
pub(super) struct Scanner<'a> {
    geometry: &'a Geometry,
    text: &'a str,
    /// Where the last piece ended.
    end: usize,
}

impl<'a> Scanner<'a> {
    /// Starts after any heading, such as `1. XY-Wing:`.
    pub(super) fn new(geometry: &'a Geometry, text: &'a str) -> Self {
        let title = text.split_once(':').filter(|(title, _)| !title.contains('='));
        let numbered = text.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
        let chain = title.map(|(_, chain)| chain).or(numbered.strip_prefix(['.', ')']));
        Self { geometry, text, end: text.len() - chain.unwrap_or(text).len() }
    }

    fn rest(self) -> &'a str {
        self.text[self.end..].trim_start()
    }

    /// Where the next piece starts.
    pub(super) fn start(self) -> usize {
        self.text.len() - self.rest().len()
    }

    /// What has been read since `start`.
    pub(super) fn since(self, start: usize) -> Range<usize> {
        start..self.end
    }

    pub(super) fn is_done(self) -> bool {
        self.rest().is_empty()
    }

    pub(super) fn sees(mut self, signs: &[&str]) -> bool {
        self.take(signs)
    }

    /// Passes the first of the signs that comes next, if any does.
    pub(super) fn take(&mut self, signs: &[&str]) -> bool {
        let rest = self.rest();
        let is_next = |sign: &&&str| {
            rest.get(..sign.len()).is_some_and(|next| next.eq_ignore_ascii_case(sign))
        };
        signs.iter().find(is_next).inspect(|sign| self.end = self.start() + sign.len()).is_some()
    }

    /// The fault of the next word or sign, where something else had to stand.
    pub(super) fn unreadable(self, expected: Expected) -> Fault {
        let rest = self.rest();
        let word = rest.find(|c: char| !c.is_alphanumeric()).unwrap_or(rest.len());
        let length = word.max(rest.chars().next().map_or(0, char::len_utf8));
        Cause::Unreadable(expected).at(self.start()..self.start() + length)
    }

    pub(super) fn link(&mut self) -> Option<Link> {
        if self.sees(ARROWS) {
            return None;
        }
        self.take(&["==", "="])
            .then_some(Link::Strong)
            .or_else(|| self.take(DASHES).then_some(Link::Weak))
    }

    /// `- loop`, `=> loop` or just `loop`, and the link that closes it.
    pub(super) fn closing_link(&mut self) -> Option<Link> {
        let mut ahead = *self;
        let link = if ahead.take(ARROWS) { None } else { ahead.link() };
        ahead.take(&["loop", "@"]).then(|| *self = ahead)?;
        link.or(Some(Link::Weak))
    }

    /// `127`, or `1,12`.
    pub(super) fn digits(&mut self) -> Result<Vec<Digit>, Fault> {
        let mut digits = vec![self.digit().ok_or_else(|| self.unreadable(Expected::Digit))?];
        loop {
            let mut ahead = *self;
            // After a mere space, a letter is more likely a word than a digit of a large grid.
            let is_joined = ahead.start() == ahead.end || ahead.sees(&[","]);
            ahead.take(&[","]);
            let Some(digit) = ahead.digit().filter(|_| is_joined) else { return Ok(digits) };
            add(&mut digits, [digit]);
            *self = ahead;
        }
    }

    /// `7` or `(7)`.
    pub(super) fn bracketed_digits(&mut self) -> Result<Vec<Digit>, Fault> {
        let (is_open, digits) = (self.take(&["("]), self.digits()?);
        if is_open { self.close().map(|()| digits) } else { Ok(digits) }
    }

    /// The bracket after digits.
    pub(super) fn close(&mut self) -> Result<(), Fault> {
        if self.take(&[")"]) { Ok(()) } else { Err(self.unreadable(Expected::Bracket)) }
    }

    /// From the highest down, so that `12` is not taken for 1 where digits have two figures.
    fn digit(&mut self) -> Option<Digit> {
        if self.sees_cells() {
            return None;
        }
        let geometry = self.geometry;
        let mut digits = (1..=geometry.size()).rev().filter_map(|value| geometry.digit(value));
        digits.find(|&digit| self.take(&[geometry.symbol(digit), geometry.stated_symbol(digit)]))
    }

    pub(super) fn sees_cells(mut self) -> bool {
        self.block().is_some()
    }

    /// `r12c4,r5c5` or `b4p12`.
    pub(super) fn cells(&mut self) -> Result<Vec<Cell>, Fault> {
        let mut cells = Vec::new();
        loop {
            let (start, before) = (self.start(), *self);
            let block = self.block().ok_or_else(|| before.unreadable(Expected::Cells))?;
            for cell in block {
                add(&mut cells, [cell.ok_or_else(|| Cause::OffGrid.at(self.since(start)))?]);
            }
            let mut ahead = *self;
            if !(ahead.take(&[",", "|", "&", "."]) && ahead.sees_cells()) {
                return Ok(cells);
            }
            *self = ahead;
        }
    }

    /// Rows and columns, or boxes and places in them. A cell that is off the grid is `None`.
    fn block(&mut self) -> Option<Vec<Option<Cell>>> {
        let (geometry, is_boxed) = (self.geometry, self.sees(&["b"]));
        let [outer, inner] = if is_boxed { ["b", "p"] } else { ["r", "c"] };
        let (outer, inner) = (self.numbers(outer)?, self.numbers(inner)?);
        let in_box = |number, place: usize| {
            let is_box = |kind| [ZoneKind::Box, ZoneKind::Region].contains(&kind);
            let zone = geometry.zones().find(|zone| is_box(zone.kind()) && zone.number() == number);
            geometry.cells_in(zone?).get(place.checked_sub(1)?).copied()
        };
        let cell = |a, b| if is_boxed { in_box(a, b) } else { geometry.cell_at(a, b) };
        Some(outer.iter().flat_map(|&a| inner.iter().map(move |&b| cell(a, b))).collect())
    }

    /// The letter and its figures, each of which is a number of its own up to 9x9.
    fn numbers(&mut self, letter: &str) -> Option<Vec<usize>> {
        let rest = self.take(&[letter]).then(|| &self.text[self.end..])?;
        let figures = &rest[..rest.bytes().take_while(u8::is_ascii_digit).count()];
        self.end += figures.len();
        let mut numbers = Vec::new();
        match self.geometry.size() <= 9 {
            true => add(&mut numbers, figures.bytes().map(|figure| usize::from(figure - b'0'))),
            false => numbers.extend(figures.parse::<usize>()),
        }
        Some(numbers).filter(|numbers| !numbers.is_empty())
    }
}
