//! The page's end of the worker.

use std::cell::Cell;
use std::rc::Rc;

use hanbeon_game::{Event, Reply, Request};
use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;
use web_sys::MessageEvent;

use super::now;
use crate::app::App;
use crate::platform::listen;

/// How many milliseconds a worker may spend on a request that nobody awaits any more. Ending it is
/// the only way to stop a search, but a new one has to load the tutor again.
const PATIENCE: u64 = 200;

/// Hands the worker one request at a time, and replaces it when it has failed or is cancelled.
pub(crate) struct Engine {
    start_worker: Function,
    worker: Option<Worker>,
    waiting: Option<(u32, Request)>,
}

struct Worker {
    thread: web_sys::Worker,
    state: Rc<Cell<State>>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Idle,
    Busy { ticket: u32, since: u64 },
    Failed,
}

impl Engine {
    pub(crate) fn new(start_worker: Function) -> Self {
        Self { start_worker, worker: None, waiting: None }
    }

    /// Takes a new request, if there is one, and the ticket that the session now awaits.
    pub(crate) fn follow(&mut self, app: App, new: Option<(u32, Request)>, awaited: Option<u32>) {
        self.waiting = new.or(self.waiting.take()).filter(|&(ticket, _)| Some(ticket) == awaited);
        self.worker.take_if(|worker| match worker.state.get() {
            State::Idle => false,
            State::Busy { ticket, since } => {
                Some(ticket) != awaited && now().steady > since + PATIENCE
            }
            State::Failed => true,
        });
        if self.waiting.is_some()
            && self.worker(app).is_some_and(|worker| worker.state.get() == State::Idle)
            && let Some((worker, (ticket, request))) = self.worker.as_ref().zip(self.waiting.take())
        {
            let json = serde_json::to_string(&request).unwrap_or_default();
            worker.state.set(State::Busy { ticket, since: now().steady });
            let _ = worker.thread.post_message(&Array::of2(&ticket.into(), &json.into()));
        }
    }

    /// Has the worker fetch the tutor, so that the first hint does not wait for it.
    pub(crate) fn prepare_tutor(&mut self, app: App) {
        self.worker(app).map(|worker| worker.thread.post_message(&JsValue::NULL));
    }

    fn worker(&mut self, app: App) -> Option<&Worker> {
        if self.worker.is_none() {
            self.worker = Worker::start(app, &self.start_worker);
        }
        self.worker.as_ref()
    }
}

impl Worker {
    fn start(app: App, start_worker: &Function) -> Option<Self> {
        let thread: web_sys::Worker = start_worker.call0(&JsValue::NULL).ok()?.unchecked_into();
        let state = Rc::new(Cell::new(State::Idle));
        let shared = state.clone();
        let report = move |event: Event| {
            shared.set(if matches!(event, Event::WorkerFailed) {
                State::Failed
            } else {
                State::Idle
            });
            app.send(event);
        };
        let report_error = report.clone();
        listen(&thread, "error", move |_: web_sys::Event| report_error(Event::WorkerFailed));
        listen(&thread, "message", move |message: MessageEvent| {
            let parts = Array::from(&message.data());
            let Some((ticket, json)) = parts.get(0).as_f64().zip(parts.get(1).as_string()) else {
                return report(Event::WorkerFailed);
            };
            let report = report.clone();
            let deliver = move |reply: Option<Reply>| {
                report(
                    reply.map_or(Event::WorkerFailed, |reply| Event::Reply(ticket as u32, reply)),
                )
            };
            match Reply::of_game(&json) {
                Some(game) => deliver(Some(game)),
                None => app.when_whole(move || deliver(Reply::of_any(&json))),
            }
        });
        Some(Self { thread, state })
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.thread.terminate();
    }
}
