//! All the rules of the board in sight, and what its setter wrote.

use leptos::prelude::*;

use crate::app::App;

pub(super) fn body(app: App) -> AnyView {
    let voice = app.voice.get();
    let Some(grid) = app.peek(|session| session.grid().cloned()) else { return ().into_any() };
    let layout = grid.geometry().layout();
    let (credit, words) = (voice.credit(&layout.preface), &layout.preface.rules_text);
    let rules = voice.rules(layout).into_iter().map(|rule| view! { <li>{rule}</li> }.into_any());
    view! {
        <p hidden=credit.is_empty()>{credit.clone()}</p>
        <ul class="rules">{rules.collect::<Vec<_>>()}</ul>
        <h3 hidden=words.is_empty()>{app.text("In the setter's words", "출제자가 쓴 규칙")}</h3>
        <p class="prose" hidden=words.is_empty()>{words.clone()}</p>
    }
    .into_any()
}
