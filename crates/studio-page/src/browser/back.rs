//! The browser's Back closes an open dialog, and otherwise leaves the studio.
//!
//! The first dialog adds a spare entry to the history, for Back to take. Closing the dialog leaves that
//! entry there, since going back is asynchronous and could overtake whatever the dialog has started.

use hanbeon_dom::platform::{listen, replace_address, window};
use hanbeon_dom::reactive::effect;

use crate::app::App;

/// The states of the spare entry, and of the one that it was added after.
const SPARE: &str = "spare";
const BEFORE_SPARE: &str = "before spare";

pub(super) fn connect(app: App) {
    let Ok(history) = window().history() else { return };
    let entries = history.clone();
    effect(move || {
        if app.dialog.get().is_some() && !entries.state().is_ok_and(|state| state == SPARE) {
            let _ = entries.replace_state(&BEFORE_SPARE.into(), "");
            let _ = entries.push_state(&SPARE.into(), "");
        }
    });
    listen(&window(), "popstate", move |_: web_sys::Event| {
        // Either entry may still name an earlier draft.
        replace_address(&app.with_studio(|studio| studio.address()));
        if !history.state().is_ok_and(|state| state == BEFORE_SPARE) {
            return;
        }
        match app.dialog.get_untracked() {
            Some(_) => crate::dialogs::close(app),
            None => drop(history.back()),
        }
    });
}
