//! Everything that asks the browser for something other than drawing.

mod address;
mod engine;
mod files;
mod input;
mod offline;
mod press;
mod rating;
mod rest;
mod storage;

use std::time::Duration;

pub(crate) use hanbeon_dom::locale::{day, language};
pub(crate) use hanbeon_dom::storage::storage;
use hanbeon_game::{Event, Now, Theme};
use hanbeon_present::say;
use js_sys::Date;

pub(crate) use engine::Engine;
pub(crate) use files::{export, share};
pub(crate) use input::{focus_board, keep_focus};
pub(crate) use press::{Press, Report};
pub(crate) use rest::Rest;

use crate::app::App;
use crate::platform::{document, listen, set_interval, set_timeout, window};
use crate::reactive::{RwSignal, effect};
use crate::wording;

const TICK: Duration = Duration::from_millis(250);

/// How long the first paint of the board has the device to itself.
const SETTLING: Duration = Duration::from_millis(300);

/// Connects the game in a tab of its own.
pub(crate) fn connect_site(app: App, start_worker: js_sys::Function) {
    let report_visibility = move || {
        app.send(Event::Visible(
            !document().hidden()
                && document().visibility_state() != web_sys::VisibilityState::Hidden,
        ))
    };
    report_visibility();
    address::connect(app);

    listen(&document(), "visibilitychange", move |_: web_sys::Event| report_visibility());
    listen(&window(), "pageshow", move |_: web_sys::Event| report_visibility());
    storage::ask_to_keep(app);
    let has_settled = RwSignal::new(false);
    connect(app, start_worker, has_settled);
    load_the_rest_once_playable(app, has_settled);
    mirror_in_document(app);
}

/// What the game needs wherever it stands.
pub(crate) fn connect(app: App, start_worker: js_sys::Function, may_rate: RwSignal<bool>) {
    set_interval(move || app.send(Event::Tick), TICK);
    listen(&window(), "pagehide", move |_: web_sys::Event| app.send(Event::Visible(false)));
    listen(&window(), "storage", move |_: web_sys::Event| app.send(Event::StorageChanged));
    listen(&window(), "beforeprint", move |_: web_sys::Event| app.send(Event::Print));
    input::listen_to_keys_and_paste(app);
    rating::follow(app, start_worker, may_rate);
}

fn load_the_rest_once_playable(app: App, has_settled: RwSignal<bool>) {
    let is_playable = app.watch(|session| session.grid().is_some());
    let mut was_playable = false;
    effect(move || {
        if !was_playable && is_playable.get() {
            let load = move || {
                app.rest.fetch(app);
                app.prepare_tutor();
                offline::register(app);
                has_settled.set(true);
            };
            set_timeout(load, SETTLING);
            was_playable = true;
        }
    });
}

/// Keeps the title, the language and the theme in step with the session.
fn mirror_in_document(app: App) {
    let looks = app.watch(move |session| {
        let voice = session.voice();
        let puzzle = session
            .game()
            .map(|game| wording::title(app, game).join(" ") + " · ")
            .unwrap_or_default();
        (
            say!(voice, "{puzzle}Hanbeon Sudoku", "{puzzle}한 번 스도쿠"),
            voice.language(),
            session.settings().theme,
        )
    });
    effect(move || {
        let (title, language, theme) = looks.get();
        document().set_title(&title);
        let theme = match theme {
            Theme::System => "system",
            Theme::Light => "light",
            Theme::Dark => "dark",
        };
        if let Some(root) = document().document_element() {
            let _ = root
                .set_attribute("lang", language.id())
                .and(root.set_attribute("data-theme", theme));
        }
    });
}

pub(crate) fn now() -> Now {
    let steady = window().performance().map_or(0.0, |performance| performance.now());
    Now { steady: steady as u64, date: Date::now() as u64 }
}

/// The local year, month and day.
pub(crate) fn today() -> [u32; 3] {
    let date = Date::new_0();
    [date.get_full_year(), date.get_month() + 1, date.get_date()]
}

pub(crate) fn random_seed() -> u64 {
    js_sys::Math::random().to_bits()
}
