//! The saved attempts at each puzzle: finding, adding and deleting them.
//!
//! Two logs that have diverged are never merged, as the result would be a game that nobody played.

use hanbeon_formats::Link;

use super::documents::Deletion;
use super::versioned::Store;
use crate::play::{AttemptId, Game, Save};

const FIRST_ATTEMPTS: &str = "game/";

/// A prefix of its own, since an older release would report these as damaged under the first.
const LATER_ATTEMPTS: &str = "go/";

impl AttemptId {
    /// The name of its document in the store. A puzzle is the same under any title.
    pub(crate) fn name(&self) -> String {
        format!("{}{self:#}", if self.number == 1 { FIRST_ATTEMPTS } else { LATER_ATTEMPTS })
    }
}

/// How an imported attempt relates to the stored ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Merge {
    /// It is the puzzle's only attempt, or it continues a stored one.
    Taken,
    /// A stored attempt has all of its moves, and more.
    Behind,
    /// It has diverged from them all, and was added as another attempt.
    Separate,
}

pub(crate) fn load(store: &mut Store, attempt: &AttemptId) -> Option<Save> {
    store.load(&attempt.name()).filter(|save| !is_deleted(store, save))
}

/// Every readable attempt, the last played first.
pub(crate) fn all(store: &mut Store) -> Vec<Save> {
    let is_attempt =
        |name: &&String| name.starts_with(FIRST_ATTEMPTS) || name.starts_with(LATER_ATTEMPTS);
    let names = store.names();
    named(store, names.iter().filter(is_attempt))
}

/// The attempts at one puzzle, the last played first.
pub(crate) fn at(store: &mut Store, link: &Link) -> Vec<Save> {
    let names = store.names();
    at_among(store, &names, link)
}

fn at_among(store: &mut Store, names: &[String], link: &Link) -> Vec<Save> {
    let (first, later) =
        (format!("{FIRST_ATTEMPTS}{link:#}"), format!("{LATER_ATTEMPTS}{link:#}&go="));
    named(store, names.iter().filter(|&name| *name == first || name.starts_with(&later)))
}

/// The attempt that a puzzle's link opens: the last one played in this browser.
pub(crate) fn current(store: &mut Store, link: &Link) -> Option<Save> {
    at(store, link).into_iter().min_by_key(|save| save.is_imported)
}

fn named<'a>(store: &mut Store, names: impl Iterator<Item = &'a String>) -> Vec<Save> {
    let mut saves: Vec<Save> = Vec::new();
    for name in names {
        if let Some(save) = store.load::<Save>(name).filter(|save| !is_deleted(store, save)) {
            let is_later =
                |other: &Save| (other.played_at, other.attempt) >= (save.played_at, save.attempt);
            saves.insert(saves.partition_point(is_later), save);
        }
    }
    saves
}

/// Stores an attempt under its own number if that is free, and else under the first that is.
pub(crate) fn add(store: &mut Store, mut save: Save) -> Save {
    let mut next = 1;
    while load(store, &save.attempt()).is_some() {
        (save.attempt, next) = (next, next + 1);
    }
    let name = save.attempt().name();
    if let Some(Deletion { played_at }) = store.load(&Deletion::name(&name)) {
        store.remove::<Save>(&name);
        save.played_at = save.played_at.max(played_at.saturating_add(1));
    }
    store.save(&name, save)
}

/// Merges an imported attempt into the store, and returns the one that now holds its moves. It is refused if the
/// stored attempts have other givens under the same number.
pub(crate) fn merge_in(store: &mut Store, incoming: Save) -> Option<(Save, Merge)> {
    let names = store.names();
    merge_in_among(store, &names, incoming)
}

/// [`merge_in`] for one of many, where listing the storage's keys for each would take too long.
pub(crate) fn merge_in_among(
    store: &mut Store,
    names: &[String],
    incoming: Save,
) -> Option<(Save, Merge)> {
    let own = at_among(store, names, &incoming.link());
    if own.iter().any(|own| own.puzzle != incoming.puzzle) {
        return None;
    }
    if let Some(own) = own.iter().find(|own| continues(own, &incoming)) {
        let is_same = own.log.len() == incoming.log.len();
        return Some((own.clone(), if is_same { Merge::Taken } else { Merge::Behind }));
    }
    let is_separate = !own.is_empty();
    let starts = own.into_iter().filter(|own| continues(&incoming, own));
    Some(match starts.max_by_key(|own| own.log.len()) {
        Some(own) => {
            let longer = Save { attempt: own.attempt, is_imported: own.is_imported, ..incoming };
            (store.save(&own.attempt().name(), longer), Merge::Taken)
        }
        None => (
            add(store, Save { is_imported: is_separate, ..incoming }),
            if is_separate { Merge::Separate } else { Merge::Taken },
        ),
    })
}

/// Whether `later` has all the moves of `earlier` and still shows its finish, which a `restart` hides.
pub(crate) fn continues(later: &Save, earlier: &Save) -> bool {
    let finish = |save: &Save| Game::new(save.clone()).finished_at();
    later.log.starts_with(&earlier.log)
        && finish(earlier).is_none_or(|at| finish(later) == Some(at))
}

pub(crate) fn delete(store: &mut Store, save: &Save) {
    let name = save.attempt().name();
    // First, so that a full storage has room for the rest.
    store.remove::<Save>(&name);
    store.save(&Deletion::name(&name), Deletion { played_at: save.played_at });
}

/// Whether this copy was deleted. Another tab may still hold it, or have written it back.
pub(crate) fn is_deleted(store: &mut Store, save: &Save) -> bool {
    let deletion = store.load::<Deletion>(&Deletion::name(&save.attempt().name()));
    deletion.is_some_and(|deletion| save.played_at <= deletion.played_at)
}
