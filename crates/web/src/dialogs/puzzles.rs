//! Every way to a puzzle: a new one, today's, a number, one's own, or a saved game.

use hanbeon_formats::Link;
use hanbeon_game::{Event, Game, Progress};
use hanbeon_present::say;
use hanbeon_sudoku::{Level, Variant};

use super::{close_and_send, deal, nearest_level};
use crate::app::App;
use crate::dom::{View, all, dynamic, tag, when};
use crate::platform::event_target_value;
use crate::reactive::{RwSignal, Signal};
use crate::views::widgets::{Button, Needs, button, file_button, group, option};
use crate::{browser, wording};

pub(super) fn body(app: App) -> View {
    let current = app.peek(|session| session.game().map(Game::variant).unwrap_or_default());
    let chosen = RwSignal::new(current);
    let kind = tag("span").text(app.text("Kind of Sudoku", "스도쿠 종류"));
    all([
        tag("label").attr("class", "setting").children([kind, super::variants::menu(app, chosen)]),
        dynamic(move || ways_to_start(app, chosen.get())),
        tag("h3").text(app.text("Recent games", "최근 게임")),
        super::recent::list(app),
    ])
}

fn ways_to_start(app: App, variant: Variant) -> View {
    let rule = app.voice.get().rule_of(variant);
    let is_drawn = variant.geometry().is_none();
    let studio = app.peek(|session| session.studio_address(Some(variant)));
    let typing = tag("a").attr("class", "button").attr("href", studio);
    let own = match is_drawn {
        false => app.text("Type in or paste your own", "퍼즐 직접 입력·붙여 넣기"),
        true => app.text("Paste your own", "퍼즐 붙여 넣기"),
    };
    let enter_own = move || {
        close_and_send(app, Event::StartDraft(variant));
        browser::focus_board(app);
    };
    let choices = |label, choice: fn(App, Variant, Level) -> View| {
        let buttons = variant.all_levels().iter().map(|&level| choice(app, variant, level));
        all([tag("h3").text(label), group("choices", label, buttons.collect())])
    };
    let open_file = move |bytes| close_and_send(app, Event::OpenFile(bytes, variant));
    all([
        tag("p").attr("hidden", rule.is_empty()).text(rule),
        choices(app.text("New puzzle", "새 퍼즐"), new_puzzle),
        choices(app.text("Today's puzzle", "오늘의 퍼즐"), daily),
        tag("h3").text(app.text("Find a puzzle", "퍼즐 찾기")),
        by_number(app, variant),
        all(is_drawn
            .then(|| typing.text(app.text("Type in your own", "퍼즐 직접 입력")).needs("site"))),
        Button::new("outlined", own).on_press(enter_own).needs("site"),
        file_button(app.text("Open a file", "파일 열기"), None, open_file).needs("site"),
    ])
}

fn new_puzzle(app: App, variant: Variant, level: Level) -> View {
    let voice = app.voice.get();
    let best = app.peek(|session| session.best_seconds(variant, level)).map(wording::clock);
    let best = best.map(|best| say!(voice, "Best {best}", "최고 {best}"));
    level_button(app, level, best).on("click", move |_| deal(app, Link::Level(variant, level)))
}

fn daily(app: App, variant: Variant, level: Level) -> View {
    let (voice, today) = (app.voice.get(), browser::today());
    let progress = app.with_session(|session| session.daily_progress(variant, level, today));
    let remark = match progress {
        Progress::Untouched => None,
        Progress::Begun => Some(say!(voice, "Begun", "푸는 중")),
        Progress::Solved => Some(say!(voice, "Solved", "완성")),
    };
    level_button(app, level, remark)
        .class_if("solved", progress == Progress::Solved)
        .on("click", move |_| {
            close_and_send(app, Event::OpenDaily(variant, level, browser::today()))
        })
}

fn level_button(app: App, level: Level, remark: Option<String>) -> View {
    button("outlined")
        .child(tag("span").text(app.voice.get().level(level)))
        .text(" ")
        .child(tag("small").text(remark.as_deref()))
}

fn by_number(app: App, variant: Variant) -> View {
    let current = nearest_level(app, variant);
    let (level, number, is_refused) =
        (RwSignal::new(current), RwSignal::new(String::new()), RwSignal::new(false));
    let open = move |submit: web_sys::Event| {
        submit.prevent_default();
        // A link's number is read in the same forms.
        let typed = String::from(js_sys::encode_uri_component(number.get().trim()));
        match Link::from_query(&format!("{}&number={typed}", Link::Level(variant, level.get()))) {
            Ok(Some(link)) => close_and_send(app, Event::Open(link)),
            _ => is_refused.set(true),
        }
    };
    let retype = move |input| {
        number.set(event_target_value(&input));
        is_refused.set(false);
    };
    let choose = move |change| level.set(event_target_value(&change).parse().unwrap_or(current));
    let option =
        |&level: &Level| option(level.id(), app.voice.get().level(level), level == current);
    let label = app.text("Puzzle number", "퍼즐 번호");
    let form = tag("form").on("submit", open).children([
        tag("select")
            .attr("aria-label", app.text("Level", "난이도"))
            .on("change", choose)
            .children(variant.all_levels().iter().map(option)),
        tag("input")
            .attr("inputmode", "numeric")
            .attr("autocomplete", "off")
            .attr("aria-label", label)
            .attr("placeholder", label)
            .on("input", retype),
        tag("button").attr("class", "primary").text(app.text("Open", "열기")),
    ]);
    let refusal = move || {
        let words =
            app.text("Puzzle numbers go from 1 to 999999.", "퍼즐 번호는 1부터 999999까지입니다.");
        tag("p").attr("role", "alert").text(words)
    };
    all([form, when(Signal::derive(move || is_refused.get()), refusal)])
}
