//! The settings are stored twice, since a tab of the first release drops those that it does not know.

use super::documents::{Settings, StoredSettings};
use super::format::Document;
use super::versioned::Store;

/// The copy that only later releases write.
const WHOLE: &str = "all-settings";

/// The copy that every release writes.
#[derive(PartialEq)]
struct Shared {
    settings: Settings,
    is_whole: bool,
}

impl Document for Shared {
    type Stored = StoredSettings;

    fn stored(&self) -> StoredSettings {
        self.settings.stored()
    }

    fn from_stored(stored: StoredSettings) -> Option<Self> {
        let is_whole = stored.notes_hints.is_some();
        Some(Self { settings: Settings::from_stored(stored)?, is_whole })
    }
}

pub(crate) fn load(store: &mut Store) -> Option<Settings> {
    let Shared { settings, is_whole } = store.load(Settings::NAME)?;
    let Settings { language, theme, notation, check_mistakes, hide_timer, print_answer, .. } =
        settings;
    let whole = if is_whole { None } else { store.load::<Shared>(WHOLE) };
    let rest = whole.map_or(settings, |whole| whole.settings);
    Some(Settings { language, theme, notation, check_mistakes, hide_timer, print_answer, ..rest })
}

pub(crate) fn save(store: &mut Store, settings: Settings) -> Settings {
    for name in [WHOLE, Settings::NAME] {
        store.save(name, Shared { settings, is_whole: true });
    }
    settings
}
