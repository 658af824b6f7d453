//! What a game in someone else's page tells that page: the events of the custom element.

use hanbeon_formats::Link;
use hanbeon_sudoku::{Cell, Digit, Variant};
use serde::Serialize;

use crate::play::Game;
use crate::session::{OpenAdvice, Session};

/// Remembers what has been told of a session.
#[derive(Debug, Default)]
pub struct Reporter {
    game: Option<Game>,
    has_advice: bool,
}

/// One event.
#[derive(Debug)]
pub struct News {
    /// `ready`, `move`, `hint` or `finish`.
    pub name: &'static str,
    /// Its `detail`, as JSON.
    pub detail: String,
}

#[derive(Serialize)]
struct Detail<'a> {
    puzzle: String,
    givens: String,
    grid: String,
    variant: Option<&'static str>,
    level: Option<&'static str>,
    number: Option<u32>,
    seconds: u64,
    assisted: bool,
    solved: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<Change>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    technique: Option<Option<&'a str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<&'a str>,
}

/// A cell as it is after a move.
#[derive(Serialize)]
struct Change {
    row: usize,
    column: usize,
    digit: Option<usize>,
    notes: Vec<usize>,
}

impl Reporter {
    /// What has happened since the last call, in order.
    pub fn news(&mut self, session: &Session) -> Vec<News> {
        let Some(game) = session.game() else { return Vec::new() };
        let mut news = Vec::new();
        let mut tell = |name, detail: Detail| {
            news.push(News { name, detail: serde_json::to_string(&detail).unwrap_or_default() })
        };
        match self.game.replace(game.clone()).filter(|told| told.attempt() == game.attempt()) {
            None => tell("ready", Detail::of(game)),
            Some(told) => {
                let cells = changes(&told, game);
                if !cells.is_empty() {
                    tell("move", Detail { cells: Some(cells), ..Detail::of(game) });
                }
                if game.is_finished() && !told.is_finished() {
                    tell("finish", Detail::of(game));
                }
            }
        }
        let advice = session.advice().filter(|_| !game.is_finished());
        let had_advice = std::mem::replace(&mut self.has_advice, advice.is_some());
        if let Some(advice) = advice.filter(|_| !had_advice) {
            tell("hint", Detail::of_advice(game, advice));
        }
        news
    }
}

impl<'a> Detail<'a> {
    fn of(game: &Game) -> Self {
        let givens = game.puzzle().givens();
        Self {
            puzzle: match givens.geometry().is_classic() {
                true => givens.to_string(),
                false => format!("?{}", Link::Givens(givens.clone())),
            },
            givens: givens.to_string(),
            variant: givens.geometry().variant().map(Variant::id),
            grid: game.grid().to_string(),
            level: game.save().level.map(|level| level.id()),
            number: game.number(),
            seconds: game.seconds(),
            assisted: game.is_assisted(),
            solved: game.is_finished(),
            cells: None,
            technique: None,
            text: None,
        }
    }

    fn of_advice(game: &Game, advice: &'a OpenAdvice) -> Self {
        let technique = advice.pages().iter().find_map(|page| page.technique.as_deref());
        Self { technique: Some(technique), text: Some(&advice.page().text), ..Self::of(game) }
    }
}

/// The cells whose digit has changed, and then those of which only the notes have.
fn changes(before: &Game, after: &Game) -> Vec<Change> {
    let geometry = after.grid().geometry();
    let has_new_digit = |&cell: &Cell| before.grid().get(cell) != after.grid().get(cell);
    let has_new_notes =
        |&cell: &Cell| !has_new_digit(&cell) && before.notes(cell) != after.notes(cell);
    let change = |cell| Change {
        row: geometry.row(cell),
        column: geometry.column(cell),
        digit: after.grid().get(cell).map(Digit::value),
        notes: after.notes(cell).iter().map(Digit::value).collect(),
    };
    let cells = geometry.cells().filter(has_new_digit);
    cells.chain(geometry.cells().filter(has_new_notes)).map(change).collect()
}
