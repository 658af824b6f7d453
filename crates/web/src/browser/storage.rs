//! Where the saves are kept.

use hanbeon_game::{Event, Notice, Session, Storage, StorageError};
use wasm_bindgen::JsValue;

use crate::app::App;
use crate::platform::{when_settled, window};
use crate::reactive::{RwSignal, effect};

/// The browser's local storage, if it grants one.
struct Local(Option<web_sys::Storage>);

pub(crate) fn storage() -> Box<dyn Storage> {
    Box::new(Local(window().local_storage().ok().flatten()))
}

/// Asks the browser not to evict the saves, which Safari otherwise does after a week without a visit.
pub(super) fn ask_to_keep(app: App) {
    let (is_time, is_refused) = (app.watch(Session::wants_lasting_storage), RwSignal::new(false));
    // A page that is not served securely has no storage manager, and the call then fails.
    let ask = move || {
        when_settled(window().navigator().storage().persist().ok(), move |answer| {
            if !answer.is_some_and(|is_granted| is_granted.is_truthy()) {
                is_refused.set(true);
            }
        })
    };
    effect(move || match (is_time.get(), is_refused.get()) {
        (true, false) => ask(),
        (true, true) => app.send(Event::Notify(Notice::Evictable)),
        _ => {}
    });
}

impl Storage for Local {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok().flatten()
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        self.0.as_ref().ok_or(StorageError::Blocked)?.set_item(key, text).map_err(|error| {
            let name = js_sys::Reflect::get(&error, &JsValue::from("name")).unwrap_or_default();
            if name == "QuotaExceededError" { StorageError::Full } else { StorageError::Blocked }
        })
    }

    fn remove(&mut self, key: &str) {
        if let Some(storage) = &self.0 {
            let _ = storage.remove_item(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        (0..storage.length().unwrap_or(0))
            .filter_map(|index| storage.key(index).ok().flatten())
            .collect()
    }
}
