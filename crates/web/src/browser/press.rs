//! The page's end of the worker that makes a pack.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

use crate::app::{App, Place};
use crate::platform::listen;
use hanbeon_dom::files::save_as;

#[derive(Clone)]
pub(crate) enum Report {
    Progress(String),
    /// With no text, the worker did not load.
    Refused(String),
    /// The file's name.
    Saved(String),
}

pub(crate) struct Press(Worker);

impl Press {
    /// Sends the submitted form's fields to a new worker, and downloads what it makes.
    pub(crate) fn start(
        app: App,
        submit: &Event,
        report: impl Fn(Report) + Copy + 'static,
    ) -> Option<Self> {
        let form: JsValue = submit.target()?.into();
        let Place::Site(start_press) = app.place else { return None };
        let worker: Worker = start_press.call1(&JsValue::NULL, &form).ok()?.unchecked_into();
        listen(&worker, "error", move |_: Event| report(Report::Refused(String::new())));
        listen(&worker, "message", move |message: MessageEvent| {
            let parts = Array::from(&message.data());
            let [kind, text] = [0, 1].map(|index| parts.get(index).as_string().unwrap_or_default());
            report(match kind.as_str() {
                "progress" => Report::Progress(text),
                "error" => Report::Refused(text),
                name => {
                    let _ = save_as(name, &text);
                    Report::Saved(kind)
                }
            });
        });
        Some(Self(worker))
    }
}

impl Drop for Press {
    fn drop(&mut self) {
        self.0.terminate();
    }
}
