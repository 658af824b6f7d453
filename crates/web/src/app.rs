//! The handle through which every view reads the session and sends it events.

use std::cell::RefCell;

use hanbeon_game::{Event, Session, Settings};
use hanbeon_present::{Language, Voice};
use hanbeon_sudoku::Geometry;

use crate::browser::{self, Engine, Rest};
use crate::dialogs::Dialog;
use crate::reactive::{RwSignal, Signal};
use crate::wording;

#[derive(Clone, Copy)]
pub(crate) struct App {
    session: &'static RefCell<Session>,
    engine: &'static RefCell<Engine>,
    pub(crate) rest: &'static Rest,
    pub(crate) place: &'static Place,
    changed: RwSignal<()>,
    /// Apart from `changed`, so that a tick redraws the clock alone.
    pub(crate) ticked: RwSignal<()>,
    pub(crate) voice: Signal<Voice>,
    /// The rules of the board in sight, in the symbols that it shows.
    pub(crate) geometry: Signal<Geometry>,
    pub(crate) dialog: RwSignal<Option<Dialog>>,
    /// The open puzzle's number on Sudoku Explainer's scale, if it is an extreme one.
    pub(crate) rating: RwSignal<Option<String>>,
}

/// Where the game stands.
pub(crate) enum Place {
    /// In its own page, with the function that starts the worker for a pack.
    Site(js_sys::Function),
    /// In someone else's page, which lets only some events through. No other page of ours is there.
    Element(Box<Gate>),
}

type Gate = dyn Fn(&Session, &Event) -> bool;

impl App {
    pub(crate) fn new(
        session: Session,
        place: Place,
        start_worker: js_sys::Function,
        load_rest: Option<js_sys::Function>,
    ) -> Self {
        let (session, changed) = (&*Box::leak(Box::new(RefCell::new(session))), RwSignal::new(()));
        let voice = Signal::derive(move || {
            changed.track();
            session.borrow().voice()
        });
        let geometry = Signal::derive(move || {
            changed.track();
            session.borrow().shown_geometry().unwrap_or_else(Geometry::classic)
        });
        let engine = Box::leak(Box::new(RefCell::new(Engine::new(start_worker))));
        Self {
            session,
            engine,
            rest: Box::leak(Box::new(Rest::new(load_rest))),
            place: Box::leak(Box::new(place)),
            changed,
            ticked: RwSignal::new(()),
            voice,
            geometry,
            dialog: RwSignal::new(None),
            rating: RwSignal::new(None),
        }
    }

    pub(crate) fn is_embedded(self) -> bool {
        matches!(self.place, Place::Element(_))
    }

    /// Hands over what the player or the browser did, unless its control is withheld.
    pub(crate) fn send(self, event: Event) {
        match self.place {
            Place::Element(allows) if !self.peek(|session| allows(session, &event)) => {}
            _ => self.handle(event),
        }
    }

    pub(crate) fn handle(self, event: Event) {
        let is_tick = matches!(event, Event::Tick);
        let changes_in_time = |session: &Session| {
            (session.notice().map(std::mem::discriminant), session.is_searching())
        };
        let before = self.peek(changes_in_time);
        let request = self.with_session(|session| session.handle(browser::now(), event));
        self.engine.borrow_mut().follow(self, request, self.peek(Session::awaited_ticket));
        self.ticked.set(());
        if !is_tick || self.peek(changes_in_time) != before {
            self.changed.set(());
        }
    }

    pub(crate) fn configure(self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.peek(Session::settings);
        change(&mut settings);
        self.send(Event::Configure(settings));
    }

    /// Does what needs the second part of the code, at once or when that has come.
    pub(crate) fn when_whole(self, task: impl Fn() + 'static) {
        self.rest.then(self, Box::new(task));
    }

    /// Fetches the second part for a view that waits for it. Unlike after a fetch ahead of time, the
    /// player is told if it does not come.
    pub(crate) fn insist_on_rest(self) {
        self.when_whole(|| {});
    }

    pub(crate) fn prepare_tutor(self) {
        self.engine.borrow_mut().prepare_tutor(self);
    }

    /// Reads the session without following its changes.
    pub(crate) fn peek<T>(self, read: impl FnOnce(&Session) -> T) -> T {
        read(&self.session.borrow())
    }

    /// Reads the session, so that the running effect follows its changes.
    pub(crate) fn follow<T>(self, read: impl FnOnce(&Session) -> T) -> T {
        self.changed.track();
        self.peek(read)
    }

    pub(crate) fn with_session<T>(self, task: impl FnOnce(&mut Session) -> T) -> T {
        task(&mut self.session.borrow_mut())
    }

    /// A value that follows the session.
    pub(crate) fn watch<T: PartialEq + 'static>(
        self,
        read: impl Fn(&Session) -> T + 'static,
    ) -> Signal<T> {
        self.watch_boxed(Box::new(read))
    }

    /// The box makes this one function for each type, and not one for each caller.
    fn watch_boxed<T: PartialEq + 'static>(self, read: Box<dyn Fn(&Session) -> T>) -> Signal<T> {
        Signal::derive(move || self.follow(&read))
    }

    pub(crate) fn difficulty(self) -> Signal<Option<String>> {
        self.watch(move |session| wording::difficulty(session, self.rating.get()))
    }

    /// A label in the language of the moment.
    pub(crate) fn text(self, english: &'static str, korean: &'static str) -> Signal<&'static str> {
        Signal::derive(move || {
            if self.voice.get().language() == Language::Korean { korean } else { english }
        })
    }
}
