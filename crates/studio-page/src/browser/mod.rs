//! Everything that asks the browser for something other than drawing.

mod back;
mod keys;
mod reader;

use hanbeon_dom::platform::{absolute, document, listen, query, replace_address, window};
use hanbeon_dom::reactive::effect;
use hanbeon_game::{Request, Theme};
use hanbeon_present::say;
use hanbeon_studio::{Event, Studio};
pub(crate) use keys::focus_board;
pub(crate) use reader::{read_file, read_text};

use crate::app::App;

pub(crate) fn connect(app: App) {
    open_address(app);
    // Only a link that differs after its `#` gets here without a new page.
    listen(&window(), "hashchange", move |_: web_sys::Event| open_address(app));
    for name in ["storage", "pageshow"] {
        listen(&window(), name, move |_: web_sys::Event| app.send(Event::StorageChanged));
    }
    let is_unsaved = app.follow(|studio| studio.unsaved().is_some());
    listen(&window(), "beforeunload", move |leaving: web_sys::Event| {
        if is_unsaved.get_untracked() {
            leaving.prevent_default();
        }
    });
    back::connect(app);
    keys::listen_to_keys_and_paste(app);
    mirror_in_document(app);
}

fn open_address(app: App) {
    app.send(Event::Start(query()));
    if let Some(query) = app.with_studio(Studio::take_link_to_read) {
        let link = format!("{}?{query}", game_page());
        reader::ask(app, &Request::to_read_text(app.voice.get_untracked(), link));
    }
}

/// The whole address of the game.
pub(crate) fn game_page() -> String {
    absolute("./")
}

/// Keeps the address, the title, the language and the theme in step with the studio.
fn mirror_in_document(app: App) {
    let address = app.follow(|studio| studio.address());
    effect(move || replace_address(&address.get()));
    let name = app.watch(|editor, voice| editor.design().name(voice));
    let theme = app.follow(|studio| match studio.settings().theme {
        Theme::System => "system",
        Theme::Light => "light",
        Theme::Dark => "dark",
    });
    effect(move || {
        let (name, voice) = (name.get(), app.voice.get());
        document().set_title(&say!(voice, "{name} · Hanbeon Studio", "{name} · 한 번 스튜디오"));
        if let Some(root) = document().document_element() {
            for (name, value) in [("lang", voice.language().id()), ("data-theme", theme.get())] {
                let _ = root.set_attribute(name, value);
            }
        }
    });
}
