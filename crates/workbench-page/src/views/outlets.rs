//! Typing a chain, and applying or sharing a proof.

use hanbeon_dom::dom::{View, div, tag, when};
use hanbeon_dom::files::copy;
use hanbeon_dom::icons::Icon;
use hanbeon_dom::platform::{absolute, event_target};
use hanbeon_dom::reactive::{RwSignal, Signal, effect};
use hanbeon_dom::widgets::Button;
use hanbeon_workbench::{Event, Workbench};
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, HtmlTextAreaElement, KeyboardEvent};

use crate::app::App;

pub(super) fn apply_and_share(app: App) -> View {
    let apply = match app.peek(Workbench::has_game) {
        true => app.text("Apply to the game", "게임에 적용"),
        false => app.text("Apply", "적용"),
    };
    let (link, copied) =
        (app.watch(|bench| absolute(&bench.shared_address())), RwSignal::new(None));
    // What was copied is another link once the proof has changed.
    let outcome = Signal::derive(move || {
        copied.get().filter(|(of, _)| *of == link.get()).map(|(_, is_done)| is_done)
    });
    let said = move || match outcome.get()? {
        true => Some(app.text("The link is copied.", "링크를 복사했습니다.").get()),
        false => Some(
            app.text("Copy the link from this field.", "아래 입력란에서 링크를 복사하세요.").get(),
        ),
    };
    let field = move || {
        tag("input")
            .attr("readonly", true)
            .attr("aria-label", app.text("Link to this proof", "이 증명의 링크"))
            .attr("value", link)
            .on("focus", |focus| event_target::<HtmlInputElement>(&focus).select())
    };
    let share = move || copy(&link.get(), move |is_done| copied.set(Some((link.get(), is_done))));
    let help = app.text(
        "Your game now counts as played with help.",
        "이 게임은 도움을 받은 것으로 기록됩니다.",
    );
    div("outlets").children([
        div("answers").children([
            Button::new("primary", apply)
                .enabled(app.watch(Workbench::can_apply))
                .on_press(move || app.send(Event::Apply)),
            Button::new("outlined", app.text("Share link", "링크 복사"))
                .icon(Icon::Link)
                .on_press(share),
        ]),
        tag("p").attr("aria-live", "polite").text(said),
        when(Signal::derive(move || outcome.get() == Some(false)), field),
        tag("p").text(app.peek(Workbench::has_game).then(|| help.get())),
    ])
}

pub(super) fn chain(app: App) -> View {
    let field = tag("textarea")
        .attr("id", "chain")
        .attr("rows", "2")
        .attr("placeholder", "(4)r1c8=(4)r1c9 - (4=5)r2c9 …")
        .attr("autocapitalize", "off")
        .attr("spellcheck", "false")
        .attr("aria-describedby", "chain-verdict");
    let typed = Signal::stored(field.element().clone().unchecked_into::<HtmlTextAreaElement>());
    let check = move || {
        let (field, text) = (typed.read(), typed.read().value());
        app.send(Event::Chain(text.clone()));
        if let Some(bad) = app.peek(Workbench::bad_link) {
            let units = |end| {
                text.get(..end).map_or(0, |before: &str| before.encode_utf16().count() as u32)
            };
            let _ = field
                .focus()
                .and_then(|()| field.set_selection_range(units(bad.start), units(bad.end)));
        }
    };
    let enter = move |event: web_sys::Event| {
        let press: &KeyboardEvent = event.unchecked_ref();
        if press.key() == "Enter" && !press.shift_key() && !press.is_composing() {
            event.prevent_default();
            check();
        }
    };
    let verdict = app.watch(|bench| bench.chain_verdict().map(str::to_owned));
    let is_bad = app.watch(|bench| bench.bad_link().is_some());
    effect(move || drop(typed.read().set_attribute("aria-invalid", &is_bad.get().to_string())));
    div("chain").children([
        tag("label")
            .attr("for", "chain")
            .text(app.text("A chain in Eureka notation", "유레카 표기로 쓴 체인")),
        field.on("keydown", enter),
        Button::new("outlined", app.text("Check", "검사")).on_press(check),
        tag("p").attr("id", "chain-verdict").attr("aria-live", "polite").text(verdict),
    ])
}
