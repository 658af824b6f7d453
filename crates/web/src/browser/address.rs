//! The address bar and the browser's history.

use hanbeon_game::Event;
use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::listen;
use crate::app::App;

/// Opens what the address names, and from then on keeps the two in step.
pub(super) fn connect(app: App) {
    let query = || window().location().search().unwrap_or_default();
    app.send(Event::Start(query()));
    listen(&window(), "popstate", move |_: web_sys::Event| {
        crate::dialogs::close(app);
        app.send(Event::Return(query()));
    });
    let address = app.watch(|session| (session.address(), session.choices()));
    Effect::new(move |before: Option<u32>| {
        let (address, choices) = address.get();
        if let (Some(address), Ok(history)) = (address, window().history()) {
            let _ = match before.is_some_and(|before| before != choices) {
                true => history.push_state_with_url(&JsValue::NULL, "", Some(&address)),
                false => history.replace_state_with_url(&JsValue::NULL, "", Some(&address)),
            };
        }
        choices
    });
}
