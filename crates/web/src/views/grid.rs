//! The cells. One effect updates those that changed, which is several times faster on a key press
//! than reactive attributes on each.

use std::rc::Rc;

use hanbeon_game::{CellView, Event, Session};
use hanbeon_present::Voice;
use hanbeon_present::scene::{Attributes, cell_id, empty_rows};
use hanbeon_sudoku::{Cell, Geometry};
use web_sys::Element;

use crate::app::App;
use crate::dom::{View, all, div, tag};
use crate::platform::{document, event_target};
use crate::reactive::{RwSignal, effect};
use crate::wording;

struct Shown {
    geometry: Geometry,
    voice: Voice,
    views: Vec<CellView>,
    /// For each cell, the words for what is drawn there.
    surroundings: Rc<Vec<Vec<String>>>,
}

pub(super) fn grid(app: App, geometry: Geometry) -> View {
    let (size, blank) = (
        geometry.size(),
        Shown { geometry, voice: Voice::default(), views: Vec::new(), surroundings: Rc::default() },
    );
    let shown = app.watch(|session| (session.voice(), session.cells()));
    let spoken = RwSignal::new(String::new());
    let mut before = blank;
    effect(move || {
        let (voice, views) = shown.get();
        // Under other rules, another grid is about to take this one's place.
        if app.geometry.get_untracked() != before.geometry {
            return;
        }
        let surroundings = match voice == before.voice && !before.surroundings.is_empty() {
            true => before.surroundings.clone(),
            false => Rc::new(voice.all_surroundings(&before.geometry)),
        };
        let now = Shown { geometry: before.geometry.clone(), voice, views, surroundings };
        now.draw_over(&before);
        spoken.set(now.edit_since(&before).unwrap_or_default());
        before = now;
    });
    let select = move |event: web_sys::Event| {
        let element = event_target::<Element>(&event).closest("[role=gridcell]").ok().flatten();
        let index = element.and_then(|element| element.id().strip_prefix("cell-")?.parse().ok());
        if let Some(cell) = index.and_then(|index| app.geometry.get_untracked().cell(index))
            && app.peek(Session::selected) != Some(cell)
        {
            app.send(Event::Select(cell));
        }
    };
    let is_dealing = app.watch(Session::is_dealing);
    let cells = tag("div")
        .attr("role", "grid")
        .attr("aria-label", app.text("Sudoku board", "스도쿠 판"))
        .attr("aria-busy", move || is_dealing.get().then_some("true"))
        .markup(empty_rows(size))
        .on("click", select)
        .on("focusin", select);
    all([cells, div("unseen").attr("aria-live", "polite").text(move || spoken.get())])
}

impl Shown {
    fn draw_over(&self, before: &Self) {
        let tab_stops = [self.tab_stop(), before.tab_stop()];
        for cell in self.geometry.cells() {
            let index = cell.index();
            let is_same =
                self.voice == before.voice && self.views.get(index) == before.views.get(index);
            if is_same && !tab_stops.contains(&index) {
                continue;
            }
            let Some(element) = document().get_element_by_id(&cell_id(index)) else {
                continue;
            };
            let old = before.attributes(cell);
            let is_new =
                |attribute: &(&str, _)| old.as_ref().is_none_or(|old| !old.contains(attribute));
            for (name, value) in self.attributes(cell).into_iter().flatten().filter(is_new) {
                let _ = value.map_or_else(
                    || element.remove_attribute(name),
                    |value| element.set_attribute(name, &value),
                );
            }
            write_digits(&element, &self.spans(index), &before.spans(index));
        }
    }

    fn tab_stop(&self) -> usize {
        CellView::tab_stop(&self.views)
    }

    fn reading(&self, cell: Cell) -> Option<String> {
        let (view, around) = (self.views.get(cell.index())?, self.surroundings.get(cell.index())?);
        Some(wording::cell(self.voice, &self.geometry, cell, view, around))
    }

    /// The selected cell if it has just changed, for a screen reader whose focus is on the pad.
    fn edit_since(&self, before: &Self) -> Option<String> {
        let cell =
            self.geometry.cell(self.tab_stop()).filter(|cell| cell.index() == before.tab_stop())?;
        let earlier = before.reading(cell)?;
        self.reading(cell).filter(|reading| *reading != earlier)
    }

    fn spans(&self, index: usize) -> Vec<[String; 2]> {
        self.views.get(index).map(|view| view.spans(&self.geometry)).unwrap_or_default()
    }

    fn attributes(&self, cell: Cell) -> Option<Attributes> {
        let (view, is_tab_stop) = (self.views.get(cell.index())?, cell.index() == self.tab_stop());
        Some(view.attributes(&self.geometry, is_tab_stop, self.reading(cell)?))
    }
}

/// Leaves alone the notes that stay, since an entry can change those of twenty cells.
fn write_digits(cell: &Element, now: &[[String; 2]], before: &[[String; 2]]) {
    let mut next = cell.first_element_child();
    for span in before {
        let Some(child) = next else { break };
        next = child.next_element_sibling();
        if !now.contains(span) {
            child.remove();
        }
    }
    for (place, span @ [class, text]) in now.iter().enumerate() {
        if !before.contains(span)
            && let Ok(child) = document().create_element("span")
        {
            child.set_class_name(class);
            child.set_text_content(Some(text));
            let _ = cell.insert_before(&child, cell.child_nodes().item(place as u32).as_ref());
        }
    }
}
