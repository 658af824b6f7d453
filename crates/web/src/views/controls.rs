//! The digit pad and the row of tools.

use hanbeon_game::{Event, Layer, Session};

use hanbeon_sudoku::Digit;

use super::Icon;
use super::widgets::{Button, button, group, unseen};
use crate::app::App;
use crate::dom::{View, all, dynamic, tag};

pub(super) fn pad(app: App) -> View {
    let key = move |digit: Digit| {
        let (symbol, digit) = (app.geometry.get().symbol(digit), digit.value());
        let remaining =
            app.watch(move |session| session.keys().get(digit - 1).map_or(0, |key| key.remaining));
        button("key")
            .class_if("spent", move || remaining.get() == 0)
            .on("click", move |_| app.send(Event::Digit(digit)))
            .children([
                tag("b").text(symbol),
                unseen(", "),
                tag("small").text(move || remaining.get().to_string()),
                unseen(app.text(" left", "개 남음")),
            ])
    };
    let erase = Button::new("key bare", app.text("Erase", "지우기")).icon(Icon::Erase);
    let keys = vec![
        dynamic(move || all(app.geometry.get().digits().map(key))),
        erase.on_press(move || app.send(Event::Erase)),
    ];
    let is_noting = app.watch(|session| session.layer() == Layer::Note);
    group("pad", app.text("Digits", "숫자"), keys)
        .class_if("noting", is_noting)
        .class_if("large", move || app.geometry.get().size() > 9)
        // A click leaves the focus on the board, where the keyboard wants it.
        .on("mousedown", |press| press.prevent_default())
}

pub(super) fn tools(app: App) -> View {
    let tool =
        move |english, korean, icon| Button::new("tool", app.text(english, korean)).icon(icon);
    let send = move |event: Event| move || app.send(event.clone());
    let is_drafting = app.watch(|session| session.draft().is_some());
    dynamic(move || {
        let can = |way: usize| app.watch(move |session| session.can_undo_and_redo()[way]);
        let mut tools = vec![
            tool("Undo", "되돌리기", Icon::Undo).enabled(can(0)).on_press(send(Event::Undo)),
            tool("Redo", "되살리기", Icon::Redo).enabled(can(1)).on_press(send(Event::Redo)),
        ];
        if is_drafting.get() {
            tools.extend([
                tool("Skip", "건너뛰기", Icon::Skip).on_press(send(Event::Skip)),
                tool("Clear", "비우기", Icon::Clear).on_press(send(Event::Clear)),
                tool("Cancel", "취소", Icon::Close).on_press(send(Event::LeaveDraft)),
            ]);
        } else {
            let is_open = app.watch(|session| session.is_playing() && !session.is_paused());
            let toggle = |button: Button, is_on: fn(&Session) -> bool| {
                button.enabled(is_open).pressed(app.watch(is_on))
            };
            tools.extend([
                toggle(tool("Notes", "메모", Icon::Notes), |session| {
                    session.layer() == Layer::Note
                })
                .on_press(send(Event::ToggleNotes)),
                toggle(tool("Why not?", "안 되는 이유", Icon::Why), Session::asks_why)
                    .on_press(send(Event::ToggleWhy)),
                tool("Hint", "힌트", Icon::Hint).enabled(is_open).on_press(send(Event::Hint)),
            ]);
        }
        group("tools", app.text("Tools", "도구"), tools)
    })
}
