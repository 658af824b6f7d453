//! The digit pad and the row of tools.

use hanbeon_game::{Event, Session};

use hanbeon_sudoku::Digit;
use leptos::prelude::*;

use super::Icon;
use super::widgets::{Button, dynamic, group};
use crate::app::App;

pub(super) fn pad(app: App) -> impl IntoView {
    let key = move |digit: Digit| {
        let (symbol, digit) = (app.geometry.get().symbol(digit), digit.value());
        let remaining = app.watch(move |session| session.remaining(digit));
        view! {
            <button type="button" class="key" class:spent=move || remaining.get() == 0 on:click=move |_| app.send(Event::Digit(digit))>
                <b>{symbol}</b>
                <span class="unseen">", "</span>
                <small>{remaining}</small>
                <span class="unseen">{app.text(" left", "개 남음")}</span>
            </button>
        }
    };
    view! {
        <div
            class="pad"
            class:noting=app.watch(|session| session.writes_notes() && session.draft().is_none() && !session.asks_why())
            class:large=move || { app.geometry.get().size() > 9 }
            role="group"
            aria-label=app.text("Digits", "숫자")
            // A click leaves the focus on the board, where the keyboard wants it.
            on:mousedown=|press| press.prevent_default()
        >
            {dynamic(move || app.geometry.get().digits().map(key).collect_view().into_any())}
            {Button::new("key bare", app.text("Erase", "지우기")).icon(Icon::Erase).on_press(move || app.send(Event::Erase))}
        </div>
    }
}

pub(super) fn tools(app: App) -> AnyView {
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
                toggle(tool("Notes", "메모", Icon::Notes), Session::writes_notes)
                    .on_press(send(Event::ToggleNotes)),
                toggle(tool("Why not?", "안 되는 이유", Icon::Why), Session::asks_why)
                    .on_press(send(Event::ToggleWhy)),
                tool("Hint", "힌트", Icon::Hint).enabled(is_open).on_press(send(Event::Hint)),
            ]);
        }
        group("tools", app.text("Tools", "도구"), tools)
    })
}
