//! The controls of a review.

use hanbeon_game::{Event, OpenAdvice};

use super::panel::reply;
use super::widgets::Button;
use crate::app::App;
use crate::dom::{View, all, div, dynamic, tag};
use crate::platform::event_target_value;
use crate::reactive::{Signal, untrack};

#[inline(never)]
pub(super) fn controls(app: App) -> View {
    let index = app.watch(|session| session.advice().map_or(0, OpenAdvice::index));
    let (count, bars) = app
        .peek(|session| {
            session
                .advice()
                .and_then(|open| Some((open.pages().len(), open.timeline()?.to_owned())))
        })
        .unwrap_or_default();
    let title = app.watch(|session| session.advice().map(|open| open.page().title.clone()));
    let turn = move |label, by| {
        let other = move || index.get().wrapping_add_signed(by);
        Button::new("outlined", label)
            .enabled(Signal::derive(move || other() < count))
            .on_press(move || app.send(Event::ShowPage(untrack(other))))
    };
    let slide =
        move |input| app.send(Event::ShowPage(event_target_value(&input).parse().unwrap_or(0)));
    let skip = Button::new("primary", app.text("Next key moment", "다음 주요 장면"));
    let has_next = app.watch(|session| session.advice().and_then(OpenAdvice::next).is_some());
    let slider = tag("input")
        .attr("type", "range")
        .attr("max", count.saturating_sub(1).to_string())
        .attr("aria-valuetext", title)
        .property("value", move || index.get().to_string())
        .on("input", slide);
    let name = tag("span").text(app.text("Your moves", "내가 둔 수"));
    all([
        tag("label").attr("class", "timeline").children([name, tag("span").markup(bars), slider]),
        turn(app.text("Back", "이전"), -1),
        turn(app.text("Next", "다음"), 1),
        reply(app, skip.enabled(has_next), Event::Next),
    ])
}

/// The lesson, the drill or the proof that a page points to.
#[inline(never)]
pub(super) fn links(app: App) -> View {
    let links = app.watch(|session| session.advice().map(|open| open.page().links.clone()));
    let link = |(label, address): (String, String)| {
        // The workbench leads back to the game, so it needs no tab of its own.
        let tab = address.starts_with("learn/").then_some("_blank");
        tag("a").attr("target", tab).attr("href", address).text(label)
    };
    div("onward").child(dynamic(move || all(links.get().into_iter().flatten().map(link))))
}
