//! Controls that the pages share. Each has one type, which keeps the wasm small.

use crate::dom::{Value, View, div, tag};
use crate::files::read_chosen_file;
use crate::icons::Icon;
use crate::platform::event_target;
use crate::reactive::Signal;

/// A text in the language of the moment.
pub type Label = Signal<&'static str>;

/// A button that is being described. [`Self::on_press`] makes it.
pub struct Button {
    class: &'static str,
    label: Signal<String>,
    icon: Option<Icon>,
    is_enabled: Signal<bool>,
    is_pressed: Option<Signal<bool>>,
}

impl Button {
    /// With the class `bare`, the label is only read out.
    pub fn new(class: &'static str, label: Label) -> Self {
        Self::saying(class, Signal::derive(move || label.get().to_owned()))
    }

    /// One whose label is worked out.
    pub fn saying(class: &'static str, label: Signal<String>) -> Self {
        Self { class, label, icon: None, is_enabled: Signal::stored(true), is_pressed: None }
    }

    /// With an icon before the label.
    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// It does nothing while this is false.
    pub fn enabled(self, is_enabled: Signal<bool>) -> Self {
        Self { is_enabled, ..self }
    }

    /// As a toggle.
    pub fn pressed(self, is_pressed: Signal<bool>) -> Self {
        Self { is_pressed: Some(is_pressed), ..self }
    }

    /// The button, which does this.
    pub fn on_press(self, press: impl Fn() + 'static) -> View {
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
pub fn button(class: &str) -> View {
    tag("button").attr("type", "button").attr("class", class)
}

/// A text that only screen readers get.
pub fn unseen(text: impl Into<Value>) -> View {
    tag("span").attr("class", "unseen").text(text)
}

/// An entry of a `select`.
pub fn option(id: &str, name: &str, is_chosen: bool) -> View {
    tag("option").attr("value", id).attr("selected", is_chosen).text(name)
}

/// A label that opens the browser's file chooser. `kinds` are those that it offers, if not all.
pub fn file_button(
    label: Label,
    kinds: Option<&str>,
    receive: impl Fn(Vec<u8>) + Copy + 'static,
) -> View {
    let field = tag("input")
        .attr("class", "unseen")
        .attr("type", "file")
        .attr("accept", kinds)
        .on("change", move |change| read_chosen_file(&event_target(&change), receive));
    tag("label").attr("class", "outlined").text(label).child(field)
}

/// A key and what it does, for a `dl` with the class `keys`.
pub fn key_row(key: &str, effect: Label) -> [View; 2] {
    [tag("dt").child(tag("kbd").text(key)), tag("dd").text(effect)]
}

/// Controls under one name.
pub fn group(class: &'static str, label: Label, controls: Vec<View>) -> View {
    div(class).attr("role", "group").attr("aria-label", label).children(controls)
}
