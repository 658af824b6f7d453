//! The address, the worker and the keyboard.

use hanbeon_dom::platform::{document, listen, replace_address, request_animation_frame, window};
use hanbeon_dom::reactive::effect;
use hanbeon_game::KeyPress;
use hanbeon_present::scene::cell_id;
use hanbeon_workbench::{Event, Lens, Workbench};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, KeyboardEvent};

use crate::app::App;

/// How far an arrow key turns the cube, as a drag by this share of the picture would.
const NUDGE: f64 = 0.0436;

pub(crate) fn connect(app: App, ask: js_sys::Function) {
    document().set_title(app.text("Proof workbench · Hanbeon", "증명 작업대 · 한 번").get());
    document().document_element().map(|root| root.set_attribute("lang", app.voice.language().id()));
    // Only a link that differs after its `#` gets here without a new page.
    listen(&window(), "hashchange", |_: web_sys::Event| drop(window().location().reload()));
    let address = app.watch(Workbench::address);
    effect(move || replace_address(&address.get()));

    let receive = move |question, answer| app.send(Event::Answer(question, answer));
    let receive = Closure::<dyn Fn(String, Option<String>)>::new(receive).into_js_value();
    let question = app.watch(Workbench::question);
    effect(move || {
        question.get().map(|question| ask.call2(&JsValue::NULL, &question.into(), &receive));
    });
    listen(&document(), "keydown", move |press| take_key(app, &press));
}

fn take_key(app: App, press: &KeyboardEvent) {
    let is_on =
        |selector| document().active_element().is_some_and(|it| it.matches(selector) == Ok(true));
    let (key, code) = (press.key(), press.code());
    let (shift, alt) = (press.shift_key(), press.alt_key());
    let command = press.ctrl_key() || press.meta_key();
    let pressed = KeyPress { key: &key, code: &code, shift, command, alt, letters: 0 };
    let Some(event) = app.peek(|bench| bench.key(pressed)).filter(|_| !is_on("input, textarea"))
    else {
        return;
    };
    let is_on_board = is_on(".figure, .figure *, body");
    match event {
        // Elsewhere, these keys scroll or press a button.
        Event::Move(..) | Event::NextSlot if !is_on_board => return,
        Event::Move(down, across) if app.peek(Workbench::lens) == Lens::Cube => {
            app.turn(NUDGE * across.signum() as f64, NUDGE * down.signum() as f64)
        }
        _ if press.repeat() && !matches!(event, Event::Move(..)) => {}
        _ => app.send(event),
    }
    press.prevent_default();
    if is_on_board {
        request_animation_frame(move || focus_board(app));
    }
}

/// Focuses the selected square, or the cube.
pub(crate) fn focus_board(app: App) {
    let id = app.peek(|bench| match bench.lens() {
        Lens::Cube => "cube".to_owned(),
        _ => cell_id(bench.selected_square().unwrap_or(0)),
    });
    document().get_element_by_id(&id).map(|it| it.unchecked_into::<HtmlElement>().focus());
}
