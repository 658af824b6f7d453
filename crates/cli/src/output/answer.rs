//! A document of `hanbeon-api`, in each form that it can be printed in.

use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use hanbeon_api::{About, Refusal, RefusalKind};
use hanbeon_sudoku::{Grid, Setup};
use serde::Serialize;

use super::grid;
use super::printout::Printout;
use super::status::Status;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Lines,
    Json,
    /// For a single puzzle on a terminal.
    Drawn,
    /// For a command that sums its puzzles up: they get only their messages.
    Silent,
}

impl Style {
    pub(crate) fn choose(json: bool, is_single: impl FnOnce() -> bool) -> Self {
        match json {
            true => Self::Json,
            false if io::stdout().is_terminal() && is_single() => Self::Drawn,
            false => Self::Lines,
        }
    }
}

/// What a command has to say about one puzzle. Only the form that is printed gets built.
pub(crate) trait Answer: Serialize {
    /// Without the last line break.
    fn text(&self) -> String;

    /// A grid to draw on a terminal, in place of the text.
    fn drawn(&self) -> Option<&Grid> {
        None
    }

    /// Whether it has no text, and so no line.
    fn is_silent(&self) -> bool {
        false
    }

    /// For standard error.
    fn message(&self) -> Option<String> {
        None
    }

    fn status(&self) -> Status {
        Status::Success
    }

    /// Whether it says that the puzzle has no solution, or several.
    fn is_flawed(&self) -> bool {
        false
    }

    /// Prints the answer, and leaves its message to the caller, who knows where the puzzle stood.
    /// If there is an `input`, the JSON names it, and a drawing tells its givens from found digits.
    fn print(&self, input: Option<&Setup>, style: Style, out: &mut Printout) {
        out.status = out.status.max(self.status());
        match (style, self.drawn()) {
            (Style::Drawn, Some(shown)) => {
                let drawing = grid::draw(input.map_or(shown, |setup| &setup.givens), shown);
                let mut stream = AutoStream::new(&mut out.text, colour_choice());
                let _ = stream.write_all(drawing.as_bytes());
            }
            (Style::Json, _) => match input {
                Some(setup) => out.json_line(&About::new(setup, self)),
                None => out.json_line(&self),
            },
            _ if style == Style::Silent || self.is_silent() => {}
            _ => out.line(self.text().as_bytes()),
        }
    }
}

/// Asking the stream itself also turns on escape codes in a Windows console.
fn colour_choice() -> ColorChoice {
    match anstream::stdout().current_choice() {
        ColorChoice::AlwaysAnsi => ColorChoice::AlwaysAnsi,
        _ => ColorChoice::Never,
    }
}

impl Answer for Refusal {
    fn text(&self) -> String {
        self.error.id().to_owned()
    }

    fn message(&self) -> Option<String> {
        Some(self.message.clone())
    }

    fn status(&self) -> Status {
        Status::BadPuzzle
    }

    fn is_flawed(&self) -> bool {
        // Givens that clash may be meant for other rules, too.
        matches!(self.error, RefusalKind::None | RefusalKind::Multiple | RefusalKind::Invalid)
    }
}

/// An answer about a puzzle that may have rules which were not read.
#[derive(Serialize)]
pub(crate) struct Noted<'a, A> {
    #[serde(flatten)]
    pub(crate) answer: &'a A,
    pub(crate) note: String,
}

impl<A: Answer> Answer for Noted<'_, A> {
    fn text(&self) -> String {
        self.answer.text()
    }

    fn drawn(&self) -> Option<&Grid> {
        self.answer.drawn()
    }

    fn is_silent(&self) -> bool {
        self.answer.is_silent()
    }

    fn message(&self) -> Option<String> {
        let before = self.answer.message().map(|message| message + "; ");
        Some(before.unwrap_or_default() + &self.note)
    }

    fn status(&self) -> Status {
        self.answer.status()
    }
}
