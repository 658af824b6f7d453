//! A list's row that can be removed, and put back.

use hanbeon_game::Event;

use crate::app::App;
use crate::dom::{View, all, tag};
use crate::reactive::{RwSignal, Signal};
use crate::views::Icon;
use crate::views::widgets::button;

#[derive(Clone)]
pub(super) struct Removal {
    /// The name of the bin.
    pub(super) name: String,
    /// What the bin says after one press.
    pub(super) question: Signal<&'static str>,
    /// What stands in the row's place after the second.
    pub(super) outcome: String,
    /// The one that removes, and the one that puts back.
    pub(super) events: [Event; 2],
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Present,
    Asking,
    Removed,
}

/// The way back ends with the tab, so removing takes two presses. One button goes through the
/// states, and keeps the focus.
pub(super) fn row(app: App, content: View, removal: Option<Removal>) -> View {
    let state = RwSignal::new(State::Present);
    let controls = removal.map(|Removal { name, question, outcome, events: [remove, restore] }| {
        let press = move |_| {
            let (next, event) = match state.get_untracked() {
                State::Present => (State::Asking, None),
                State::Asking => (State::Removed, Some(&remove)),
                State::Removed => (State::Present, Some(&restore)),
            };
            state.set(next);
            event.into_iter().for_each(|event| app.send(event.clone()));
        };
        let label = move || match state.get() {
            State::Present => "",
            State::Asking => question.get(),
            State::Removed => app.text("Undo", "취소").get(),
        };
        let outcome = move || (state.get() == State::Removed).then(|| outcome.clone());
        all([
            tag("span").attr("class", "outcome").attr("aria-live", "polite").text(outcome),
            button("remove")
                .attr("aria-label", move || (state.get() == State::Present).then(|| name.clone()))
                .on("click", press)
                .child(Icon::Trash.view())
                .text(label),
        ])
    });
    let row = tag("li").class_if("removed", move || state.get() == State::Removed);
    row.child(content).children(controls)
}
