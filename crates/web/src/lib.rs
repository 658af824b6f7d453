//! The page and its worker. The page shows a [`hanbeon_game::Session`] and turns what happens in
//! the browser into its events; it knows no rule of play. Both run this one module, so what they
//! share is fetched and compiled once. The worker loads `tutor` and `reader` for the rest of its work.

mod app;
mod browser;
mod dialogs;
mod embedded;
mod spoken;
mod views;
mod wording;

use hanbeon_dom::{dom, platform, reactive};
use hanbeon_game::{Reply, Session};
use wasm_bindgen::prelude::*;

use crate::app::{App, Place};

/// In the page: shows the game. `start_worker` returns a new worker that runs this module, and
/// `start_press` one that makes the pack which a form describes. `load_rest` fetches and links the
/// second part of this module, if that has not been done.
#[wasm_bindgen]
pub fn mount(
    start_worker: js_sys::Function,
    start_press: js_sys::Function,
    load_rest: Option<js_sys::Function>,
) {
    let session = Session::new(browser::storage(), browser::language(), browser::random_seed());
    let app = App::new(session, Place::Site(start_press), start_worker.clone(), load_rest);
    browser::connect_site(app, start_worker);
    dom::show(views::page(app));
}

/// In the frame of the custom element, with both parts linked: shows the puzzle that `text` holds or
/// links to. `shows` says whether a control is wanted. `tell` takes a name and a text: a
/// [`hanbeon_game::News`], a `refusal`, a `doubt`, or a new game's `title` and `link`.
/// The result is to be called with whether the clock may run.
#[wasm_bindgen]
pub fn embed(
    start_worker: js_sys::Function,
    storage: JsValue,
    language: String,
    text: String,
    shows: js_sys::Function,
    tell: js_sys::Function,
) -> js_sys::Function {
    embedded::mount(start_worker, storage, &language, text, shows, tell)
}

/// In the worker: see [`Reply::to_deal`].
#[wasm_bindgen]
pub fn deal(variant: &str, level: &str, number: u32) -> Option<String> {
    Reply::to_deal(variant, level, number)
}

/// In the worker: see [`Reply::to_inspect`].
#[wasm_bindgen]
pub fn inspect(line: &str) -> Option<String> {
    Reply::to_inspect(line)
}
