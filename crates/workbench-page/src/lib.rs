//! The workbench's page. It shows a [`hanbeon_workbench::Workbench`] and turns what happens in the
//! browser into its events; it knows nothing of proofs.

mod app;
mod browser;
mod views;

use wasm_bindgen::prelude::*;

/// Shows the workbench. `ask` takes a question to a worker, and calls back with its answer.
#[wasm_bindgen]
pub fn mount(ask: js_sys::Function) {
    let app = app::App::new();
    browser::connect(app, ask);
    hanbeon_dom::dom::show(views::page(app));
}

/// What the worker makes of a question.
#[wasm_bindgen]
pub fn answer(question: &str) -> Option<String> {
    hanbeon_workbench::answer(question)
}
