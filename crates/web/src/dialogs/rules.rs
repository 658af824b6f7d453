//! All the rules of the board in sight, and what its setter wrote.

use crate::app::App;
use crate::dom::{View, all, nothing, tag};

pub(super) fn body(app: App) -> View {
    let voice = app.voice.get();
    let Some(grid) = app.peek(|session| session.grid().cloned()) else { return nothing() };
    let layout = grid.geometry().layout();
    let (credit, words) = (voice.credit(&layout.preface), &layout.preface.rules_text);
    let rules = voice
        .rules(&app.geometry.get().written_layout())
        .into_iter()
        .map(|rule| tag("li").text(rule));
    let heading = app.text("In the setter's words", "출제자가 쓴 규칙");
    all([
        tag("p").attr("class", "prose").attr("hidden", credit.is_empty()).text(credit),
        tag("ul").attr("class", "rules").children(rules),
        tag("h3").attr("hidden", words.is_empty()).text(heading),
        tag("p").attr("class", "prose").attr("hidden", words.is_empty()).text(words.as_str()),
    ])
}
