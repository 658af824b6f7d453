//! What follows from the proof, and what it names.

use hanbeon_dom::dom::{View, all, div, dynamic, tag};
use hanbeon_dom::icons::Icon;
use hanbeon_dom::platform::{document, request_animation_frame};
use hanbeon_dom::reactive::Signal;
use hanbeon_dom::widgets::{Button, Label, button, unseen};
use hanbeon_workbench::{Chip, Event, Workbench};

use crate::app::App;
use crate::browser::focus_board;

/// It stands where a phone shows it with the board. Screen readers get it with the outcome.
pub(super) fn standing(app: App) -> View {
    let summary = app.watch(Workbench::summary);
    let tally = tag("p")
        .attr("class", "tally")
        .attr("data-waiting", app.text("Checking…", "검사 중…"))
        .class_if("checking", app.watch(|bench| bench.question().is_some()))
        .text(move || summary.read().tally.clone());
    let advice = tag("p").attr("class", "advice").text(move || summary.read().advice.clone());
    tag("div").attr("aria-hidden", "true").children([tally, advice])
}

pub(super) fn outcome(app: App) -> View {
    let summary = app.watch(Workbench::summary);
    let notice = app.watch(|bench| bench.notice().map(str::to_owned));
    let is_waiting = app.watch(|bench| bench.question().is_some().to_string());
    div("outcome").attr("role", "status").attr("aria-busy", is_waiting).children([
        tag("p").attr("class", "notice").text(notice),
        unseen(move || format!("{}. {} ", summary.read().tally, summary.read().advice)),
        tag("p").text(move || summary.read().answer.clone()),
        tag("p").text(move || summary.read().outcome.clone()),
    ])
}

pub(super) fn parts(app: App) -> View {
    let summary = app.watch(Workbench::summary);
    let remove = app.text(", take out", ", 빼기");
    let row = move |class, label: Label, place: usize| {
        let chips = Signal::derive(move || summary.read().parts[place].clone());
        let removable = move |each| chip(app, each).child(unseen(remove)).child(Icon::Close.view());
        div(class)
            .attr("role", "group")
            .attr("aria-label", label)
            .attr("hidden", move || chips.read().is_empty())
            .child(tag("b").attr("aria-hidden", "true").text(label))
            .child(tag("div").child(dynamic(move || all(chips.get().into_iter().map(removable)))))
    };
    let others = Signal::derive(move || summary.read().others.clone());
    let is_begun =
        Signal::derive(move || summary.read().parts.iter().any(|chips| !chips.is_empty()));
    tag("section")
        .attr("class", "parts")
        .attr("aria-label", app.text("The proof", "증명"))
        .children([
            div("answers").children([
                Button::new("outlined", app.text("Find the links", "링크 자동으로 찾기"))
                    .pressed(app.watch(Workbench::finds_links))
                    .on_press(move || app.send(Event::ToggleFinding)),
                Button::new("outlined", app.text("Start again", "처음부터"))
                    .enabled(is_begun)
                    .on_press(move || app.send(Event::Clear)),
            ]),
            row("truths", app.text("Truths", "트루스"), 0),
            row("links", app.text("Links", "링크"), 1),
            row("named", app.text("Clues", "조건"), 2),
            div("others")
                .child(dynamic(move || all(others.get().into_iter().map(|each| chip(app, each))))),
        ])
}

fn chip(app: App, Chip { label, detail, event }: Chip) -> View {
    let detail = Some(detail).filter(|detail| !detail.is_empty());
    let press = move |_| {
        app.send(event.clone());
        // The last of a row leaves no button in its place.
        request_animation_frame(move || {
            let focused = document().active_element();
            if focused.is_none_or(|it| it.tag_name() == "BODY") {
                focus_board(app);
            }
        });
    };
    button("chip")
        .attr("title", detail.as_deref())
        .on("click", press)
        .text(label)
        .children(detail.map(|detail| unseen(format!(", {detail}"))))
}
