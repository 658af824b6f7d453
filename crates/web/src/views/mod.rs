//! What is on the page outside its dialogs.

mod actions;
mod advice;
mod board;
mod controls;
mod draft;
mod grid;
mod header;
mod icons;
mod ledge;
mod panel;
mod print;
mod review;
mod rule;
pub(crate) mod widgets;

use hanbeon_game::Stage;
use hanbeon_sudoku::Symbols;

pub(crate) use actions::actions;
pub(crate) use icons::Icon;

use crate::app::App;
use crate::dom::{View, all, div, tag};

pub(crate) fn page(app: App) -> View {
    // How much room the panel needs; on a small screen it takes that from the pad.
    let panel = app.watch(|session| match session.advice().map(|advice| advice.page()) {
        Some(page) if page.stage == Stage::Reason || !page.aside.is_empty() => "long",
        _ if panel::has_topic(session) => "short",
        _ => "none",
    });
    let rule = rule::Summary::follow(app);
    let dock = [controls::pad(app), panel::panel(app), controls::tools(app), actions(app)];
    let main = tag("main").children([
        tag("div").children([header::caption(app), ledge::ledge(app, rule)]),
        board::board(app),
        div("dock").children(dock),
    ]);
    let screen = div("app")
        .class_if("shapes", move || app.geometry.get().symbols() == Symbols::Shapes)
        .attr("data-panel", panel)
        .attr("data-rule", move || rule.read().length)
        .children([header::masthead(app), main]);
    all([screen, crate::dialogs::dialog(app), print::sheets(app)])
}
