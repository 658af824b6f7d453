//! What can be done with the whole puzzle. It stands beside a wide board, and else in the menu.

use hanbeon_game::Event;

use super::Icon;
use super::widgets::{Button, Needs, group, switch, switch_with_cost};
use crate::app::App;
use crate::dom::View;
use crate::platform::window;
use crate::{browser, dialogs};

pub(crate) fn actions(app: App) -> View {
    let can_edit = app.watch(|session| session.is_playing() && !session.is_paused());
    let has_game = app.watch(|session| session.game().is_some() && session.draft().is_none());
    let has_board = app.watch(|session| session.grid().is_some() && !session.warns_of_fog());
    let action = move |english, korean, icon, is_enabled, act: fn(App)| {
        Button::new("action", app.text(english, korean)).icon(icon).enabled(is_enabled).on_press(
            move || {
                dialogs::close(app);
                act(app);
            },
        )
    };
    let has_no_answer = app.watch(|session| !session.can_check() && session.draft().is_none());
    let controls = vec![
        action("Fill candidates", "후보 채우기", Icon::Candidates, can_edit, |app| {
            app.send(Event::FillNotes)
        })
        .needs("hint"),
        action("Clear board", "판 비우기", Icon::Clear, can_edit, |app| app.send(Event::Clear)),
        action("Share link", "링크 복사", Icon::Link, has_game, browser::share).needs("site"),
        action("Print", "인쇄", Icon::Print, has_board, |app| {
            // Not every browser tells of its own printing.
            app.send(Event::Print);
            drop(window().print());
        }),
        switch_with_cost(
            app,
            [
                app.text("Check mistakes", "실수 확인"),
                app.text("Sets no best time", "최고 기록에서 제외"),
            ],
            |settings| &mut settings.check_mistakes,
        )
        .attr("hidden", has_no_answer)
        .needs("hint"),
        switch(app, app.text("Print answer", "답지도 인쇄"), |settings| {
            &mut settings.print_answer
        })
        .attr("hidden", has_no_answer)
        .needs("hint"),
    ];
    group("actions", app.text("This puzzle", "이 퍼즐"), controls)
}
