//! Where the saves are kept.

use hanbeon_game::{EXCERPT_LENGTH, Storage, StorageError};
use js_sys::JsString;
use wasm_bindgen::prelude::*;

use crate::platform::window;

/// The browser's local storage, if it grants one.
struct Local(Option<web_sys::Storage>);

// As in `web_sys` and `js_sys`, but a string is copied into the module only where it is needed there.
#[wasm_bindgen]
extern "C" {
    type Texts;
    #[wasm_bindgen(method)]
    fn key(this: &Texts, index: u32) -> Option<JsString>;
    #[wasm_bindgen(method, js_name = getItem)]
    fn get(this: &Texts, key: &JsString) -> Option<LongText>;

    type LongText;
    #[wasm_bindgen(method, js_name = indexOf)]
    fn find(this: &LongText, part: &JsString) -> i32;
    #[wasm_bindgen(method)]
    fn slice(this: &LongText, start: usize, end: usize) -> String;
}

/// The local storage. Where that is blocked, it refuses every write.
pub fn storage() -> Box<dyn Storage> {
    Box::new(Local(window().local_storage().ok().flatten()))
}

/// An object with the methods of the local storage, or `undefined` where that is blocked.
pub fn storage_in(object: JsValue) -> Box<dyn Storage> {
    Box::new(Local(object.is_truthy().then(|| object.unchecked_into())))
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

    fn key_count(&self) -> usize {
        self.0.as_ref().and_then(|storage| storage.length().ok()).unwrap_or(0) as usize
    }

    fn skim(&self, mark: &str, visit: &mut dyn FnMut(&str, &str)) {
        let Some(texts) = self.0.as_ref().map(JsCast::unchecked_ref::<Texts>) else { return };
        let mark = JsString::from(mark);
        for key in (0..).map_while(|index| texts.key(index)) {
            let excerpt = texts.get(&key).and_then(|text| {
                let start = usize::try_from(text.find(&mark)).ok()?;
                Some(text.slice(start, start + EXCERPT_LENGTH))
            });
            visit(&String::from(key), &excerpt.unwrap_or_default());
        }
    }
}
