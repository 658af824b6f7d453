//! The rules by the board. Where they need more than two lines, or the setter wrote something, they
//! lead to a dialog that has it all.

use hanbeon_game::Session;
use hanbeon_present::say;
use leptos::prelude::*;

use super::widgets::dynamic;
use crate::app::App;
use crate::dialogs::Dialog;

/// How many Latin letters a line holds on the narrowest phone. A Hangul syllable counts as two.
const LINE: usize = 50;

/// The text, and how much room it needs: nothing, `short`, `long` or `more`.
pub(super) fn text_and_length(session: &Session) -> [String; 2] {
    let (Some(grid), voice) = (session.grid(), session.voice()) else { return Default::default() };
    let layout = grid.geometry().layout();
    let mut text = voice.rule(layout);
    let width: usize = text.chars().map(|symbol| symbol.len_utf8().min(2)).sum();
    let length = match width {
        _ if !layout.preface.is_empty() || width > 2 * LINE => "more",
        0 => "",
        _ if width > LINE + LINE / 10 => "long",
        _ => "short",
    };
    let author = &layout.preface.author;
    if !author.is_empty() {
        text = say!(voice, "By {author}. {text}", "{author} 출제. {text}");
    }
    [text, length.to_owned()]
}

pub(super) fn rule(app: App, rule: Memo<[String; 2]>) -> AnyView {
    dynamic(move || {
        match rule.get() {
        [text, length] if length == "more" => view! {
            <button type="button" class="rule" aria-haspopup="dialog" on:click=move |_| app.dialog.set(Some(Dialog::Rules))>
                <span aria-hidden="true">{text}</span>
                <b>{app.text("Rules", "규칙")}</b>
            </button>
        }
        .into_any(),
        [text, _] => view! { <p class="rule">{text}</p> }.into_any(),
    }
    })
}
