//! A browser for sessions to live in: a shared storage, a clock, and a worker that answers at once.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Deref;
use std::rc::Rc;

use hanbeon_game::{EXCERPT_LENGTH, Event, Now, Session, Storage, StorageError};
use hanbeon_present::Language;
use hanbeon_sudoku::{Cell, Mark};

#[derive(Clone, Default)]
pub(crate) struct Disk {
    pub(crate) texts: Rc<RefCell<BTreeMap<String, String>>>,
    pub(crate) refusal: Rc<RefCell<Option<StorageError>>>,
    /// Each access, as `get KEY`, `set KEY`, `remove KEY` or `skim`.
    accesses: Rc<RefCell<Vec<String>>>,
}

impl Disk {
    /// The fixture is an object with a stored value under each key.
    pub(crate) fn holding(fixture: &str) -> Self {
        let values: BTreeMap<String, serde_json::Value> = serde_json::from_str(fixture).unwrap();
        let disk = Self::default();
        disk.texts
            .replace(values.into_iter().map(|(key, value)| (key, value.to_string())).collect());
        disk
    }

    /// The accesses that a deed makes.
    pub(crate) fn accesses(&self, deed: impl FnOnce()) -> Vec<String> {
        self.accesses.take();
        deed();
        self.accesses.take()
    }

    fn count(&self, access: String) {
        self.accesses.borrow_mut().push(access);
    }
}

impl Storage for Disk {
    fn get(&self, key: &str) -> Option<String> {
        self.count(format!("get {key}"));
        self.texts.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        self.count(format!("set {key}"));
        self.refusal.borrow().map_or(Ok(()), Err)?;
        self.texts.borrow_mut().insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.count(format!("remove {key}"));
        self.texts.borrow_mut().remove(key);
    }

    fn key_count(&self) -> usize {
        self.texts.borrow().len()
    }

    fn skim(&self, mark: &str, visit: &mut dyn FnMut(&str, &str)) {
        self.count("skim".to_owned());
        for (key, text) in self.texts.borrow().iter() {
            let rest = text.find(mark).map_or("", |start| &text[start..]);
            visit(key, &String::from_iter(rest.chars().take(EXCERPT_LENGTH)));
        }
    }
}

pub(crate) struct Tab {
    pub(crate) session: Session,
    pub(crate) now: Now,
}

impl Deref for Tab {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl Tab {
    pub(crate) fn open(disk: &Disk, query: &str) -> Self {
        Self::on(disk.clone(), query)
    }

    pub(crate) fn on(storage: impl Storage + 'static, query: &str) -> Self {
        let session = Session::new(Box::new(storage), Language::English, 7);
        let mut tab = Self { session, now: Now { steady: 0, date: 1_800_000_000_000 } };
        tab.send([Event::Start(query.to_owned())]);
        tab
    }

    pub(crate) fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        for event in events {
            if let Some((ticket, request)) = self.session.handle(self.now, event) {
                self.send([Event::Reply(ticket, request.answer())]);
            }
        }
    }

    pub(crate) fn wait(&mut self, seconds: u64) {
        for _ in 0..seconds {
            self.now = Now { steady: self.now.steady + 1000, date: self.now.date + 1000 };
            self.send([Event::Tick]);
        }
    }

    pub(crate) fn enter(&mut self, cell: Cell, value: usize) {
        self.send([Event::Select(cell), Event::Digit(value)]);
    }

    /// The right digits of the empty cells.
    pub(crate) fn missing(&self) -> Vec<Mark> {
        let game = self.game().unwrap();
        game.puzzle()
            .solution()
            .marks()
            .filter(|mark| game.grid().get(mark.cell).is_none())
            .collect()
    }

    /// The digits, with the notes in brackets.
    pub(crate) fn board(&self) -> String {
        let game = self.game().unwrap();
        let show = |(cell, symbol)| match game
            .notes(cell)
            .iter()
            .map(|digit| digit.to_string())
            .collect::<String>()
        {
            notes if notes.is_empty() => format!("{symbol}"),
            notes => format!("({notes})"),
        };
        game.grid().geometry().cells().zip(game.grid().to_string().chars()).map(show).collect()
    }
}
