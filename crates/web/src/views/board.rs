//! The board: the grid, with its lines, clues, axis labels and the drawing of a hint.

use hanbeon_game::{Event, Session, Stage};
use hanbeon_present::scene::Layers;
use leptos::prelude::*;

use super::Icon;
use super::grid::grid;
use super::widgets::{Button, dynamic, when};
use crate::app::App;
use crate::browser;

pub(super) fn board(app: App) -> impl IntoView {
    let page = |session: &Session| {
        session.advice().map(|advice| (advice.page().stage, advice.page().drawing.clone()))
    };
    let page = app.watch(page);
    let drawing = move || page.get().map(|(_, drawing)| drawing).unwrap_or_default();
    let is_paused = app.watch(Session::is_paused);
    let names_cells = app.watch(|session| session.advice().is_some() || session.draft().is_some());
    let layers = move || Layers::new(&app.geometry.get());
    let under_digits = move || match layers().under {
        under if under.items.is_empty() => String::new(),
        under => under.svg(),
    };
    let resume = move || {
        Button::new("resume primary", app.text("Resume", "계속하기")).icon(Icon::Play).on_press(
            move || {
                app.send(Event::TogglePause);
                browser::keep_focus(app);
            },
        )
    };
    view! {
        <div
            class="board"
            class:reasoning=move || page.read().as_ref().is_some_and(|(stage, _)| *stage == Stage::Reason)
            class:paused=is_paused
            class:caged=move || layers().has_labels()
            class:clued=move || !app.geometry.get().layout().clues.is_empty()
            class:large=move || { app.geometry.get().size() > 9 }
            data-size=move || app.geometry.get().size()
        >
            <p class="unseen">{move || app.voice.get().outside_clues(&app.geometry.get())}</p>
            <div class="field">
                <div class="layer" inner_html=under_digits></div>
                {when(app.watch(|session| session.grid().is_some()), move || dynamic(move || grid(app, app.geometry.get())))}
                <div class="layer" inner_html=move || layers().over.svg()></div>
                <div class="layer" inner_html=drawing></div>
                {when(names_cells, move || axes(app))}
                {when(is_paused, resume)}
            </div>
        </div>
    }
}

fn axes(app: App) -> AnyView {
    let lines = || 1..=app.geometry.get().size();
    let notation = app.voice.get().notation();
    let spans = |labels: Vec<String>| {
        labels.into_iter().map(|label| view! { <span>{label}</span> }).collect_view()
    };
    view! {
        <div class="axis columns" aria-hidden="true">{spans(lines().map(|column| column.to_string()).collect())}</div>
        <div class="axis rows" aria-hidden="true">{spans(lines().map(|row| notation.row_label(row)).collect())}</div>
    }
    .into_any()
}
