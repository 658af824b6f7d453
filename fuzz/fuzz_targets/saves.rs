//! Any storage and any exported file open without a panic, and what opens can be played on.
#![no_main]

use std::collections::BTreeMap;

use hanbeon_game::{Event, Now, Session, Storage, StorageError};
use hanbeon_present::Language;
use serde_json::Value;

struct Disk(BTreeMap<String, String>);

impl Storage for Disk {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        self.0.insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.0.remove(key);
    }

    fn key_count(&self) -> usize {
        self.0.len()
    }

    fn skim(&self, mark: &str, visit: &mut dyn FnMut(&str, &str)) {
        for (key, text) in &self.0 {
            visit(key, text.find(mark).map_or("", |start| &text[start..]));
        }
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    // An object stands for the storage, with the JSON of each value under its key.
    let stored: BTreeMap<String, Value> = serde_json::from_str(text).unwrap_or_default();
    let disk = Disk(stored.into_iter().map(|(key, value)| (key, value.to_string())).collect());
    let mut session = Session::new(Box::new(disk), Language::English, 1);
    let mut now = Now { steady: 0, date: 1_800_000_000_000 };
    let mut send = |session: &mut Session, event| {
        now.steady += 1000;
        session.handle(now, event);
    };
    send(&mut session, Event::Start(String::new()));
    send(&mut session, Event::Import(text.to_owned()));
    for game in session.recent_games(2) {
        let moves = [Event::Undo, Event::Redo, Event::Step(0, 1), Event::Digit(1), Event::Restart];
        for event in [Event::OpenAttempt(game.attempt())].into_iter().chain(moves) {
            send(&mut session, event);
        }
    }
    session.export();
});
