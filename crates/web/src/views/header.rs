//! The name and levels above the page, and the puzzle's caption.

use hanbeon_formats::Link;
use hanbeon_game::{Event, Game, Session};
use hanbeon_present::say;
use hanbeon_sudoku::Level;

use super::Icon;
use super::widgets::{Button, Needs, button, contents, group, unseen};
use crate::app::App;
use crate::dialogs::{Dialog, deal, deal_again};
use crate::dom::{View, all, div, dynamic, tag};
use crate::reactive::Signal;
use crate::wording;

pub(super) fn masthead(app: App) -> View {
    let variant = app.watch(|session| session.game().map(Game::variant).unwrap_or_default());
    let level_button = move |&level: &Level| {
        let is_current = app.watch(move |session| {
            session.draft().is_none()
                && !session.is_as_drawn()
                && session.game().map(Game::level) == Some(level)
        });
        Button::new("", Signal::derive(move || app.voice.get().level(level)))
            .pressed(is_current)
            .on_press(move || deal(app, Link::Level(variant.get_untracked(), level)))
            .attr("data-once", true)
    };
    let levels = move || {
        let buttons = variant.get().all_levels().iter().map(level_button).collect();
        group("levels", app.text("Level", "난이도"), buttons)
    };
    tag("header").attr("class", "masthead").children([
        tag("h1").text(app.text("Hanbeon", "한 번")),
        dynamic(levels),
        contents(app, "learn", app.text("Learn", "배우기")),
        new_puzzle(app, "outlined", app.text("New puzzle", "새 퍼즐")),
    ])
}

fn new_puzzle(app: App, class: &'static str, label: Signal<&'static str>) -> View {
    Button::new(class, label)
        .on_press(move || deal_again(app))
        .attr("aria-label", app.text("New puzzle", "새 퍼즐"))
        .attr("data-once", true)
        .needs("new")
}

pub(super) fn caption(app: App) -> View {
    let title = app.watch(move |session| match (session.voice(), session.game()) {
        (voice, _) if session.is_dealing() => {
            [String::new(), say!(voice, "Making a puzzle…", "퍼즐을 만드는 중…")]
        }
        (voice, _) if let Some(draft) = session.draft() => {
            let title = wording::own_title(draft.grid()).unwrap_or_default();
            [say!(voice, "Your own puzzle", "내 퍼즐 입력"), title]
        }
        (_, Some(game)) => wording::title(app, game),
        (voice, None) => [say!(voice, "Puzzles", "퍼즐"), String::new()],
    });
    let time = Signal::derive(move || {
        app.ticked.track();
        app.peek(|session| wording::clock(session.game().map_or(0, Game::seconds)))
    });
    let hides_time =
        app.watch(|session| session.settings().hide_timer || session.draft().is_some());
    let part = move |index: usize| move || title.read()[index].clone();
    let name = || {
        let name = tag("span").attr("class", "name").child(tag("b").text(part(0))).text(" ");
        name.child(tag("span").text(part(1)))
    };
    let is_paused = app.watch(Session::is_paused);
    let clock = div("clock").class_if("paused", is_paused).children([
        tag("span")
            .attr("role", "timer")
            .attr("aria-label", app.text("Time", "시간"))
            .attr("hidden", hides_time)
            .text(time),
        Button::new("bare", app.text("Pause", "일시 정지"))
            .icon(Icon::Pause)
            .enabled(app.watch(Session::is_playing))
            .pressed(is_paused)
            .on_press(move || app.send(Event::TogglePause)),
    ]);
    div("caption").children([
        button("title")
            .attr("aria-haspopup", "dialog")
            .on("click", move |_| app.dialog.set(Some(Dialog::Puzzles)))
            .child(unseen(app.text("Choose a puzzle: ", "퍼즐 고르기: ")))
            .child(name())
            .child(Icon::Down.view())
            .needs("new"),
        // It stands in where there is no choice.
        all(app.is_embedded().then(|| div("title fixed").child(name()))),
        new_puzzle(app, "new", app.text("New", "새 퍼즐")),
        clock,
        Button::new("bare", app.text("Menu", "메뉴"))
            .icon(Icon::Menu)
            .on_press(move || app.dialog.set(Some(Dialog::Menu)))
            .needs("menu"),
    ])
}
