//! The way to the other dialogs, clearing, and the keys.

use hanbeon_dom::dom::{View, all, tag};
use hanbeon_dom::widgets::{Button, key_row};
use hanbeon_studio::Edit;

use super::Dialog;
use crate::app::App;

const KEYS: [[&str; 3]; 12] = [
    ["← ↑ → ↓", "Move the cursor", "커서 옮기기"],
    ["Shift+← ↑ → ↓", "Drag from the cursor", "커서에서부터 끌기"],
    ["Home PgUp End PgDn", "The same, diagonally", "대각선으로 옮기거나 끌기"],
    ["Enter", "Tap at the cursor", "커서 자리 누르기"],
    ["0–9", "A given, a region or the clue's number", "단서, 구역, 조건의 수 입력"],
    ["Backspace / Delete", "Erase a step / delete the clue", "한 단계 지우기 / 조건 삭제"],
    ["Esc", "Let go of the clue", "선택 해제"],
    ["N / Ctrl+click", "A new clue, even on top of another", "겹치더라도 새 조건 시작"],
    ["E / M", "Details / all tools", "상세 / 모든 도구"],
    ["S G K R", "Select, Givens, Cage, Regions", "선택, 단서, 케이지, 구역"],
    ["Shift+A–P", "A tool, where letters are digits", "글자가 숫자인 판에서 도구 고르기"],
    ["Z / Y", "Undo / redo", "되돌리기 / 되살리기"],
];

pub(super) fn body(app: App) -> View {
    let opener = |dialog: Dialog| {
        Button::new("outlined", dialog.title(app)).on_press(move || app.dialog.set(Some(dialog)))
    };
    let row = |[key, english, korean]: [_; 3]| all(key_row(key, app.text(english, korean)));
    all([
        all([Dialog::Puzzle, Dialog::Clues, Dialog::Drafts, Dialog::Share].map(opener)),
        Button::new("outlined", app.text("Clear board", "판 비우기")).on_press(move || {
            super::close(app);
            app.edit(Edit::Clear);
        }),
        tag("h3").text(app.text("Keys", "단축키")),
        tag("dl").attr("class", "keys").children(KEYS.map(row)),
    ])
}
