//! What the game needs from the place where it saves.

/// How many characters [`Storage::skim`] has to give of a text that goes on for so long.
pub const EXCERPT_LENGTH: usize = 48;

/// Text by key, such as the browser's local storage.
pub trait Storage {
    /// The text under a key.
    fn get(&self, key: &str) -> Option<String>;
    /// Stores the text, or says why not.
    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageError>;
    /// Removes the key.
    fn remove(&mut self, key: &str);
    /// How many keys there are.
    fn key_count(&self) -> usize;
    /// Visits every key, with an excerpt of its text that begins at the first `mark`, or is empty.
    /// There may be thousands, so this spares copying them whole.
    fn skim(&self, mark: &str, visit: &mut dyn FnMut(&str, &str));
}

/// Why something was not saved or not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    /// The storage has no room.
    Full,
    /// The browser allows no storage.
    Blocked,
    /// A stored text is not what this release, or an earlier one, wrote.
    Damaged,
    /// A later release wrote it.
    Newer,
}
