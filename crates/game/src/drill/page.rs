//! A drill's view as changes to the elements of its page, which the script only has to apply.

use hanbeon_present::scene::{CellView, cell_id};
use serde::Serialize;

use super::{Drill, DrillCell};

/// What the page is to show. It travels as JSON.
#[derive(Debug, Serialize)]
pub struct DrillPage {
    /// The technique's name, for the window's title.
    title: &'static str,
    /// The query that opens this drill again.
    query: String,
    /// The id of the selected cell.
    selected: Option<String>,
    elements: Vec<Element>,
}

/// What is left out here stays as it is.
#[derive(Debug, Default, Serialize)]
struct Element {
    id: String,
    /// One without a value is removed.
    attributes: Vec<(&'static str, Option<String>)>,
    text: Option<String>,
    html: Option<String>,
}

impl Element {
    fn new(id: &str) -> Self {
        Self { id: id.to_owned(), ..Self::default() }
    }

    fn text(id: &str, text: &str) -> Self {
        Self { text: Some(text.to_owned()), ..Self::new(id) }
    }

    fn with(mut self, name: &'static str, value: Option<&str>) -> Self {
        self.attributes.push((name, value.map(str::to_owned)));
        self
    }

    fn shown_if(self, is_shown: bool) -> Self {
        self.with("hidden", (!is_shown).then_some(""))
    }
}

impl Drill {
    /// The [view](Self::view), for the page that the lessons crate writes.
    pub fn page(&self) -> DrillPage {
        let view = self.view();
        let mut elements = vec![
            Element::new("grid").with("aria-busy", None),
            Element { html: Some(view.drawing), ..Element::new("drawing") },
            Element::text("title", view.title),
            Element::text("number", &view.number),
            Element::text("verdict", &view.verdict),
            Element::text("message", &view.message),
            Element::text("spoken", &view.spoken),
            Element::text("help", &view.help).shown_if(!view.help.is_empty()),
            Element::new("check").shown_if(view.can_check),
            Element::new("next")
                .with("class", Some(if view.is_over { "primary" } else { "outlined" })),
            Element::new("lesson").with("href", Some(&format!("{}.html", view.technique))),
            Element::new("play").with("href", Some(&format!("../../{}", view.game))),
        ];
        let tab_stop = CellView::tab_stop(view.cells.iter().map(|cell| &cell.view));
        for (index, cell) in view.cells.into_iter().enumerate() {
            elements.push(self.element(index, cell, index == tab_stop));
        }
        let selected = self.selected.map(|cell| cell_id(cell.index()));
        DrillPage { title: view.title, query: view.query, selected, elements }
    }

    fn element(&self, index: usize, cell: DrillCell, is_tab_stop: bool) -> Element {
        let (geometry, DrillCell { view, is_drawn, label }) = (self.position.geometry(), cell);
        let spans =
            if is_drawn && view.digit.is_none() { Vec::new() } else { view.spans(geometry) };
        let span = |[class, text]: [String; 2]| format!(r#"<span class="{class}">{text}</span>"#);
        let struck: String = view.struck.iter().map(|digit| geometry.symbol(digit)).collect();
        let element = Element {
            attributes: [view.state(is_tab_stop), view.content(geometry, label)].concat(),
            html: Some(spans.into_iter().map(span).collect()),
            ..Element::new(&cell_id(index))
        };
        element.with("data-struck", Some(&struck))
    }
}
