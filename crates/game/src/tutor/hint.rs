//! Hints, and answers to "why not?". While a wrong entry stands, both point to that instead.
//!
//! `from_notes` is the setting "Hints continue from my notes". It acts once candidates are filled in.

use hanbeon_api::Hint;
use hanbeon_present::{Diagram, Tint, Voice, say};
use hanbeon_sudoku::{Level, Mark, Step};

use super::advice::{Advice, Page, Remedy, Stage, plain};
use super::adviser::Adviser;
use super::mistake::{first_mistake, mistake};
use super::notes;
use crate::play::Game;

pub(crate) fn hint(game: &Game, from_notes: bool, voice: Voice) -> Advice {
    if let Some(wrong) = first_mistake(game, |_| true) {
        return mistake(game, wrong, from_notes, voice);
    }
    if from_notes && game.has_candidates() {
        return notes::next_step(game, voice);
    }
    // On an extreme puzzle the whole way to a digit is too long to keep in one's head.
    let needs_candidates = from_notes && game.level() == Level::Extreme;
    let offer = needs_candidates.then(|| notes::offer_to_fill(game, voice)).flatten();
    offer.unwrap_or_else(|| way_to_a_digit(game, voice))
}

fn way_to_a_digit(game: &Game, voice: Voice) -> Advice {
    let adviser = Adviser::new(game, voice, game.board().entries().iter());
    let hint = Hint::at(&adviser.position, voice);
    let steps = hint.steps.as_deref().unwrap_or_default();
    let first_news = steps.iter().find(|step| !adviser.is_in_notes(step));
    let (Some(first), Some(&digit)) =
        (first_news, steps.last().and_then(|step| step.placements().first()))
    else {
        return adviser.stuck();
    };

    let mut pages = adviser.stages(first);
    let mut true_digits = [digit].into_iter().chain(game.puzzle().solution().marks());
    if let Some(lost) = true_digits.find(|&mark| game.board().lacks(mark)) {
        pages[0].aside = voice.lost_digit(adviser.position.geometry(), lost);
    }
    pages.extend(adviser.pages(steps, |step| adviser.is_in_notes(step)));

    let struck = steps
        .iter()
        .flat_map(Step::eliminations)
        .filter(|mark| game.notes(mark.cell).contains(mark.digit));
    Advice::new(pages, Some(Remedy::Place(plain(digit), struck.copied().map(plain).collect())))
}

pub(crate) fn why(game: &Game, mark: Mark, from_notes: bool, voice: Voice) -> Advice {
    // An entry is no argument for or against itself.
    if let Some(wrong) = first_mistake(game, |entry| entry.cell != mark.cell) {
        return mistake(game, wrong, from_notes, voice);
    }
    let mut board = game.board().clone();
    board.take_back(mark.cell);
    let from_notes = from_notes && game.has_candidates();
    if from_notes && let Some(warning) = notes::lost_digits(game, &board, voice) {
        return warning;
    }
    let adviser = match from_notes {
        true => Adviser::on_notes(game, voice, &board, Some(mark)),
        false => Adviser::new(game, voice, board.entries().iter()),
    };
    let (verdict, mut pages) = adviser.argue(mark);
    if from_notes && game.board().lacks(mark) && adviser.position.is_candidate(mark) {
        pages.insert(0, already_ruled_out(&adviser, mark, voice));
    } else if let [first, _, ..] = &mut pages[..] {
        // A long argument starts far from the cell, so it says first where it is going.
        first.aside =
            say!(voice, "This leads to the answer: {verdict}", "결론부터 말하면 {verdict}");
    }
    Advice::new(pages, None)
}

/// The short answer about a candidate that the player has removed. Its reason is optional.
fn already_ruled_out(adviser: &Adviser, mark: Mark, voice: Voice) -> Page {
    let geometry = adviser.position.geometry();
    let (cell, digit) = (voice.cell(geometry, mark.cell), voice.digit(geometry, mark.digit));
    let text = say!(
        voice,
        "Your notes already rule out {digit} in {cell}, and they are right.",
        "{cell}의 {digit}[은/는] 메모에서 이미 지웠고, 맞게 지웠습니다."
    );
    let mut diagram = Diagram::blank(geometry);
    diagram.paint(mark.cell, Tint::Evidence);
    adviser.page(Stage::Where, text, &diagram)
}
