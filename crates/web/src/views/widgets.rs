//! Controls that several views share. Each has one type, which keeps the wasm small.

use std::sync::atomic::{AtomicUsize, Ordering};

use hanbeon_game::{Settings, contents_link};

use super::Icon;
use crate::app::App;
use crate::browser;
use crate::dom::Value;
use crate::dom::{View, div, dynamic, tag};
use crate::platform::{event_target, event_target_checked};
use crate::reactive::Signal;

type Label = Signal<&'static str>;

pub(crate) struct Button {
    class: &'static str,
    label: Signal<String>,
    icon: Option<Icon>,
    is_enabled: Signal<bool>,
    is_pressed: Option<Signal<bool>>,
}

impl Button {
    /// With the class `bare`, the label is only read out.
    pub(crate) fn new(class: &'static str, label: Label) -> Self {
        Self::saying(class, Signal::derive(move || label.get().to_owned()))
    }

    pub(crate) fn saying(class: &'static str, label: Signal<String>) -> Self {
        Self { class, label, icon: None, is_enabled: Signal::stored(true), is_pressed: None }
    }

    pub(crate) fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub(crate) fn enabled(self, is_enabled: Signal<bool>) -> Self {
        Self { is_enabled, ..self }
    }

    pub(crate) fn pressed(self, is_pressed: Signal<bool>) -> Self {
        Self { is_pressed: Some(is_pressed), ..self }
    }

    pub(crate) fn on_press(self, press: impl Fn() + 'static) -> View {
        self.view(Box::new(press))
    }

    fn view(self, press: Box<dyn Fn()>) -> View {
        let Self { class, label, icon, is_enabled, is_pressed } = self;
        // `aria-disabled` rather than `disabled`, which would drop the keyboard's focus.
        let pressed = move || is_pressed.map(|is_pressed| is_pressed.get().to_string());
        button(class)
            .attr("title", move || class.contains("bare").then(|| label.get()))
            .attr("aria-disabled", move || (!is_enabled.get()).then_some("true"))
            .attr("aria-pressed", pressed)
            .on("click", move |_| {
                if is_enabled.get_untracked() {
                    press()
                }
            })
            .children(icon.map(Icon::view))
            .child(tag("span").text(label))
    }
}

/// A button with nothing in it yet.
pub(crate) fn button(class: &str) -> View {
    tag("button").attr("type", "button").attr("class", class)
}

/// A text that only screen readers get.
pub(crate) fn unseen(text: impl Into<Value>) -> View {
    tag("span").attr("class", "unseen").text(text)
}

/// An entry of a `select`.
pub(crate) fn option(id: &str, name: &str, is_chosen: bool) -> View {
    tag("option").attr("value", id).attr("selected", is_chosen).text(name)
}

/// A label that opens the browser's file chooser. `kinds` are those that it offers, if not all.
pub(crate) fn file_button(
    label: Label,
    kinds: Option<&str>,
    receive: impl Fn(Vec<u8>) + Copy + 'static,
) -> View {
    let field = tag("input")
        .attr("class", "unseen")
        .attr("type", "file")
        .attr("accept", kinds)
        .on("change", move |change| browser::read_chosen_file(&event_target(&change), receive));
    tag("label").attr("class", "outlined").text(label).child(field)
}

/// A link to a learning page. It opens in a new tab, which leaves the game as it is.
pub(crate) fn page_link(class: &'static str, label: Label, address: String) -> View {
    tag("a").attr("class", class).attr("href", address).attr("target", "_blank").text(label)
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

/// Controls under one name.
pub(crate) fn group(class: &'static str, label: Label, controls: Vec<View>) -> View {
    div(class).attr("role", "group").attr("aria-label", label).children(controls)
}
