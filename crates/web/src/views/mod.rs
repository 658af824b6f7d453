//! What is on the page outside its dialogs.

mod actions;
mod advice;
mod board;
mod controls;
mod draft;
mod grid;
mod header;
mod icons;
mod panel;
mod print;
mod review;
mod rule;
pub(crate) mod widgets;

use hanbeon_game::Stage;
use hanbeon_present::scene::{Layers, Margin, notes_across};
use hanbeon_sudoku::Geometry;
use leptos::prelude::*;

pub(crate) use actions::actions;
pub(crate) use icons::Icon;

use crate::app::App;

pub(crate) fn page(app: App) -> impl IntoView {
    // How much room the panel needs; on a small screen it takes that from the pad.
    let panel = app.watch(|session| match session.advice().map(|advice| advice.page()) {
        Some(page) if page.stage == Stage::Reason || !page.aside.is_empty() => "long",
        _ if panel::has_topic(session) => "short",
        _ => "none",
    });
    Effect::new(move || publish_size(&app.geometry.get()));
    let rule = app.watch(rule::text_and_length);
    let rule_length = move || Some(rule.read()[1].clone()).filter(|length| !length.is_empty());
    view! {
        <div class="app" data-panel=panel data-rule=rule_length>
            {header::masthead(app)}
            <main>
                <div>{header::caption(app)}{rule::rule(app, rule)}</div>
                {board::board(app)}
                <div class="dock">
                    {controls::pad(app)}
                    {panel::panel(app)}
                    {controls::tools(app)}
                    {actions(app)}
                </div>
            </main>
        </div>
        {crate::dialogs::dialog(app)}
        {print::sheets(app)}
    }
}

/// Tells the style sheet the grid's size and margin, and how the pad's keys, Erase included, make rows.
fn publish_size(geometry: &Geometry) {
    let Some(body) = document().body() else { return };
    let (size, Margin { before, after }) = (geometry.size(), Layers::new(geometry).margin);
    let keys = size + 1;
    let lengths = [
        ("--size", size),
        ("--before", before as usize),
        ("--after", after as usize),
        ("--across", notes_across(size)),
        ("--keys-in-one-row", keys),
        ("--keys-in-two-rows", keys.div_ceil(2)),
        ("--keys-in-a-block", keys.div_ceil(keys.div_ceil(6))),
    ];
    for (name, length) in lengths {
        let _ = web_sys::HtmlElement::style(&body).set_property(name, &length.to_string());
    }
}
