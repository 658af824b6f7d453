//! Every way to a puzzle: a new one, today's, a number, one's own, or a saved game.

use hanbeon_formats::Link;
use hanbeon_game::{Event, Game};
use hanbeon_present::say;
use hanbeon_sudoku::{Level, Variant};
use leptos::prelude::*;

use super::{close_and_send, deal, nearest_level};
use crate::app::App;
use crate::views::widgets::{Button, dynamic, group, when};
use crate::{browser, wording};

pub(super) fn body(app: App) -> AnyView {
    let current = app.peek(|session| session.game().map(Game::variant).unwrap_or_default());
    let (voice, chosen) = (app.voice.get(), RwSignal::new(current));
    let option = |&variant: &Variant| view! { <option value=variant.id() selected=variant == current>{voice.variant(variant)}</option> };
    view! {
        <label class="setting">
            <span>{app.text("Kind of Sudoku", "스도쿠 종류")}</span>
            <select on:change=move |change| chosen.set(event_target_value(&change).parse().unwrap_or(current))>
                {Variant::ALL.iter().map(option).collect_view()}
            </select>
        </label>
        {dynamic(move || ways_to_start(app, chosen.get()))}
        <h3>{app.text("Recent games", "최근 게임")}</h3>
        {super::recent::list(app)}
    }
    .into_any()
}

fn ways_to_start(app: App, variant: Variant) -> AnyView {
    let rule = app.voice.get().rule_of(variant);
    let own = match variant.kinds() {
        [] => app.text("Type in or paste your own", "퍼즐 직접 입력·붙여 넣기"),
        _ => app.text("Paste your own", "퍼즐 붙여 넣기"),
    };
    let enter_own = move || {
        close_and_send(app, Event::StartDraft(variant));
        browser::focus_board(app);
    };
    view! {
        <p hidden=rule.is_empty()>{rule.clone()}</p>
        <h3>{app.text("New puzzle", "새 퍼즐")}</h3>
        {group("choices", app.text("New puzzle", "새 퍼즐"), variant.all_levels().iter().map(|&level| new_puzzle(app, variant, level)).collect())}
        <h3>{app.text("Today's puzzle", "오늘의 퍼즐")}</h3>
        {group("choices", app.text("Today's puzzle", "오늘의 퍼즐"), variant.all_levels().iter().map(|&level| daily(app, variant, level)).collect())}
        <h3>{app.text("Find a puzzle", "퍼즐 찾기")}</h3>
        {by_number(app, variant)}
        {Button::new("outlined", own).on_press(enter_own)}
        {open_file(app, variant)}
    }
    .into_any()
}

fn open_file(app: App, variant: Variant) -> AnyView {
    let open = move |change| {
        browser::read_chosen_file(&event_target(&change), move |bytes| {
            close_and_send(app, Event::OpenFile(bytes, variant))
        });
    };
    view! {
        <label class="outlined">
            {app.text("Open a file", "파일 열기")}
            <input class="unseen" type="file" on:change=open />
        </label>
    }
    .into_any()
}

fn new_puzzle(app: App, variant: Variant, level: Level) -> AnyView {
    let voice = app.voice.get();
    let best = app.peek(|session| session.best_seconds(variant, level)).map(wording::clock);
    view! {
        <button type="button" class="outlined" on:click=move |_| deal(app, Link::Level(variant, level))>
            <span>{voice.level(level)}</span>
            " "
            <small>{best.map(|best| say!(voice, "Best {best}", "최고 {best}"))}</small>
        </button>
    }
    .into_any()
}

fn daily(app: App, variant: Variant, level: Level) -> AnyView {
    Button::new("outlined", Signal::stored(app.voice.get().level(level)))
        .on_press(move || close_and_send(app, Event::OpenDaily(variant, level, browser::today())))
}

fn by_number(app: App, variant: Variant) -> AnyView {
    let current = nearest_level(app, variant);
    let (level, number, is_refused) =
        (RwSignal::new(current), RwSignal::new(String::new()), RwSignal::new(false));
    let open = move |submit: web_sys::SubmitEvent| {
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
    let option = |&level: &Level| view! { <option value=level.id() selected=level == current>{app.voice.get().level(level)}</option> };
    let label = app.text("Puzzle number", "퍼즐 번호");
    let refusal = move || {
        view! { <p role="alert">{app.text("Puzzle numbers go from 1 to 999999.", "퍼즐 번호는 1부터 999999까지입니다.")}</p> }.into_any()
    };
    view! {
        <form on:submit=open>
            <select aria-label=app.text("Level", "난이도") on:change=move |change| level.set(event_target_value(&change).parse().unwrap_or(current))>
                {variant.all_levels().iter().map(option).collect_view()}
            </select>
            <input inputmode="numeric" autocomplete="off" aria-label=label placeholder=label on:input=retype />
            <button class="primary">{app.text("Open", "열기")}</button>
        </form>
        {when(Memo::new(move |_| is_refused.get()), refusal)}
    }
    .into_any()
}
