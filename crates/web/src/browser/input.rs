//! The keyboard, pasting, and where the focus goes.

use hanbeon_game::{Event, KeyPress, Session};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element, HtmlElement, KeyboardEvent};

use crate::app::App;
use crate::platform::{document, event_target, listen, request_animation_frame};
use crate::reactive::RwSignal;

pub(super) fn listen_to_keys_and_paste(app: App) {
    // A click leaves the focus on its control, but Space is that control's only for whoever tabbed there.
    let clicked = RwSignal::new(None::<Element>);
    listen(&document(), "pointerdown", move |press: web_sys::Event| {
        clicked
            .set(event_target::<Element>(&press).closest("button, label, summary").ok().flatten());
    });
    listen(&document(), "keydown", move |press: KeyboardEvent| {
        let (key, code) = (press.key(), press.code());
        let is_in = |selector| {
            let target = press.target().and_then(|target| target.dyn_into::<Element>().ok());
            target.is_some_and(|target| target.matches(selector).unwrap_or(false))
        };
        if key == "Tab" {
            clicked.set(None);
        }
        let focused = document().active_element();
        let was_clicked = |control: &Element| control.contains(focused.as_deref());
        if app.dialog.get_untracked().is_some()
            || is_in("textarea, [inputmode]")
            || (key != "Escape" && is_in("[type=range]"))
            || (key == "Enter" && !is_in("[role=gridcell]"))
            || (key == " "
                && is_in("button, input, summary")
                && !clicked.get().as_ref().is_some_and(was_clicked))
        {
            return;
        }
        let (shift, command, alt) =
            (press.shift_key(), press.ctrl_key() || press.meta_key(), press.alt_key());
        let letters = app.peek(Session::letters);
        if let Some(event) =
            (KeyPress { key: &key, code: &code, shift, command, alt, letters }).event()
        {
            press.prevent_default();
            // In a draft, each of those keys moves on to the next cell.
            if press.repeat()
                && !event.can_repeat()
                && app.peek(|session| session.draft().is_none())
            {
                return;
            }
            let cursor = app.peek(Session::cursor);
            let is_step = matches!(event, Event::Step(..) | Event::Extend(..) | Event::SelectAll);
            app.send(event);
            if is_step || app.peek(Session::cursor) != cursor {
                focus_board(app);
            } else if !is_in("body, [role=gridcell]") {
                keep_focus(app);
            }
        }
    });
    listen(&document(), "paste", move |paste: ClipboardEvent| {
        let text = paste.clipboard_data().and_then(|data| data.get_data("text/plain").ok());
        let is_for_field = event_target::<Element>(&paste).has_attribute("inputmode");
        if let Some(text) = text.filter(|_| app.dialog.get_untracked().is_none() && !is_for_field) {
            paste.prevent_default();
            app.when_whole(move || app.send(Event::Paste(text.clone())));
        }
    });
}

/// Focuses the cursor's cell, or the first.
pub(crate) fn focus_board(app: App) {
    let index = app.peek(Session::cursor).map_or(0, |cell| cell.index());
    if let Some(cell) = document().get_element_by_id(&format!("cell-{index}")) {
        let _ = cell.unchecked_into::<HtmlElement>().focus();
    }
}

/// Moves the focus to the board if the next redraw removes or hides the control that has it.
pub(crate) fn keep_focus(app: App) {
    request_animation_frame(move || {
        let focused =
            document().active_element().and_then(|element| element.dyn_into::<HtmlElement>().ok());
        if app.dialog.get_untracked().is_none()
            && focused.is_none_or(|element| element.offset_parent().is_none())
        {
            focus_board(app);
        }
    });
}
