//! The browser's window, timers, promises and events, as plain functions.

use std::time::Duration;

use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;
use web_sys::{Document, Event, EventTarget, HtmlInputElement, Window};

/// The one type of all callbacks, since each type costs code in both wasm and its script.
pub(crate) type Callback = Closure<dyn Fn(JsValue)>;

/// The page's window.
pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

/// The page's document.
pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// A function for the browser, which frees it.
pub fn function(call: Box<dyn Fn(JsValue)>) -> Function {
    Callback::wrap(call).into_js_value().unchecked_into()
}

/// Not a boxed `FnOnce`: the first load lacks the code that calls one.
fn once(call: impl FnOnce() + 'static) -> Box<dyn Fn(JsValue)> {
    let call = std::cell::Cell::new(Some(call));
    Box::new(move |_| call.take().into_iter().for_each(|call| call()))
}

/// Listens for as long as the target lives.
pub fn listen<E: JsCast>(target: &EventTarget, name: &str, handle: impl Fn(E) + 'static) {
    let listener = function(Box::new(move |event| handle(event.unchecked_into())));
    let _ = target.add_event_listener_with_callback(name, &listener);
}

/// Calls once the running script has ended.
pub(crate) fn in_microtask(call: fn()) {
    window().queue_microtask(&function(once(call)));
}

/// Calls before the next paint.
pub fn request_animation_frame(call: impl FnOnce() + 'static) {
    let _ = window().request_animation_frame(&function(once(call)));
}

/// Calls once, after the delay.
pub fn set_timeout(call: impl FnOnce() + 'static, delay: Duration) {
    let (call, delay) = (function(once(call)), delay.as_millis() as i32);
    let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&call, delay);
}

/// Calls for as long as the page lives.
pub fn set_interval(call: impl Fn() + 'static, pause: Duration) {
    let (call, pause) = (function(Box::new(move |_| call())), pause.as_millis() as i32);
    let _ = window().set_interval_with_callback_and_timeout_and_arguments_0(&call, pause);
}

/// Hands over what the promise brings, or nothing if there is none or it is rejected.
pub fn when_settled(promise: Option<Promise>, receive: impl Fn(Option<JsValue>) + Clone + 'static) {
    #[wasm_bindgen]
    extern "C" {
        type Thenable;
        #[wasm_bindgen(method)]
        fn then(this: &Thenable, fulfilled: &Function, rejected: &Function);
    }
    let Some(promise) = promise else { return receive(None) };
    let fail = receive.clone();
    promise.unchecked_into::<Thenable>().then(
        &function(Box::new(move |value| receive(Some(value)))),
        &function(Box::new(move |_| fail(None))),
    );
}

/// Where the event happened.
pub fn event_target<T: JsCast>(event: &Event) -> T {
    event.target().unwrap_throw().unchecked_into()
}

/// What the event's field or `select` holds.
pub fn event_target_value(event: &Event) -> String {
    event_target::<HtmlInputElement>(event).value()
}

/// Whether the event's checkbox is on.
pub fn event_target_checked(event: &Event) -> bool {
    event_target::<HtmlInputElement>(event).checked()
}

/// The query of the page's address. A long one stands after the `#`.
pub fn query() -> String {
    let location = window().location();
    let parts = [location.search(), location.hash()].map(Result::unwrap_or_default);
    parts.iter().find_map(|part| part.get(1..)).unwrap_or_default().to_owned()
}

/// Changes the page's address, without an entry in the history.
pub fn replace_address(address: &str) {
    let Ok(history) = window().history() else { return };
    let _ = history.replace_state_with_url(&history.state().unwrap_or_default(), "", Some(address));
}

/// The whole address for one that is relative to the page.
pub fn absolute(address: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    web_sys::Url::new_with_base(address, &here).map(|url| url.href()).unwrap_or_default()
}
