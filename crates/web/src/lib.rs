//! The page and its worker. The page shows a [`hanbeon_game::Session`] and turns what happens in
//! the browser into its events; it knows no rule of play. Both run this one module, so what they
//! share is fetched and compiled once. The worker loads `tutor` and `reader` for the rest of its work.

mod app;
mod browser;
mod dialogs;
mod dom;
mod platform;
mod reactive;
mod spoken;
mod views;
mod wording;

use hanbeon_game::Request;
use wasm_bindgen::prelude::*;

/// In the page: shows the game. `start_worker` returns a new worker that runs [`open_puzzle`], and
/// `start_press` one that makes the pack which a form describes.
#[wasm_bindgen]
pub fn mount(start_worker: js_sys::Function, start_press: js_sys::Function) {
    let app = app::App::new(start_worker.clone(), start_press);
    browser::connect(app, start_worker);
    dom::show(views::page(app));
}

/// In the worker: answers a request that opens a puzzle, and no other. Both are JSON.
#[wasm_bindgen]
pub fn open_puzzle(request: &str) -> Option<String> {
    serde_json::to_string(&serde_json::from_str::<Request>(request).ok()?.open_puzzle()?).ok()
}
