//! Versioned documents in a storage that may be full, blocked, damaged, or shared with other tabs.

use super::format::{Document, encode, read};
use super::storage::{Storage, StorageError};

const PREFIX: &str = "hanbeon/";

/// The prefix of the markers for notices that the player has seen. An unreadable key or a topic follows.
const ACKNOWLEDGED: &str = "hanbeon/heard/";

/// Appended to a key whose value cannot be read, to get the next key to try.
pub(super) const FALLBACK: char = '~';

/// Saves a document again. It remembers the type, which the text does not.
type Retry = fn(&mut Store, &str);

/// A document that the storage refused.
struct Unsaved {
    name: String,
    text: String,
    retry: Retry,
}

/// What was under a document's keys. While the storage holds the same, there is nothing new to parse.
pub(super) struct Snapshot {
    /// The first key that is free or readable, so that nothing unreadable is ever overwritten.
    key: String,
    text: Option<String>,
    /// The keys before it, with their texts.
    unreadable: Vec<(String, String)>,
}

/// Documents by name, on top of a [`Storage`].
pub(crate) struct Store {
    storage: Box<dyn Storage>,
    /// What the storage refused, in order of name. It still counts as saved until the tab closes.
    unsaved: Vec<Unsaved>,
    /// Something has happened that may have made room for that.
    pub(crate) may_have_room: bool,
    /// The names that this tab has written. One that it keeps writing is noted once after each start.
    journal: Vec<String>,
    journal_start: usize,
    /// The markers for the unreadable keys that the player has not acknowledged.
    unacknowledged: Vec<String>,
    /// The errors that the session has yet to take and report.
    pub(crate) errors: Vec<StorageError>,
}

impl Store {
    pub(crate) fn new(storage: Box<dyn Storage>) -> Self {
        Self {
            storage,
            unsaved: Vec::new(),
            may_have_room: false,
            journal: Vec::new(),
            journal_start: 0,
            unacknowledged: Vec::new(),
            errors: Vec::new(),
        }
    }

    pub(crate) fn load<T: Document>(&mut self, name: &str) -> Option<T> {
        self.look(name).1
    }

    /// Loads a document, and notes what it was read from.
    pub(super) fn look<T: Document>(&mut self, name: &str) -> (Snapshot, Option<T>) {
        let (snapshot, stored) = self.locate(name);
        let unsaved = self.find_unsaved(name).ok().map(|place| &self.unsaved[place].text);
        let Some(mut unsaved) = unsaved.and_then(|text| read::<T>(name, text).ok()) else {
            return (snapshot, stored);
        };
        stored.into_iter().for_each(|stored| unsaved.absorb(stored));
        (snapshot, Some(unsaved))
    }

    pub(super) fn is_unchanged(&self, Snapshot { key, text, unreadable }: &Snapshot) -> bool {
        self.storage.get(key) == *text
            && unreadable.iter().all(|(key, text)| self.storage.get(key).as_ref() == Some(text))
    }

    /// Stores the document merged with what is there, and returns that.
    pub(crate) fn save<T: Document>(&mut self, name: &str, document: T) -> T {
        self.save_and_look(name, document).1
    }

    pub(super) fn save_and_look<T: Document>(
        &mut self,
        name: &str,
        mut document: T,
    ) -> (Snapshot, T) {
        let (mut snapshot, stored) = self.look::<T>(name);
        if stored.as_ref() != Some(&document) || self.find_unsaved(name).is_ok() {
            stored.into_iter().for_each(|stored| document.absorb(stored));
            self.overwrite::<T>(name, &mut snapshot, encode(document.version(), document.stored()));
        }
        (snapshot, document)
    }

    /// Stores the text of a document that has absorbed all that the snapshot holds.
    pub(super) fn overwrite<T: Document>(
        &mut self,
        name: &str,
        snapshot: &mut Snapshot,
        text: String,
    ) {
        self.write(name, snapshot, text, |store, name| match store.load::<T>(name) {
            Some(document) => drop(store.save(name, document)),
            None => store.drop_unsaved(name),
        })
    }

    fn write(&mut self, name: &str, snapshot: &mut Snapshot, text: String, retry: Retry) {
        self.drop_unsaved(name);
        // Looking further back would make a large import slow.
        if !self.written_since(self.journal_start).iter().rev().take(8).any(|other| other == name) {
            self.journal.push(name.to_owned());
        }
        match self.storage.set(&snapshot.key, &text) {
            Ok(()) => (snapshot.text, self.may_have_room) = (Some(text), true),
            Err(error) => {
                self.errors.push(error);
                let (Ok(place) | Err(place)) = self.find_unsaved(name);
                self.unsaved.insert(place, Unsaved { name: name.to_owned(), text, retry });
            }
        }
    }

    fn find_unsaved(&self, name: &str) -> Result<usize, usize> {
        self.unsaved.binary_search_by(|unsaved| unsaved.name.as_str().cmp(name))
    }

    fn drop_unsaved(&mut self, name: &str) {
        if let Ok(place) = self.find_unsaved(name) {
            self.unsaved.remove(place);
        }
    }

    /// If there may be room, saves what was refused, up to the next refusal.
    pub(crate) fn retry_unsaved(&mut self) {
        while std::mem::take(&mut self.may_have_room)
            && let Some(Unsaved { name, retry, .. }) = self.unsaved.last()
        {
            let (name, retry) = (name.clone(), *retry);
            retry(self, &name);
        }
    }

    /// Whether anything is stored under the name, be it readable or not.
    pub(super) fn has(&self, name: &str) -> bool {
        self.find_unsaved(name).is_ok() || self.storage.get(&format!("{PREFIX}{name}")).is_some()
    }

    /// [`Storage::skim`] by name. A fallback's name ends in [`FALLBACK`], and one may come twice.
    pub(super) fn skim(&self, mark: &str, visit: &mut dyn FnMut(&str, &str)) {
        self.storage.skim(mark, &mut |key, excerpt| {
            key.strip_prefix(PREFIX).into_iter().for_each(|name| visit(name, excerpt))
        });
        for Unsaved { name, text, .. } in &self.unsaved {
            visit(name, text.find(mark).map_or("", |start| &text[start..]));
        }
    }

    pub(super) fn key_count(&self) -> usize {
        self.storage.key_count()
    }

    /// The place in the journal from which later writes are found.
    pub(super) fn start_journal(&mut self) -> usize {
        self.journal_start = self.journal.len();
        self.journal_start
    }

    pub(super) fn written_since(&self, place: usize) -> &[String] {
        &self.journal[place..]
    }

    pub(crate) fn remove<T: Document>(&mut self, name: &str) {
        let (snapshot, _) = self.locate::<T>(name);
        self.storage.remove(&snapshot.key);
        self.drop_unsaved(name);
        self.may_have_room = true;
    }

    fn locate<T: Document>(&mut self, name: &str) -> (Snapshot, Option<T>) {
        let (mut key, mut unreadable) = (format!("{PREFIX}{name}"), Vec::new());
        while let Some(text) = self.storage.get(&key) {
            match read(name, &text) {
                Ok(document) => {
                    return (Snapshot { key, text: Some(text), unreadable }, Some(document));
                }
                Err(error) => self.report_unreadable(&key, error),
            }
            unreadable.push((key.clone(), text));
            key.push(FALLBACK);
        }
        (Snapshot { key, text: None, unreadable }, None)
    }

    fn report_unreadable(&mut self, key: &str, error: StorageError) {
        let marker = format!("{ACKNOWLEDGED}{key}");
        if self.storage.get(&marker).is_none() && !self.unacknowledged.contains(&marker) {
            self.errors.push(error);
            self.unacknowledged.push(marker);
        }
    }

    /// What an older tab saved beside a document that was too new for it.
    pub(crate) fn fallback<T: Document>(&mut self, name: &str) -> Option<(Fallback, T)> {
        // There is seldom one, and finding its key takes a reading of the document.
        self.storage.get(&format!("{PREFIX}{name}{FALLBACK}"))?;
        let key = format!("{}{FALLBACK}", self.locate::<T>(name).0.key);
        let document = read(name, &self.storage.get(&key)?).ok()?;
        Some((Fallback(key), document))
    }

    /// Removes a fallback whose contents were saved elsewhere, unless the storage has refused them.
    pub(crate) fn remove_fallback(&mut self, Fallback(key): Fallback) {
        if self.is_all_stored() {
            self.storage.remove(&key);
        }
    }

    /// Whether all that was saved is in the storage.
    pub(crate) fn is_all_stored(&self) -> bool {
        self.unsaved.is_empty()
    }

    pub(crate) fn is_acknowledged(&self, topic: &str) -> bool {
        self.storage.get(&format!("{ACKNOWLEDGED}{topic}")).is_some()
    }

    /// Records that the player knows of the topic. Without room for that, they are told again.
    pub(crate) fn acknowledge(&mut self, topic: &str) {
        let _ = self.storage.set(&format!("{ACKNOWLEDGED}{topic}"), "");
    }

    /// Stops reporting the unreadable texts met so far, also after a reload.
    pub(crate) fn acknowledge_unreadable(&mut self) {
        // Without room for a marker, the player is merely told again.
        self.unacknowledged.retain(|marker| self.storage.set(marker, "").is_err());
    }
}

/// The key of what [`Store::fallback`] found.
pub(crate) struct Fallback(String);
