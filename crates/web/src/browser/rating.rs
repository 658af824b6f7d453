//! The rating of an extreme puzzle. It can take many seconds, so it has a worker of its own and no
//! hint waits for it.

use hanbeon_game::Session;
use hanbeon_sudoku::{Level, Variant};
use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

use crate::app::App;
use crate::platform::listen;
use crate::reactive::{RwSignal, effect};

/// Rates each extreme puzzle that is opened, once `may_start` is true.
pub(super) fn follow(app: App, start_worker: Function, may_start: RwSignal<bool>) {
    let givens = app.watch(givens_to_rate);
    let mut worker = None;
    effect(move || {
        worker.take().inspect(Worker::terminate);
        // The sentence stands from the start, so that nothing moves when its number comes.
        app.rating.set(givens.get().map(|_| "…".to_owned()));
        worker = givens
            .get()
            .filter(|_| may_start.get())
            .and_then(|givens| rate(app, &start_worker, givens));
    });
}

fn rate(app: App, start_worker: &Function, givens: String) -> Option<Worker> {
    let worker: Worker = start_worker.call0(&JsValue::NULL).ok()?.unchecked_into();
    for outcome in ["message", "error"] {
        let finished = worker.clone();
        listen(&worker, outcome, move |event: Event| {
            app.rating.set(event.unchecked_into::<MessageEvent>().data().as_string());
            finished.terminate();
        });
    }
    let _ = worker.post_message(&givens.into());
    Some(worker)
}

fn givens_to_rate(session: &Session) -> Option<String> {
    let game = session.game().filter(|_| session.draft().is_none())?;
    let givens = game.puzzle().givens();
    let is_classic = givens.geometry().variant() == Some(Variant::Classic);
    (is_classic && game.level() == Level::Extreme).then(|| givens.to_string())
}
