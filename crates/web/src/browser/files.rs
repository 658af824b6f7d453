//! Downloads, chosen files and the clipboard.

use std::time::Duration;

use hanbeon_game::{Event, Notice, Session, address_of};
use wasm_bindgen::prelude::*;

use web_sys::{Blob, HtmlAnchorElement, HtmlInputElement, Url};

use crate::app::App;
use crate::platform::{document, set_timeout, when_settled, window};

/// Well above all that a browser's storage can hold.
const MOST_BYTES: i32 = 64_000_000;

/// Downloads all games and best times.
pub(crate) fn export(app: App) {
    let [year, month, day] = super::today();
    let name = format!("hanbeon-{year}-{month:02}-{day:02}.json");
    let _ = download(&name, &app.with_session(Session::export));
}

fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let url = Url::create_object_url_with_blob(&Blob::new_with_str_sequence(
        &js_sys::Array::of1(&text.into()),
    )?)?;
    save_as(name, &url)?;
    set_timeout(move || drop(Url::revoke_object_url(&url)), Duration::from_secs(60));
    Ok(())
}

pub(super) fn save_as(name: &str, url: &str) -> Result<(), JsValue> {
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

/// Copies the open puzzle's link, or shows it where the clipboard refuses.
pub(crate) fn share(app: App) {
    let (Some(link), Ok(here)) =
        (app.peek(|session| session.game().map(|game| game.link())), window().location().href())
    else {
        return;
    };
    let url = here.split(['?', '#']).next().unwrap_or_default().to_owned()
        + &address_of(&link.to_string());
    // A page that is not served securely has no clipboard.
    let clipboard = Some(window().navigator().clipboard()).filter(|it| !it.is_undefined());
    when_settled(clipboard.map(|clipboard| clipboard.write_text(&url)), move |copied| {
        let notice =
            copied.map_or_else(|| Notice::LinkNotCopied(url.clone()), |_| Notice::LinkCopied);
        app.send(Event::Notify(notice));
    });
}
