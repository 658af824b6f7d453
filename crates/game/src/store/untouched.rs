//! Games that were only looked at. They are not listed or exported, and only the latest are kept.

use super::attempts;
use super::documents::Queries;
use super::versioned::Store;
use crate::play::{Action, Save};

/// Enough for a few tabs, and for a step back.
const MOST_KEPT: usize = 3;

impl Save {
    /// Whether the player has written nothing: neither on the board, nor the givens themselves.
    pub(crate) fn is_untouched(&self) -> bool {
        let leaves_board = |action: &Action| {
            matches!(
                action,
                Action::Pause(_) | Action::Assist | Action::Again | Action::Bookmark(_)
            )
        };
        !self.is_typed && self.log.iter().all(|each| leaves_board(&each.action))
    }

    /// Whether nothing but its time is lost with it. Help has to count whenever the puzzle returns.
    pub(super) fn is_disposable(&self) -> bool {
        self.is_untouched() && self.log.iter().all(|each| each.action != Action::Assist)
    }
}

/// Notes that a save was made just by opening a puzzle, and removes the oldest such one if it is
/// still disposable. Saves from an import or from the first release are not noted, and so stay.
pub(super) fn admit(store: &mut Store, name: &str) {
    let Queries(mut names) = store.load(Queries::OPENED).unwrap_or_default();
    names.retain(|other| other != name);
    names.insert(0, name.to_owned());
    while names.len() > MOST_KEPT {
        let oldest = names.pop().and_then(|name| store.load::<Save>(&name));
        oldest.filter(Save::is_disposable).inspect(|save| attempts::discard(store, save));
    }
    store.save(Queries::OPENED, Queries(names));
}
