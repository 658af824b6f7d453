//! The records that are ready, and what decides about a record from the ones around it: the
//! sections of an `.sdk` file, a solution after its puzzle, and stray lines and links in a list.

use std::collections::VecDeque;

use hanbeon_sudoku::Setup;

use crate::foreign::sdk::{self, Section};
use crate::generic::grid::Found;
use crate::generic::strays::Strays;
use crate::model::error::{Cause, Malformed};
use crate::model::record::{Content, Record};
use crate::model::{notes, setups};

/// More links than stand above any one puzzle as its sources.
const MOST_SOURCES: usize = 100;

#[derive(Debug, Default)]
pub(super) struct Queue {
    pub(super) ready: VecDeque<Record>,
    pub(super) strays: Strays,
    pub(super) section: Option<Section>,
    /// An `.sdk` game that later sections may add to.
    game: Option<sdk::Game>,
    /// The last puzzle, whose solution may follow.
    previous: Option<Content>,
    /// Whether there has been any record.
    pub(super) has_found: bool,
    /// The line of the last record.
    last_line: u64,
    /// The line of the last record that came from a link to f-puzzles or SudokuPad.
    last_link: u64,
    /// Such links since then that hold no puzzle.
    empty_links: Vec<Malformed>,
}

impl Queue {
    pub(super) fn is_idle(&self) -> bool {
        self.ready.is_empty()
            && self.strays.is_idle()
            && self.section.is_none()
            && self.game.is_none()
    }

    /// Takes note of a puzzle that the fast path has read.
    #[inline]
    pub(super) fn note_fast_path(&mut self, line: u64, digits: Option<[u8; 81]>) {
        (self.has_found, self.strays.last_puzzle) = (true, line);
        self.previous = digits.map(Content::Digits);
    }

    /// Whether a record starts on this line or a later one.
    pub(super) fn has_found_since(&self, line: u64) -> bool {
        self.last_line.max(self.strays.last_puzzle) >= line
    }

    pub(super) fn start_section(&mut self, section: Section) {
        if section == Section::Puzzle {
            self.flush_game();
        }
        self.section = Some(section);
    }

    /// Takes the line if it is in a section that is no grid, and says whether it was.
    pub(super) fn take_section_line(&mut self, text: &str) -> bool {
        let is_notes = matches!(self.section, Some(Section::Notes(_)));
        let Some(Section::Unused(left @ 1..) | Section::Notes(left @ 1..)) = &mut self.section
        else {
            return false;
        };
        if !text.is_empty() {
            *left -= 1;
            self.game.iter_mut().filter(|_| is_notes).for_each(|game| game.take_notes(text));
        }
        true
    }

    /// Adds a grid, or merges it into the `.sdk` game, or drops it as the last puzzle's solution.
    pub(super) fn push_grid(&mut self, grid: Found, lists_candidates: bool) {
        self.strays.forget();
        match (grid, self.section) {
            (Ok((line, setup)), Some(Section::Puzzle)) if self.game.is_none() => {
                self.game = Some(sdk::Game::new(line, setup))
            }
            (state, Some(Section::State)) if let Some(game) = self.game.take() => {
                let line = game.line;
                match state
                    .and_then(|(at, state)| game.with_state(&state).map_err(|cause| cause.at(at)))
                {
                    Ok(game) => (self.game, self.section) = (Some(game), None),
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

    /// Whether this is the solution that some programs print after each puzzle.
    pub(super) fn solves_previous(&mut self, setup: &Setup) -> bool {
        self.flush_game();
        let is_open = |puzzle: &Setup| {
            puzzle.givens.marks().next().is_some() && !setups::is_full(&puzzle.givens)
        };
        setups::is_full(&setup.givens)
            && self.previous.take().and_then(|previous| previous.setup().ok()).is_some_and(
                |puzzle| is_open(&puzzle) && setups::extends(&setup.givens, &puzzle.givens),
            )
    }

    /// Adds the `.sdk` game, to which no further section belongs.
    pub(super) fn flush_game(&mut self) {
        if let Some(game) = self.game.take() {
            self.push(game.line, Ok(game.content()));
        }
    }

    /// Adds a puzzle of a list, after the faults of any stray lines above it.
    pub(super) fn push_listed(&mut self, line: u64, content: Result<Content, Cause>) {
        self.strays.before(line).into_iter().for_each(|fault| self.push(fault.line, Err(fault)));
        self.push(line, content.map_err(|cause| cause.at(line)));
    }

    /// Adds the puzzle of a link to f-puzzles or SudokuPad.
    pub(super) fn push_link(&mut self, line: u64, content: Result<Content, Cause>) {
        self.flush_empty_links();
        self.push_listed(line, content);
        self.last_link = line;
    }

    /// Takes such a link that holds no puzzle. Beside puzzles in other forms it names their source,
    /// so it is a fault only alone or among other links.
    pub(super) fn hold_empty_link(&mut self, fault: Malformed) {
        if self.empty_links.len() == MOST_SOURCES {
            self.flush_empty_links();
        }
        self.empty_links.push(fault);
    }

    fn flush_empty_links(&mut self) {
        self.flush_game();
        let faults = std::mem::take(&mut self.empty_links);
        if !self.has_found_since(self.last_link + 1) {
            for fault in faults {
                self.last_link = fault.line;
                self.push(fault.line, Err(fault));
            }
        }
    }

    /// Adds the faults of the links and stray lines at the end of the input.
    pub(super) fn end(&mut self) {
        self.flush_empty_links();
        self.strays.at_end().into_iter().for_each(|fault| self.push(fault.line, Err(fault)));
    }

    fn push(&mut self, line: u64, content: Result<Content, Malformed>) {
        self.flush_game();
        (self.section, self.has_found, self.last_line) = (None, true, line);
        self.previous = content.as_ref().ok().cloned();
        let content = content.unwrap_or_else(|fault| Content::Malformed(Box::new(fault)));
        self.ready.push_back(Record { line, content });
    }
}
