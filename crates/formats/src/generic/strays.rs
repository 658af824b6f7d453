//! Lines that stand in the middle of a list and are nothing like a puzzle.
//!
//! In a list with titles they are titles. In a bare list each gets a fault, so that the answers
//! still line up with the lines.

use crate::cells;
use crate::model::error::{Cause, Malformed, excerpt};

/// A longer run is a text of its own.
const LONGEST_RUN: usize = 8;

#[derive(Debug, Default)]
pub(crate) struct Strays {
    /// The line of the list's last puzzle, or 0.
    pub(crate) last_puzzle: u64,
    has_titles: bool,
    /// Every line since that puzzle.
    waiting: Vec<Malformed>,
}

impl Strays {
    pub(crate) fn is_idle(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Takes a line that is no puzzle. `is_remark` says that it is about the puzzle above.
    pub(crate) fn take(&mut self, line: u64, text: &str, is_remark: bool) {
        let is_in_list = self.last_puzzle > 0 && line == self.next_line();
        if text.is_empty() || cells::is_ruled_line(text) {
            self.waiting.clear();
        } else if is_in_list && !self.has_titles && !is_remark && self.waiting.len() < LONGEST_RUN {
            self.waiting.push(Cause::Stray(excerpt(text)).at(line));
        } else {
            self.has_titles = true;
            self.waiting.clear();
        }
    }

    /// The faults of the lines between the last puzzle and one on this line.
    pub(crate) fn before(&mut self, line: u64) -> Vec<Malformed> {
        if line != self.next_line() {
            self.waiting.clear();
        }
        self.last_puzzle = line;
        std::mem::take(&mut self.waiting)
    }

    /// The waiting lines have proved to be a grid, or have been reported.
    pub(crate) fn forget(&mut self) {
        self.waiting.clear();
    }

    /// The faults at the end of the input, where words are a footer.
    pub(crate) fn at_end(&mut self) -> Vec<Malformed> {
        let is_cut_off = |fault: &Malformed| matches!(&fault.cause, Cause::Stray(text) if text.bytes().all(|byte| matches!(byte, b'.' | b'0'..=b'9')));
        self.waiting.drain(..).filter(is_cut_off).collect()
    }

    fn next_line(&self) -> u64 {
        self.last_puzzle + self.waiting.len() as u64 + 1
    }
}
