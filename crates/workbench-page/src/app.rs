//! The handle through which every view reads the workbench and sends it events.

use std::cell::RefCell;

use hanbeon_dom::platform::{query, request_animation_frame, window};
use hanbeon_dom::reactive::{RwSignal, Signal};
use hanbeon_dom::widgets::Label;
use hanbeon_dom::{locale, storage};
use hanbeon_present::{Language, Voice};
use hanbeon_workbench::{Camera, Event, Lens, Workbench};
use js_sys::Date;

/// How long marks take from one lens to the next, in milliseconds.
const FLIGHT: f64 = 900.0;

#[derive(Clone, Copy)]
pub(crate) struct App {
    bench: &'static RefCell<Workbench>,
    changed: RwSignal<()>,
    pub(crate) voice: Voice,
    pub(crate) camera: RwSignal<Camera>,
    /// When the marks last set off for another lens.
    departure: RwSignal<f64>,
}

impl App {
    pub(crate) fn new() -> Self {
        let bench = Workbench::new(storage::storage(), locale::language(), &query());
        Self {
            voice: bench.voice(),
            bench: Box::leak(Box::new(RefCell::new(bench))),
            changed: RwSignal::new(()),
            camera: RwSignal::new(Camera::default()),
            departure: RwSignal::new(0.0),
        }
    }

    pub(crate) fn send(self, event: Event) {
        let lens = self.peek(Workbench::lens);
        self.bench.borrow_mut().handle(event);
        self.changed.set(());
        if self.peek(Workbench::is_applied) {
            let _ = window().location().assign(&self.peek(Workbench::game_address));
        }
        let calm = window().match_media("(prefers-reduced-motion: reduce)");
        if lens != self.peek(Workbench::lens) && !calm.ok().flatten().is_some_and(|it| it.matches())
        {
            self.departure.set(Date::now());
            self.fly(lens, self.departure.get_untracked());
        }
    }

    /// Moves the marks on by a frame, unless they have set off again since.
    fn fly(self, from: Lens, departure: f64) {
        if departure != self.departure.get_untracked() {
            return;
        }
        let time = (Date::now() - departure) / FLIGHT;
        let leaving =
            (0.0..1.0).contains(&time).then_some((from, time * time * (3.0 - 2.0 * time)));
        self.camera.set(Camera { leaving, ..self.camera.get_untracked() });
        if leaving.is_some() {
            request_animation_frame(move || self.fly(from, departure));
        }
    }

    /// Turns the cube by shares of the picture's side.
    pub(crate) fn turn(self, across: f64, down: f64) {
        let camera = self.camera.get_untracked();
        self.camera.set(Camera { turn: camera.turn.dragged(across, down), ..camera });
    }

    /// Reads the workbench without following its changes.
    pub(crate) fn peek<T>(self, read: impl FnOnce(&Workbench) -> T) -> T {
        read(&self.bench.borrow())
    }

    /// A value that follows the workbench.
    pub(crate) fn watch<T: PartialEq + 'static>(
        self,
        read: impl Fn(&Workbench) -> T + 'static,
    ) -> Signal<T> {
        Signal::derive(move || {
            self.changed.track();
            self.peek(&read)
        })
    }

    pub(crate) fn text(self, english: &'static str, korean: &'static str) -> Label {
        Signal::stored(if self.voice.language() == Language::Korean { korean } else { english })
    }
}
