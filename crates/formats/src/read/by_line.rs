//! Reads the formats that go line by line: ISS text, positions, links, lists and grids, tried in
//! that order.

use hanbeon_sudoku::Geometry;

use super::queue::Queue;
use crate::foreign::iss::blocks::{self, Blocks};
use crate::foreign::sdk::Section;
use crate::foreign::{fpuzzles, hodoku, url, xml};
use crate::generic::grid::GridReader;
use crate::generic::list::ListReader;
use crate::generic::list::column::{Column, names_a_solution};
use crate::generic::unusual::{Outcome, UnusualGrids};
use crate::model::error::Cause;
use crate::model::record::Content;

#[derive(Debug)]
pub(super) struct LineReader {
    pub(super) list: ListReader,
    iss: Blocks,
    grids: GridReader,
    unusual: UnusualGrids,
    pub(super) queue: Queue,
}

impl LineReader {
    pub(super) fn new(geometry: Option<Geometry>, column: Option<Column>) -> Self {
        Self {
            unusual: UnusualGrids::new(geometry.clone()),
            grids: GridReader::new(geometry.clone()),
            list: ListReader::new(geometry, column),
            iss: Blocks::default(),
            queue: Queue::default(),
        }
    }

    pub(super) fn is_idle(&self) -> bool {
        self.queue.is_idle() && self.grids.is_idle() && self.unusual.is_idle() && self.iss.is_idle()
    }

    /// `is_in_list` says that the text is an item of a list in brackets. An unusual grid has the
    /// first claim on a line, since the other readers would misread its rows.
    pub(super) fn take(&mut self, line: u64, text: &str, is_in_list: bool) {
        if self.take_clues(line, text) {
            return;
        }
        let mut is_held = !self.unusual.is_idle() && self.unusual.take(line, text, is_in_list);
        if !is_held {
            self.unusual.end();
            self.take_unusual();
            is_held = self.queue.section.is_none() && self.unusual.take(line, text, is_in_list);
        }
        self.take_unusual();
        if !is_held {
            self.read_line(line, text, is_in_list);
        }
    }

    /// Takes the line if it is ISS text or a link with clues, and says whether it was. No other
    /// reader may see it, or that would find cells in it.
    fn take_clues(&mut self, line: u64, text: &str) -> bool {
        let is_first = self.iss.is_idle() && blocks::starts_puzzle(text.trim());
        if is_first || self.iss.is_full(text) {
            self.end_grids();
        }
        if self.iss.take(line, text) {
            return true;
        }
        self.end_iss();
        if is_comment(text.trim()) {
            return false;
        }
        match fpuzzles::link::read(text) {
            Some(Err(cause @ (Cause::ShortLink | Cause::DrawnLink))) => {
                // A short link may yet have 81 cells in it.
                let is_taken = cause == Cause::DrawnLink;
                self.queue.hold_empty_link(cause.at(line));
                is_taken
            }
            Some(content) => {
                self.end_grids();
                self.queue.push_link(line, content);
                true
            }
            None => blocks::single(text).map(|content| self.add(line, content)).is_some(),
        }
    }

    fn end_iss(&mut self) {
        for (line, content) in self.iss.end() {
            self.queue.push_listed(line, content);
        }
    }

    fn take_unusual(&mut self) {
        for outcome in std::mem::take(&mut self.unusual.outcomes) {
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
        let link = url::find(text);
        let beside_link = link.map(|link| text.replacen(link, "", 1));
        let text = beside_link.as_deref().unwrap_or(text);
        let puzzle = self.list.read(text).filter(|reading| match is_markup {
            true => reading.is_ok() || self.list.among_fields(text).is_some(),
            false => reading.is_ok() || !self.grids.is_row(text),
        });
        match (puzzle, link.and_then(|link| url::read(link, &self.list))) {
            (Some(Ok(setup)), _)
                if (is_in_list || names_a_solution(text)) && self.queue.solves_previous(&setup) => {
            }
            (Some(Ok(setup)), _) if self.queue.section.is_some() => {
                self.grids.end();
                self.grids.found.push(Ok((line, setup)));
                self.take_grids();
            }
            (None | Some(Err(_)), Some(linked)) => self.add(line, linked),
            (Some(puzzle), _) => self.add(line, puzzle.map(Content::from)),
            (None, None) => {
                let is_remark = text.contains([':', ',', ';', '\t']) || names_a_solution(text);
                self.queue.strays.take(line, trimmed, is_remark || is_in_list);
                if !self.grids.take(line, if is_markup { "" } else { text }) {
                    self.list.take_header(text);
                }
                self.take_grids();
            }
        }
    }

    /// Whether the line is the heading of an `.sdk` section, or in a section that is no grid.
    fn take_section(&mut self, text: &str) -> bool {
        let Some(section) = Section::headed_by(text) else {
            return self.queue.take_section_line(text);
        };
        self.end_grids();
        self.queue.start_section(section);
        true
    }

    pub(super) fn end_grids(&mut self) {
        self.unusual.end();
        self.take_unusual();
        self.grids.end();
        self.take_grids();
        self.end_iss();
    }

    fn take_grids(&mut self) {
        for (grid, lists_candidates) in self.grids.take_found() {
            self.queue.push_grid(grid, lists_candidates);
        }
    }

    /// Adds a puzzle that is no grid, after any grid above it.
    pub(super) fn add(&mut self, line: u64, content: Result<Content, Cause>) {
        self.end_grids();
        self.queue.push_listed(line, content);
    }
}

/// A spreadsheet's `#N/A` is a damaged cell, not a comment.
pub(super) fn is_comment(line: &str) -> bool {
    let is_error = ["#N/A", "#NUM!", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?"]
        .iter()
        .any(|error| line.starts_with(error));
    (line.trim_start_matches('"').starts_with('#') && !is_error)
        || line.starts_with("//")
        || line.starts_with('%')
}
