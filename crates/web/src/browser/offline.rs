//! Registers the service worker, and says when it has brought a new version.

use std::cell::Cell;

use hanbeon_game::{Event, Notice};

use crate::app::App;
use crate::platform::{listen, when_settled, window};

pub(super) fn register(app: App) {
    // Browsers offer none to a page that is not served securely, and refuse one where storage is
    // blocked. The game then just needs the network to load.
    let Ok(workers) = js_sys::Reflect::get(&window().navigator(), &"serviceWorker".into()) else {
        return;
    };
    if workers.is_undefined() {
        return;
    }
    let workers = web_sys::ServiceWorkerContainer::from(workers);
    let is_cached = Cell::new(workers.controller().is_some());
    listen(&workers, "controllerchange", move |_: web_sys::Event| {
        if is_cached.replace(true) {
            app.send(Event::Notify(Notice::UpdateReady));
        }
    });
    when_settled(Some(workers.register("offline.js")), drop);
}
