//! Advice on a wrong entry: which it is, why, and what a rewind would cost.

use hanbeon_present::{Diagram, Tint, Voice, say};
use hanbeon_sudoku::Mark;

use super::advice::{Advice, Page, Remedy, Stage};
use super::adviser::Adviser;
use crate::play::{Game, Layer};

/// From this many pages on, the player is warned before a mistake's reason.
const LONG_REASON: usize = 5;

pub(crate) fn first_mistake(game: &Game, counts: impl Fn(&Mark) -> bool) -> Option<Mark> {
    let mut entries = game.board().entries().iter().copied();
    entries.find(|entry| counts(entry) && !game.puzzle().is_right(*entry))
}

/// Argues from what stood on the board before the entry, so the reason outlasts the rewind.
pub(crate) fn mistake(game: &Game, wrong: Mark, from_notes: bool, voice: Voice) -> Advice {
    let earlier = game.board().entries().iter().take_while(|&&entry| entry != wrong);
    let noted = game.before_entry(wrong.cell).filter(|board| from_notes && board.is_fully_noted());
    let adviser = match noted {
        Some(board) => Adviser::on_notes(game, voice, &board, Some(wrong)),
        None => Adviser::new(game, voice, earlier),
    };
    let (geometry, (_, reason)) = (game.grid().geometry(), adviser.argue(wrong));
    let warning = Some(reason.len()).filter(|&pages| pages >= LONG_REASON).map(|pages| {
        say!(
            voice,
            "It breaks down only much later: the reason takes {pages} pages.",
            "한참 뒤에야 모순이 드러나서 이유가 {pages}쪽에 이릅니다."
        )
    });
    let asides = Vec::from_iter(warning.into_iter().chain(cost_of_rewind(game, wrong, voice)));
    let text = voice.wrong_entry(geometry, wrong);
    let mut pages = vec![Page {
        title: say!(voice, "A mistake", "실수"),
        aside: asides.join(" "),
        ..adviser.page(Stage::Where, text, &Diagram::blank(geometry))
    }];
    pages.extend(reason);
    for page in &mut pages {
        page.tints[wrong.cell.index()] = Tint::Wrong.id().to_owned();
    }
    Advice::new(pages, Some(Remedy::Rewind(wrong.cell.index())))
}

/// What a rewind takes back that erasing the entry does not.
fn cost_of_rewind(game: &Game, wrong: Mark, voice: Voice) -> Option<String> {
    let (rewound, mut erased) = (game.before_entry(wrong.cell)?, game.board().clone());
    erased.take_back(wrong.cell);
    let later = Vec::from_iter(erased.entries().iter().filter(|e| !rewound.entries().contains(e)));
    let count = later.len();
    // The notes that those entries wiped come back, which is no loss.
    let mut kept = erased.clone();
    later.iter().for_each(|entry| kept.take_back(entry.cell));
    let changes = |layer| {
        game.grid().geometry().cells().any(|cell| {
            (layer == Layer::Colour || rewound.entry(cell) == kept.entry(cell))
                && rewound.shown(layer, cell) != kept.shown(layer, cell)
        })
    };
    let marks = match (changes(Layer::Note) || changes(Layer::Corner), changes(Layer::Colour)) {
        (false, false) => None,
        (true, false) => Some(say!(voice, "notes", "메모")),
        (false, true) => Some(say!(voice, "colors", "색")),
        (true, true) => Some(say!(voice, "notes and colors", "메모, 색")),
    };
    let entries = match count {
        1 => say!(voice, "1 later entry", "그 뒤에 넣은 숫자 1개"),
        _ => say!(voice, "{count} later entries", "그 뒤에 넣은 숫자 {count}개"),
    };
    let lost = match (count, marks) {
        (0, None) => return None,
        (0, Some(marks)) => say!(voice, "your later {marks}", "그 뒤에 고친 {marks}"),
        (_, None) => entries,
        (_, Some(marks)) => say!(voice, "{entries} and your later {marks}", "{entries}와 {marks}"),
    };
    Some(say!(
        voice,
        "Rewind also takes back {lost}.",
        "실수 전으로 가면 {lost}도 함께 사라집니다."
    ))
}
