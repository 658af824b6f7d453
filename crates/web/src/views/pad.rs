//! The pad: a key for each digit, Erase, and beside them the choice of what they write.

use hanbeon_game::{Event, KeyView, Layer, PadKey, Session, Share};
use hanbeon_present::say;
use hanbeon_sudoku::Digit;

use super::Icon;
use super::controls::toggle;
use super::widgets::{Button, button, group};
use crate::app::App;
use crate::dom::{View, all, div, dynamic, tag};
use crate::reactive::Signal;
use crate::spoken;

/// Whether keys are picked up, and the one that is.
type Hand = Signal<(bool, Option<PadKey>)>;

pub(super) fn pad(app: App) -> View {
    let (views, layer) = (app.watch(Session::keys), app.watch(Session::layer));
    let hand = app.watch(|session| (session.picks_keys(), session.held()));
    let erase = Button::new("key bare", app.text("Erase", "지우기"))
        .icon(Icon::Erase)
        .on_press(move || app.send(Event::Eraser))
        .attr("aria-pressed", move || is_held(hand, PadKey::Erase));
    let digit = move |digit: Digit| {
        let view =
            Signal::derive(move || views.read().get(digit.index()).copied().unwrap_or_default());
        key(app, digit, view, layer)
            .attr("aria-pressed", move || is_held(hand, PadKey::Digit(digit.value())))
    };
    let keys = vec![dynamic(move || all(app.geometry.get().digits().map(digit))), erase];
    div("keypad")
        .attr("data-layer", move || layer.get().id())
        .class_if("large", move || app.geometry.get().size() > 9)
        // A click leaves the focus on the board, where the keyboard wants it.
        .on("mousedown", |press| press.prevent_default())
        .children([group("pad", app.text("Digits", "숫자"), keys), modes(app)])
}

fn is_held(hand: Hand, key: PadKey) -> Option<&'static str> {
    let (picks_keys, held) = hand.get();
    picks_keys.then_some(if held == Some(key) { "true" } else { "false" })
}

fn key(app: App, digit: Digit, view: Signal<KeyView>, layer: Signal<Layer>) -> View {
    let is_colour = move || layer.get() == Layer::Colour;
    let colour = move || spoken::colour(app.voice.get(), digit).filter(|_| is_colour());
    let share = move || match view.get().share {
        Share::None => None,
        Share::Some => Some("some"),
        Share::All => Some("all"),
    };
    // An attribute, since a text that changes with each move would be laid out each time.
    let name = move || {
        let (voice, geometry, KeyView { remaining, share }) =
            (app.voice.get(), app.geometry.get(), view.get());
        let (key, symbol) = (geometry.stated_symbol(digit), voice.digit(&geometry, digit));
        let symbol = if symbol == key { String::new() } else { format!("{symbol}, ") };
        let what = match is_colour() {
            true => colour().unwrap_or_default(),
            // The count stays a word of its own, as on the key, for those who speak to their device.
            false => say!(voice, "{remaining} left", "{remaining} 개 남음"),
        };
        format!("{key}, {symbol}{what}{}", spoken::share(voice, layer.get(), share))
    };
    button("key")
        .class_if("spent", move || view.get().remaining == 0 && !is_colour())
        .attr("aria-label", name)
        .attr("aria-disabled", move || (is_colour() && colour().is_none()).then_some("true"))
        .attr("data-share", share)
        .on("click", move |_| app.send(Event::Digit(digit.value())))
        .child(tag("b").text(app.geometry.get().symbol(digit)).text(" "))
        .children([
            tag("small").text(move || (!is_colour()).then(|| view.get().remaining.to_string())),
            tag("i").attr("class", format!("paint c{digit}")),
        ])
}

fn modes(app: App) -> View {
    let mode = |class, english, korean, icon, is_on, event| {
        toggle(app, Button::new(class, app.text(english, korean)).icon(icon), is_on, event)
    };
    let notes: fn(&Session) -> bool = |session| session.layer() == Layer::Note;
    let corners: fn(&Session) -> bool = |session| session.layer() == Layer::Corner;
    let colours: fn(&Session) -> bool = |session| session.layer() == Layer::Colour;
    let modes = vec![
        mode("mode", "Notes", "메모", Icon::Notes, notes, Event::ToggleNotes),
        mode(
            "mode solver",
            "Corner marks",
            "모서리 표시",
            Icon::Corners,
            corners,
            Event::ToggleCorners,
        ),
        mode("mode solver", "Colors", "색칠", Icon::Colours, colours, Event::ToggleColours),
        mode(
            "mode solver",
            "Select several",
            "여러 칸 선택",
            Icon::Several,
            Session::is_gathering,
            Event::ToggleGathering,
        ),
    ];
    group("modes", app.text("Ways to write", "입력 방식"), modes)
}
