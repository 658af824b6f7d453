//! The cells. One effect updates what changed in them, which is several times faster on a key press
//! than reactive attributes on each.

use std::rc::Rc;

use hanbeon_game::{CellView, Session};
use hanbeon_present::Voice;
use hanbeon_present::scene::{Attributes, cell_id, empty_rows};
use hanbeon_sudoku::{Cell, Geometry};
use web_sys::Element;

use super::pointer;
use crate::app::App;
use crate::dom::{View, all, div, tag};
use crate::platform::document;
use crate::reactive::{RwSignal, effect};
use crate::{spoken, wording};

/// What the elements show.
struct Shown {
    geometry: Geometry,
    voice: Option<Voice>,
    views: Rc<Vec<CellView>>,
    /// For each cell, the words for what is drawn there.
    surroundings: Vec<Vec<String>>,
}

pub(super) fn grid(app: App, geometry: Geometry) -> View {
    let rows = empty_rows(geometry.size());
    let mut shown = Shown { geometry, voice: None, views: Rc::default(), surroundings: Vec::new() };
    let (views, edit) = (app.watch(Session::cells), RwSignal::new(String::new()));

    effect(move || {
        let (voice, views) = (app.voice.get(), views.read());
        // Under other rules, another grid is about to take this one's place.
        if app.geometry.get_untracked() == shown.geometry {
            edit.set(shown.draw(voice, views).unwrap_or_default());
        }
    });
    let is_dealing = app.watch(Session::is_dealing);
    let is_draft = app.watch(|session| session.draft().is_some());
    let cells = tag("div")
        .attr("role", "grid")
        .attr("aria-label", app.text("Sudoku board", "스도쿠 판"))
        .attr("aria-multiselectable", move || (!is_draft.get()).then_some("true"))
        .attr("aria-busy", move || is_dealing.get().then_some("true"))
        .markup(rows);
    let tools =
        app.watch(
            move |session| {
                if app.rest.is_here.get() { spoken::tools(session) } else { Default::default() }
            },
        );
    let part = |index: usize| tag("span").text(move || tools.read()[index].clone());
    all([
        pointer::listen(app, cells),
        div("unseen").attr("aria-live", "polite").text(move || edit.get()),
        tag("span").attr("class", "unseen").attr("aria-live", "polite").children((0..4).map(part)),
    ])
}

impl Shown {
    /// Returns the reading of a selected cell that has just been written in, for a screen reader
    /// whose focus is on the pad.
    fn draw(&mut self, voice: Voice, views: Rc<Vec<CellView>>) -> Option<String> {
        let is_new_voice = self.voice.replace(voice) != Some(voice);
        if is_new_voice {
            self.surroundings = voice.all_surroundings(&self.geometry);
        }
        let before = std::mem::replace(&mut self.views, views);
        let [stop, old_stop] = [&self.views, &before].map(|views| CellView::tab_stop(views.iter()));
        let (page, mut edit) = (document(), None);
        for (cell, view) in self.geometry.cells().zip(self.views.iter()) {
            let (index, old) = (cell.index(), before.get(cell.index()));
            let stops = [stop, old_stop].map(|stop| stop == index);
            if old == Some(view) && !is_new_voice && stops[0] == stops[1] {
                continue;
            }
            let Some(element) = page.get_element_by_id(&cell_id(index)) else { continue };
            let old_state = old.map(|old| old.state(stops[1]));
            write_attributes(&element, view.state(stops[0]), old_state);
            if is_new_voice || old.is_none_or(|old| !old.reads_as(view)) {
                let reading = self.reading(voice, cell, view);
                if view.is_selected
                    && old.is_some()
                    && !is_new_voice
                    && (stops[0] || edit.is_none())
                {
                    edit = Some(reading.clone());
                }
                let old_content = old.map(|old| old.content(&self.geometry, String::new()));
                write_attributes(&element, view.content(&self.geometry, reading), old_content);
            }
            if old.is_none_or(|old| !old.reads_as(view) || old.same_digit != view.same_digit) {
                let old_spans = old.map(|old| old.spans(&self.geometry)).unwrap_or_default();
                write_spans(&element, &view.spans(&self.geometry), &old_spans);
            }
        }
        edit
    }

    fn reading(&self, voice: Voice, cell: Cell, view: &CellView) -> String {
        let around = self.surroundings.get(cell.index()).map_or(&[][..], Vec::as_slice);
        wording::cell(voice, &self.geometry, cell, view, around)
    }
}

fn write_attributes(cell: &Element, now: Attributes, before: Option<Attributes>) {
    for (place, attribute @ (name, value)) in now.iter().enumerate() {
        let old = before.as_ref().and_then(|before| before.get(place));
        if old.map_or(value.is_some(), |old| old != attribute) {
            let _ = match value {
                Some(value) => cell.set_attribute(name, value),
                None => cell.remove_attribute(name),
            };
        }
    }
}

/// Keeps the elements that stay, and those that only light up: an entry can change twenty cells.
fn write_spans(cell: &Element, now: &[[String; 2]], before: &[[String; 2]]) {
    fn unlit([class, markup]: &[String; 2]) -> [&str; 2] {
        [class.strip_suffix(" lit").unwrap_or(class), markup]
    }
    let is_like = |a, b| unlit(a) == unlit(b);
    let mut next = before.first().and_then(|_| cell.first_element_child());
    for old in before {
        let Some(child) = next else { break };
        next = child.next_element_sibling();
        match now.iter().find(|new| is_like(new, old)) {
            None => child.remove(),
            Some(new) if new != old => child.set_class_name(&new[0]),
            Some(_) => {}
        }
    }
    for (place, new @ [class, markup]) in now.iter().enumerate() {
        if !before.iter().any(|old| is_like(new, old))
            && let Ok(child) = document().create_element("span")
        {
            child.set_class_name(class);
            // Most are one digit, for which starting the HTML parser is slow.
            match markup.starts_with('<') {
                true => child.set_inner_html(markup),
                false => child.set_text_content(Some(markup)),
            }
            let _ = cell.insert_before(&child, cell.child_nodes().item(place as u32).as_ref());
        }
    }
}
