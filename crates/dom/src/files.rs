//! Downloads, chosen files and the clipboard.

use std::time::Duration;

use wasm_bindgen::prelude::*;
use web_sys::{Blob, HtmlAnchorElement, HtmlInputElement, Url};

use crate::platform::{document, set_timeout, when_settled, window};

/// Well above all that a browser's storage can hold.
const MOST_BYTES: i32 = 64_000_000;

/// Downloads the text as a file.
pub fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let url = Url::create_object_url_with_blob(&Blob::new_with_str_sequence(
        &js_sys::Array::of1(&text.into()),
    )?)?;
    save_as(name, &url)?;
    set_timeout(move || drop(Url::revoke_object_url(&url)), Duration::from_secs(60));
    Ok(())
}

/// Downloads what the address holds.
pub fn save_as(name: &str, url: &str) -> Result<(), JsValue> {
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(url);
    anchor.set_download(name);
    anchor.click();
    Ok(())
}

/// Hands over the start of the chosen file, which is empty if it cannot be read.
pub(crate) fn read_chosen_file(
    input: &HtmlInputElement,
    receive: impl Fn(Vec<u8>) + Copy + 'static,
) {
    let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
    let start = file.slice_with_i32_and_i32(0, MOST_BYTES).ok();
    when_settled(start.map(|start| start.array_buffer()), move |buffer| {
        receive(buffer.map(|buffer| js_sys::Uint8Array::new(&buffer).to_vec()).unwrap_or_default())
    });
}

/// Puts the text on the clipboard, and tells whether that worked.
pub fn copy(text: &str, report: impl Fn(bool) + Clone + 'static) {
    // A page that is not served securely has no clipboard.
    let clipboard = Some(window().navigator().clipboard()).filter(|it| !it.is_undefined());
    when_settled(clipboard.map(|clipboard| clipboard.write_text(text)), move |copied| {
        report(copied.is_some())
    });
}
