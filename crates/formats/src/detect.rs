//! Hands each line to the format that it belongs to, and puts the results in order.

use std::collections::VecDeque;

use hanbeon_sudoku::{Geometry, Setup};

use crate::brackets::{self, Item};
use crate::grid::Grids;
use crate::json::{Held, objects};
use crate::lines::LONGEST_LINE;
use crate::list::{Column, List, names_a_solution};
use crate::record::Content;
use crate::sdk::{self, Section};
use crate::squares::{Outcome, Squares};
use crate::strays::Strays;
use crate::{Cause, Malformed, Record, cells, hodoku, latex, normalize, notes, sites, xml};

/// How often a JSON string may hold JSON in turn.
const DEEPEST_QUOTATION: usize = 3;

#[derive(Debug)]
pub(crate) struct Detector {
    pub(crate) list: List,
    grids: Grids,
    brackets: brackets::Scanner,
    squares: Squares,
    xml: xml::Scanner,
    strays: Strays,
    section: Option<Section>,
    held: Option<sdk::Game>,
    is_skipping_line: bool,
    quotation_depth: usize,
    /// The last puzzle, whose solution may follow.
    previous: Option<Content>,
    pub(crate) has_found: bool,
    /// The line of the last record.
    last_line: u64,
    pub(crate) ready: VecDeque<Record>,
}

impl Detector {
    pub(crate) fn new(geometry: Option<Geometry>, column: Option<Column>) -> Self {
        Self {
            squares: Squares::new(geometry.clone()),
            grids: Grids::new(geometry.clone()),
            list: List::new(geometry, column),
            brackets: brackets::Scanner::default(),
            xml: xml::Scanner::default(),
            strays: Strays::default(),
            section: None,
            held: None,
            is_skipping_line: false,
            quotation_depth: 0,
            previous: None,
            has_found: false,
            last_line: 0,
            ready: VecDeque::new(),
        }
    }

    /// Whether nothing is under way, so that the next line stands for itself.
    pub(crate) fn is_idle(&self) -> bool {
        self.ready.is_empty()
            && self.grids.is_idle()
            && self.squares.is_idle()
            && self.brackets.is_done()
            && self.xml.is_done()
            && self.strays.is_idle()
            && self.section.is_none()
            && self.held.is_none()
    }

    /// Learns of a puzzle that was read without the detector.
    #[inline]
    pub(crate) fn note(&mut self, line: u64, digits: Option<[u8; 81]>) {
        (self.has_found, self.strays.last_puzzle) = (true, line);
        self.previous = digits.map(Content::Digits);
    }

    /// Whether the rest of an overlong line is of no use.
    pub(crate) fn is_skipping_line(&self) -> bool {
        self.is_skipping_line
    }

    pub(crate) fn take(&mut self, line: u64, text: &str, starts_line: bool, ends_line: bool) {
        let mut rest = text;
        self.is_skipping_line = false;
        let is_in_brackets = starts_line && !self.brackets.is_done();
        if is_in_brackets && (has_bare_puzzle(text) || self.brackets.is_cut_off_by(text)) {
            self.brackets.end();
            self.take_items();
        }
        if !self.xml.is_done() || (self.brackets.is_done() && xml::starts(text)) {
            let found = self.xml.scan(line, text, ends_line, &self.list);
            return self.take_xml(found);
        }
        loop {
            if self.brackets.is_done() {
                let Some(opening) = brackets::start(rest) else { break };
                rest = opening;
            }
            rest = self.brackets.scan(line, rest).trim_start_matches([',', ' ', ')', ';']);
            if ends_line && !self.brackets.is_done() {
                self.brackets.scan(line, "\n");
            }
            self.take_items();
            if rest.is_empty() {
                return;
            }
        }
        if starts_line && ends_line {
            self.take_line(line, rest, false);
        } else if !rest.trim().is_empty() {
            self.is_skipping_line = true;
            self.add(line, Err(Cause::TooLong(LONGEST_LINE)));
        }
    }

    pub(crate) fn end(&mut self) {
        self.brackets.end();
        self.take_items();
        self.end_grids();
        self.release();
        let found = self.xml.end(&self.list);
        self.take_xml(found);
        self.strays.at_end().into_iter().for_each(|fault| self.push(fault.line, Err(fault)));
    }

    fn take_xml(&mut self, found: Vec<xml::Found>) {
        for found in found {
            match found {
                xml::Found::Game(line, game) => self.add(line, game),
                xml::Found::Other(document) => {
                    self.end_grids();
                    let has_puzzle = match document.is_declared {
                        true => self.last_line.max(self.strays.last_puzzle) >= document.line,
                        false => self.has_found,
                    };
                    if !has_puzzle {
                        self.add(document.line, Err(document.refusal()));
                    }
                }
            }
        }
    }

    fn take_items(&mut self) {
        for item in std::mem::take(&mut self.brackets.items) {
            match item {
                Item::Text(line, text) => self.take_line(line, &text, true),
                Item::End => self.end_grids(),
                Item::Object(line, text) => self.take_object(line, &text),
                Item::Fault(fault) => self.add(fault.line, Err(fault.cause)),
            }
        }
    }

    fn take_object(&mut self, line: u64, text: &str) {
        let object = match objects::parse(line, text) {
            Ok(object) => object,
            Err(fault) => return self.add(fault.line, Err(fault.cause)),
        };
        let puzzles = objects::puzzles(&object);
        // Some other JSON file holds no puzzle; a gap in a list of puzzles is a bad one.
        if puzzles.is_empty() && (self.has_found || object.get("error").is_some()) {
            self.add(line, Err(Cause::NoPuzzleKey));
        }
        for puzzle in puzzles {
            let contents =
                puzzle.ok_or(Cause::NoPuzzleKey).and_then(|held| self.read_held(line, &held));
            contents
                .unwrap_or_else(|cause| vec![Err(cause)])
                .into_iter()
                .for_each(|content| self.add(line, content));
        }
    }

    fn read_held(&self, line: u64, held: &Held) -> Result<Vec<Result<Content, Cause>>, Cause> {
        let fallback = self.list.geometry.as_ref();
        let Some(text) = held.quotation() else { return Ok(vec![Ok(held.content(fallback)?)]) };
        let mut inner = Self::new(held.geometry(fallback)?, None);
        inner.quotation_depth = self.quotation_depth + 1;
        if inner.quotation_depth <= DEEPEST_QUOTATION {
            text.lines().for_each(|text| {
                inner.take(line, &normalize::text_of(text.as_bytes()), true, true)
            });
            inner.end();
        }
        let mut contents: Vec<_> = inner.ready.into_iter().map(|record| record.content).collect();
        if held.is_single()
            && contents.iter().all(|content| matches!(content, Content::Malformed(_)))
        {
            contents.truncate(1);
        }
        if contents.is_empty() {
            contents
                .push(inner.list.puzzle(&text[..text.floor_char_boundary(LONGEST_LINE)])?.into());
        }
        Ok(contents.into_iter().map(|content| held.complete(content)).collect())
    }

    fn take_line(&mut self, line: u64, text: &str, is_in_list: bool) {
        if text.len() > LONGEST_LINE {
            return self.add(line, Err(Cause::TooLong(LONGEST_LINE)));
        }
        let row = latex::row(text);
        let text = row.as_deref().unwrap_or(text);
        // A row may start with `#` where that is the blank.
        if is_comment(text.trim()) && text.contains(char::is_alphabetic) && self.section.is_none() {
            return;
        }
        let mut is_held = !self.squares.is_idle() && self.squares.take(line, text, is_in_list);
        if !is_held {
            self.squares.end();
            self.take_squares();
            is_held = self.section.is_none() && self.squares.take(line, text, is_in_list);
        }
        self.take_squares();
        if !is_held {
            self.read_line(line, text, is_in_list);
        }
        if xml::is_markup(text) {
            let found = self.xml.glance(line, text);
            self.take_xml(found);
        }
    }

    fn take_squares(&mut self) {
        for outcome in std::mem::take(&mut self.squares.outcomes) {
            match outcome {
                Outcome::Passed(line) => self.read_line(line.number, &line.text, line.is_in_list),
                Outcome::Grid(grid) => {
                    self.grids.end();
                    self.grids.found.push(grid);
                    self.take_grids();
                }
            }
        }
    }

    fn read_line(&mut self, line: u64, text: &str, is_in_list: bool) {
        let (trimmed, is_markup) = (text.trim(), xml::is_markup(text));
        if self.take_section(trimmed) || is_comment(trimmed) {
            return;
        }
        if let Some(position) = hodoku::find(text, &self.list) {
            return self.add(line, hodoku::parse(position, &self.list).map(Content::from));
        }
        let link = sites::find(text);
        let beside_link = link.map(|link| text.replacen(link, "", 1));
        let text = beside_link.as_deref().unwrap_or(text);
        let puzzle = self.list.read(text).filter(|reading| match is_markup {
            true => reading.is_ok() || self.list.among_fields(text).is_some(),
            false => reading.is_ok() || !self.grids.is_row(text),
        });
        match (puzzle, link.and_then(|link| sites::read(link, &self.list))) {
            (Some(Ok(setup)), _)
                if (is_in_list || names_a_solution(text)) && self.solves_previous(&setup) => {}
            (Some(Ok(setup)), _) if self.section.is_some() => {
                self.grids.end();
                self.grids.found.push(Ok((line, setup)));
                self.take_grids();
            }
            (None | Some(Err(_)), Some(linked)) => self.add(line, linked),
            (Some(puzzle), _) => self.add(line, puzzle.map(Content::from)),
            (None, None) => {
                let is_remark = text.contains([':', ',', ';', '\t']) || names_a_solution(text);
                self.strays.take(line, trimmed, is_remark || is_in_list);
                if !self.grids.take(line, if is_markup { "" } else { text }) {
                    self.list.take_header(text);
                }
                self.take_grids();
            }
        }
    }

    /// Whether the line is a section's heading, or in a section that is no grid.
    fn take_section(&mut self, text: &str) -> bool {
        if let Some(section) = Section::headed_by(text) {
            self.end_grids();
            if section == Section::Puzzle {
                self.release();
            }
            self.section = Some(section);
            return true;
        }
        let is_notes = matches!(self.section, Some(Section::Notes(_)));
        let Some(Section::Unused(left @ 1..) | Section::Notes(left @ 1..)) = &mut self.section
        else {
            return false;
        };
        if !text.is_empty() {
            *left -= 1;
            self.held.iter_mut().filter(|_| is_notes).for_each(|game| game.take_notes(text));
        }
        true
    }

    fn end_grids(&mut self) {
        self.squares.end();
        self.take_squares();
        self.grids.end();
        self.take_grids();
    }

    fn take_grids(&mut self) {
        for (grid, lists_candidates) in self.grids.take_found() {
            self.strays.forget();
            match (grid, self.section) {
                (Ok((line, setup)), Some(Section::Puzzle)) if self.held.is_none() => {
                    self.held = Some(sdk::Game::new(line, setup))
                }
                (state, Some(Section::State)) if let Some(game) = self.held.take() => {
                    let line = game.line;
                    match state.and_then(|(at, state)| {
                        game.with_state(&state).map_err(|cause| cause.at(at))
                    }) {
                        Ok(game) => (self.held, self.section) = (Some(game), None),
                        Err(fault) => self.push(line, Err(fault)),
                    }
                }
                // The state of a puzzle that was refused.
                (_, Some(Section::State)) if self.has_found && self.previous.is_none() => {
                    self.section = None
                }
                (Ok((_, setup)), _) if self.solves_previous(&setup) => {}
                (Ok((line, setup)), _) if lists_candidates => {
                    let candidates = notes::of_candidates(&setup);
                    self.push(line, Ok(Content::noted(setup, candidates)));
                }
                (Ok((line, setup)), _) => self.push(line, Ok(setup.into())),
                (Err(fault), _) => self.push(fault.line, Err(fault)),
            }
        }
    }

    /// Whether this is the solution that some programs print after each puzzle.
    fn solves_previous(&mut self, setup: &Setup) -> bool {
        self.release();
        let is_open = |puzzle: &Setup| {
            puzzle.givens.marks().next().is_some() && !cells::is_full(&puzzle.givens)
        };
        cells::is_full(&setup.givens)
            && self.previous.take().and_then(|previous| previous.setup().ok()).is_some_and(
                |puzzle| is_open(&puzzle) && cells::extends(&setup.givens, &puzzle.givens),
            )
    }

    fn release(&mut self) {
        if let Some(game) = self.held.take() {
            self.push(game.line, Ok(game.content()));
        }
    }

    /// Adds a puzzle that is no grid, after any grid above it.
    fn add(&mut self, line: u64, content: Result<Content, Cause>) {
        self.end_grids();
        self.strays.before(line).into_iter().for_each(|fault| self.push(fault.line, Err(fault)));
        self.push(line, content.map_err(|cause| cause.at(line)));
    }

    fn push(&mut self, line: u64, content: Result<Content, Malformed>) {
        self.release();
        (self.section, self.has_found, self.last_line) = (None, true, line);
        self.previous = content.as_ref().ok().cloned();
        let content = content.unwrap_or_else(|fault| Content::Malformed(Box::new(fault)));
        self.ready.push_back(Record { line, content });
    }
}

/// A puzzle outside quotes cannot be part of a list or an object, so that one was never closed.
fn has_bare_puzzle(line: &str) -> bool {
    let mut runs = line.split(|symbol| !matches!(symbol, '.' | '0'..='9'));
    !line.contains(['"', '\'']) && runs.any(|run| run.len() == 81)
}

/// A spreadsheet's `#N/A` is a damaged cell, not a comment.
fn is_comment(line: &str) -> bool {
    let is_error = ["#N/A", "#NUM!", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?"]
        .iter()
        .any(|error| line.starts_with(error));
    (line.trim_start_matches('"').starts_with('#') && !is_error)
        || line.starts_with("//")
        || line.starts_with('%')
}
