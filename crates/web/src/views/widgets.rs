//! Controls that several views share. Each has one type, which keeps the wasm small.

use std::sync::atomic::{AtomicUsize, Ordering};

use hanbeon_dom::widgets::Label;
pub(crate) use hanbeon_dom::widgets::{
    Button, button, file_button, group, key_row, option, unseen,
};
use hanbeon_game::{Settings, contents_link};

use crate::app::App;
use crate::dom::{View, div, dynamic, tag};
use crate::platform::event_target_checked;

/// Marks a control that the custom element hides unless it has this: one of its `controls`, its
/// `storage`, or the `site`, which it never has.
pub(crate) trait Needs {
    fn needs(self, what: &'static str) -> View;
}

impl Needs for View {
    fn needs(self, what: &'static str) -> View {
        self.attr("data-needs", what)
    }
}

/// A link to a learning page. It opens in a new tab, which leaves the game as it is.
pub(crate) fn page_link(class: &'static str, label: Label, address: String) -> View {
    tag("a")
        .attr("class", class)
        .attr("href", address)
        .attr("target", "_blank")
        .text(label)
        .needs("site")
}

/// [`page_link`] to the contents, in the language of the moment.
pub(crate) fn contents(app: App, class: &'static str, label: Label) -> View {
    dynamic(move || page_link(class, label, contents_link(app.voice.get().language())))
}

/// A setting that is on or off.
pub(crate) fn switch(app: App, label: Label, field: fn(&mut Settings) -> &mut bool) -> View {
    let is_on = app.watch(move |session| *field(&mut session.settings()));
    let change =
        move |event| app.configure(|settings| *field(settings) = event_target_checked(&event));
    let field =
        tag("input").attr("type", "checkbox").property("checked", is_on).on("change", change);
    tag("label").attr("class", "switch").child(tag("span").text(label)).child(field)
}

/// A [`switch`] with a line under its label that says what turning it on costs.
pub(crate) fn switch_with_cost(
    app: App,
    [label, cost]: [Label; 2],
    field: fn(&mut Settings) -> &mut bool,
) -> View {
    // The page may hold the same switch twice.
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    let id = format!("cost-{}", COUNT.fetch_add(1, Ordering::Relaxed));
    let switch = switch(app, label, field);
    if let Some(checkbox) = switch.element().last_element_child() {
        let _ = checkbox.set_attribute("aria-describedby", &id);
    }
    div("costly").children([switch, tag("small").attr("id", id).text(cost)])
}
