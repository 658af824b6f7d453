//! The page's dialogs, which share one `<dialog>`: the browser traps and returns the focus.

mod finish;
mod menu;
mod pack;
mod puzzles;
mod recent;
mod records;
mod removable;
mod rules;
mod variants;

use hanbeon_formats::Link;
use hanbeon_game::{Event, Game, Session};
use hanbeon_sudoku::{Level, Variant};
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use crate::app::App;
use crate::dom::{View, all, div, dynamic, tag, when};
use crate::platform::document;
use crate::reactive::{Signal, effect};
use crate::views::Icon;
use crate::views::widgets::Button;

#[derive(Clone, PartialEq)]
pub(crate) enum Dialog {
    Puzzles,
    Menu,
    /// Asks before leaving a game under way for this link.
    Confirm(Link),
    Finish,
    Pack,
    Records,
    Rules,
}

/// Opens a new puzzle, asking first if a game is under way.
pub(crate) fn deal(app: App, link: Link) {
    if app
        .peek(|session| session.game().is_some_and(Game::is_under_way) && session.draft().is_none())
    {
        app.dialog.set(Some(Dialog::Confirm(link)));
    } else {
        close_and_send(app, Event::Open(link));
    }
}

/// A new puzzle like the open game's.
pub(crate) fn deal_again(app: App) {
    let variant = app.peek(|session| session.game().map(Game::variant).unwrap_or_default());
    deal(app, Link::Level(variant, nearest_level(app, variant)));
}

/// The open game's level, or the nearest that the variant deals.
fn nearest_level(app: App, variant: Variant) -> Level {
    let level = app.peek(|session| session.game().map_or(Level::Easy, Game::level));
    variant.all_levels().iter().copied().rfind(|&dealt| dealt <= level).unwrap_or(Level::Easy)
}

pub(crate) fn close(app: App) {
    if let Some(element) = element().filter(HtmlDialogElement::open) {
        element.close();
    }
    app.dialog.set(None);
}

fn close_and_send(app: App, event: Event) {
    close(app);
    app.send(event);
}

fn element() -> Option<HtmlDialogElement> {
    document().query_selector("dialog").ok().flatten().map(JsCast::unchecked_into)
}

pub(crate) fn dialog(app: App) -> View {
    let finished =
        app.watch(|session| session.game().filter(|game| game.is_finished()).map(Game::attempt));
    effect(move || match finished.get() {
        // A dialog takes the focus, and someone else's page would jump to it as it loads.
        Some(_) if app.is_embedded() && !app.peek(Session::has_played) => {}
        Some(_) => app.dialog.set(Some(Dialog::Finish)),
        None if app.dialog.get_untracked() == Some(Dialog::Finish) => close(app),
        None => {}
    });
    let is_open = Signal::derive(move || app.dialog.read().is_some());
    effect(move || app.send(Event::Covered(is_open.get())));
    // The event comes late, and by then another dialog may have opened.
    let on_close = move |_| {
        if element().is_some_and(|element| !element.open()) {
            app.dialog.set(None);
        }
    };
    // A click on the backdrop, or Escape; not the same events from a control inside.
    let close_if_own = move |event: web_sys::Event| {
        if event.target() == event.current_target() {
            close(app)
        }
    };
    tag("dialog")
        .attr("role", move || is_open.get().then_some("dialog"))
        .attr("aria-labelledby", "dialog-title")
        .on("cancel", close_if_own)
        .on("close", on_close)
        .on("click", close_if_own)
        .child(dynamic(move || all(app.dialog.get().map(|dialog| content(app, dialog)))))
}

fn content(app: App, dialog: Dialog) -> View {
    effect(move || {
        if let Some(element) = element() {
            element.close();
            let _ = element.show_modal();
        }
    });
    let title = match dialog {
        Dialog::Puzzles => app.text("Puzzles", "퍼즐"),
        Dialog::Menu => app.text("Menu", "메뉴"),
        Dialog::Confirm(_) => app.text("Start a new puzzle?", "새 퍼즐을 시작할까요?"),
        Dialog::Pack => app.text("A pack to print", "문제지 만들기"),
        Dialog::Records => app.text("Best times", "최고 기록"),
        Dialog::Rules => app.text("Rules", "규칙"),
        Dialog::Finish => app.text("Solved", "다 풀었습니다"),
    };
    app.insist_on_rest();
    let body = when(*app.rest.is_here, move || body(app, dialog.clone()));
    let heading = div("heading").children([
        tag("h2").attr("id", "dialog-title").text(title),
        Button::new("bare", app.text("Close", "닫기"))
            .icon(Icon::Close)
            .on_press(move || close(app)),
    ]);
    div("card").children([heading, body])
}

#[inline(never)]
fn body(app: App, dialog: Dialog) -> View {
    match dialog {
        Dialog::Puzzles => puzzles::body(app),
        Dialog::Menu => menu::body(app),
        Dialog::Confirm(link) => confirm(app, link),
        Dialog::Pack => pack::body(app),
        Dialog::Records => records::body(app),
        Dialog::Rules => rules::body(app),
        Dialog::Finish => finish::body(app),
    }
}

fn confirm(app: App, link: Link) -> View {
    let words = app.text(
        "The game under way stays saved, under Recent games.",
        "하던 게임은 저장되며, 최근 게임에서 이어 할 수 있습니다.",
    );
    let answers = div("answers").children([
        Button::new("outlined", app.text("Keep playing", "계속 풀기")).on_press(move || close(app)),
        Button::new("primary", app.text("New puzzle", "새 퍼즐"))
            .on_press(move || close_and_send(app, Event::Open(link.clone()))),
    ]);
    all([tag("p").text(words), answers])
}
