//! Advice that continues from the player's notes: one step at a time, made in those notes.

use hanbeon_present::{Diagram, Tint, Voice, say};
use hanbeon_sudoku::{Cell, Mark, Position, Step};

use super::advice::{Advice, Page, PlainMark, Remedy, Stage, plain};
use super::adviser::Adviser;
use crate::play::{Board, Game};

/// The next step from the notes, on a board without a wrong entry.
pub(super) fn next_step(game: &Game, voice: Voice) -> Advice {
    let board = game.board();
    if let Some(warning) = lost_digits(game, board, voice) {
        return warning;
    }
    let adviser = Adviser::on_notes(game, voice, board, None);
    let Some(step) = adviser.position.needed_step() else { return adviser.stuck() };
    let geometry = adviser.position.geometry();
    let stale = stale_notes(board, &adviser.position, geometry.cells());
    let mut pages = adviser.stages(&step);
    if !stale.is_empty() {
        pages[0].aside = say!(
            voice,
            "A digit on the board rules out some of your notes. Apply removes those too.",
            "판에 놓인 숫자와 겹치는 메모가 있습니다. 적용하면 그 메모도 지웁니다."
        );
    }
    pages.extend(adviser.pages(std::slice::from_ref(&step), |_| false));
    Advice::new(pages, Some(remedy(board, &adviser.position, &step, stale)))
}

fn remedy(board: &Board, position: &Position, step: &Step, mut struck: Vec<PlainMark>) -> Remedy {
    if let Some(&mark) = step.placements().first() {
        return Remedy::Place(plain(mark), struck);
    }
    // A cell without notes has all its candidates, so it can lose one only by listing the others.
    let after = position.after(step);
    let is_touched = |&cell: &Cell| step.eliminations().iter().any(|mark| mark.cell == cell);
    struck.extend(step.eliminations().iter().copied().map(plain));
    Remedy::Amend(missing_notes(board, &after, after.geometry().cells().filter(is_touched)), struck)
}

/// Names the notes that lack their cell's true digit, if any do. The remedy writes all the
/// candidates of those cells, since writing just that digit would give it away.
pub(super) fn lost_digits(game: &Game, board: &Board, voice: Voice) -> Option<Advice> {
    let is_lost = |&mark: &Mark| board.lacks(mark) && game.grid().get(mark.cell).is_none();
    let lost = Vec::from_iter(game.puzzle().solution().marks().filter(is_lost));
    let (&first, cells) = (lost.first()?, lost.iter().map(|mark| mark.cell));
    let adviser = Adviser::new(game, voice, board.entries().iter());
    let (position, geometry) = (&adviser.position, adviser.position.geometry());
    let mut diagram = Diagram::blank(geometry);
    cells.clone().for_each(|cell| diagram.paint(cell, Tint::Evidence));
    let aside = match lost.len() {
        1 => say!(
            voice,
            "Apply puts back all the cell's candidates.",
            "적용하면 이 칸의 후보를 모두 되살립니다."
        ),
        count => say!(
            voice,
            "That goes for all {count} yellow cells. Apply puts back their candidates.",
            "노란 칸 {count}개가 모두 그렇습니다. 적용하면 이 칸들의 후보를 되살립니다."
        ),
    };
    let page = Page {
        title: say!(voice, "A missing note", "빠진 메모"),
        aside,
        ..adviser.page(Stage::Where, voice.lost_digit(geometry, first), &diagram)
    };
    let written = missing_notes(board, position, cells.clone());
    Some(Advice::new(vec![page], Some(Remedy::Amend(written, stale_notes(board, position, cells)))))
}

/// Offers to fill in the candidates, unless a single needs none.
pub(super) fn offer_to_fill(game: &Game, voice: Voice) -> Option<Advice> {
    let adviser = Adviser::new(game, voice, game.board().entries().iter());
    if adviser.position.next_step().is_some_and(|step| !step.placements().is_empty()) {
        return None;
    }
    let text = say!(
        voice,
        "No digit can be placed at once. Apply fills in every cell's candidates, and hints then remove them a step at a time.",
        "바로 넣을 수 있는 숫자가 없습니다. 적용하면 모든 칸에 후보를 채우고, 그다음부터 힌트가 한 단계씩 후보를 지워 나갑니다."
    );
    let aside = game.board().has_notes().then(|| {
        say!(
            voice,
            "They replace your notes, which Undo brings back.",
            "지금 메모는 후보로 바뀌며, 되돌리기로 되찾을 수 있습니다."
        )
    });
    let page = Page {
        title: say!(voice, "Candidates first", "후보부터 채우기"),
        aside: aside.unwrap_or_default(),
        ..adviser.page(Stage::Where, text, &Diagram::blank(adviser.position.geometry()))
    };
    Some(Advice::new(vec![page], Some(Remedy::Fill)))
}

/// The candidates of these cells that are not in their notes.
fn missing_notes(
    board: &Board,
    position: &Position,
    cells: impl Iterator<Item = Cell>,
) -> Vec<PlainMark> {
    let marks = |cell| position.candidates(cell).iter().map(move |digit| Mark { cell, digit });
    let is_missing = |mark: &Mark| !board.notes(mark.cell).contains(mark.digit);
    cells.flat_map(marks).filter(is_missing).map(plain).collect()
}

/// The notes of these cells that are no candidates.
fn stale_notes(
    board: &Board,
    position: &Position,
    cells: impl Iterator<Item = Cell>,
) -> Vec<PlainMark> {
    let marks = |cell| board.notes(cell).iter().map(move |digit| Mark { cell, digit });
    cells.flat_map(marks).filter(|&mark| !position.is_candidate(mark)).map(plain).collect()
}
