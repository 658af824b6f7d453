//! The second part of the page's code, which is fetched once the board is up. Until then, nothing
//! that `later.txt` lists may be called.

use std::cell::{Cell, RefCell};

use hanbeon_game::{Event, Notice};
use js_sys::Function;
use wasm_bindgen::prelude::*;

use crate::app::App;
use crate::platform::when_settled;
use crate::reactive::RwSignal;

pub(crate) struct Rest {
    /// Returns a promise. There is none if the page started whole.
    fetch: Option<Function>,
    pub(crate) is_here: RwSignal<bool>,
    is_coming: Cell<bool>,
    waiting: RefCell<Vec<Box<dyn Fn()>>>,
}

impl Rest {
    pub(crate) fn new(fetch: Option<Function>) -> Self {
        let is_here = RwSignal::new(fetch.is_none());
        Self { fetch, is_here, is_coming: Cell::new(false), waiting: RefCell::default() }
    }

    /// Does what needs the rest, at once or when it has come.
    pub(crate) fn then(&'static self, app: App, task: Box<dyn Fn()>) {
        if self.is_here.get_untracked() {
            return task();
        }
        self.waiting.borrow_mut().push(task);
        self.fetch(app);
    }

    pub(crate) fn fetch(&'static self, app: App) {
        if self.is_here.get_untracked() || self.is_coming.replace(true) {
            return;
        }
        let promise = self.fetch.as_ref().and_then(|fetch| fetch.call0(&JsValue::NULL).ok());
        when_settled(promise.map(JsCast::unchecked_into), move |outcome| {
            self.is_coming.set(false);
            let waiting = self.waiting.take();
            if outcome.is_some() {
                self.is_here.set(true);
                waiting.into_iter().for_each(|task| task());
            } else if !waiting.is_empty() {
                crate::dialogs::close(app);

                // A hint may be among what waited.
                app.send(Event::WorkerFailed);
                app.send(Event::Notify(Notice::WorkerFailed));
            }
        });
    }
}
