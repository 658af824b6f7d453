//! The units of the selected mark, to pick as truths or links.

use hanbeon_dom::dom::{View, all, div, dynamic, tag};
use hanbeon_dom::reactive::Signal;
use hanbeon_dom::widgets::{Label, button, unseen};
use hanbeon_workbench::{Choice, Picker, Workbench};

use crate::app::App;

pub(super) fn picker(app: App) -> View {
    let picker = app.watch(Workbench::picker);
    let row = move |class, label: Label, list: fn(&Picker) -> &[Choice]| {
        // The buttons stay while only their state changes, so that none loses a tap or the focus.
        let count = Signal::derive(move || list(&picker.read()).len());
        let one = move |place| {
            toggle(app, Signal::derive(move || list(&picker.read()).get(place).cloned()))
        };
        div(class)
            .attr("role", "group")
            .attr("aria-label", label)
            .attr("hidden", move || count.get() == 0)
            .child(tag("b").attr("aria-hidden", "true").text(label))
            .child(tag("div").child(dynamic(move || all((0..count.get()).map(one)))))
    };
    let selected = unseen(move || picker.read().title.clone()).attr("aria-live", "polite");
    tag("section")
        .attr("class", "picker")
        .attr("aria-label", app.text("Selected mark", "고른 마크"))
        .children([
            selected,
            div("top").children([
                row("slots", app.text("Mark", "마크"), |picker| &picker.marks),
                row("question", app.text("Question", "질문"), |picker| {
                    picker.question.as_slice()
                }),
            ]),
            row("truths", app.text("Truth", "트루스"), |picker| &picker.truths),
            row("links", app.text("Link", "링크"), |picker| &picker.links),
            row("named", app.text("Clue", "조건"), |picker| &picker.clues),
        ])
}

fn toggle(app: App, choice: Signal<Option<Choice>>) -> View {
    let detail = move || {
        choice.get().filter(|it| !it.detail.is_empty()).map(|it| format!(", {}", it.detail))
    };
    let count = move || choice.get()?.count.map(|count| count.to_string());
    let marks = app.text(", marks: ", ", 마크 수: ");
    button("outlined")
        .attr("aria-pressed", move || choice.get().map(|it| it.is_on.to_string()))
        .on("click", move |_| choice.get_untracked().into_iter().for_each(|it| app.send(it.event)))
        .child(tag("span").text(move || choice.get().map(|it| it.label)))
        .child(unseen(move || count().map(|_| marks.get())))
        .child(tag("small").text(count))
        .child(unseen(detail))
}
