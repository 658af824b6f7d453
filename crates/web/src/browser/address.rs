//! The address bar and the browser's history.

use hanbeon_game::Event;
use wasm_bindgen::JsValue;

use crate::app::App;
use crate::platform::{listen, query, window};
use crate::reactive::{RwSignal, effect};

/// Opens what the address names, and from then on keeps the two in step.
pub(super) fn connect(app: App) {
    // The page marks its own entries. In those, unlike a link, no go's number means the first go.
    let is_reload =
        window().history().and_then(|history| history.state()).is_ok_and(|state| state.is_truthy());
    app.send(Event::Start(query() + if is_reload { "&go=1" } else { "" }));
    let returned = RwSignal::new(());
    listen(&window(), "popstate", move |_: web_sys::Event| {
        crate::dialogs::close(app);
        let query = query() + "&go=1";
        app.when_whole(move || {
            app.send(Event::Return(query.clone()));
            returned.set(());
        });
    });
    // While a puzzle is being made, the address may already be the one that asked for it.
    let address = app.watch(|session| {
        (session.address().filter(|_| !session.is_dealing()), session.history_entries())
    });
    let mut before = None;
    effect(move || {
        returned.track();
        let (address, choices) = address.get();
        if let (Some(address), Ok(history)) = (address, window().history()) {
            let _ = match before.is_some_and(|before| before != choices) {
                true => history.push_state_with_url(&JsValue::TRUE, "", Some(&address)),
                false => history.replace_state_with_url(&JsValue::TRUE, "", Some(&address)),
            };
        }
        before = Some(choices);
    });
}
