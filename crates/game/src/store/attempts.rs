//! The saved attempts at each puzzle: finding, adding and deleting them.
//!
//! Two logs that have diverged are never merged, as the result would be a game that nobody played.
//!
//! A puzzle's attempts are found by counting up, without a look at other keys. So from 2 to the highest,
//! each number has a save or a deletion.

use hanbeon_formats::Link;

use super::documents::Deletion;
use super::versioned::Store;
use crate::play::{AttemptId, Game, Save};

const FIRST_ATTEMPTS: &str = "game/";

/// A prefix of its own, since an older release would report these as damaged under the first.
const LATER_ATTEMPTS: &str = "go/";

/// An imported attempt with a higher number gets another.
const HIGHEST_IMPORTED: u32 = 99;

impl AttemptId {
    /// The name of its document in the store. A puzzle is the same under any title.
    pub(crate) fn name(&self) -> String {
        format!("{}{self:#}", if self.number == 1 { FIRST_ATTEMPTS } else { LATER_ATTEMPTS })
    }
}

pub(super) fn is_name(name: &str) -> bool {
    name.starts_with(FIRST_ATTEMPTS) || name.starts_with(LATER_ATTEMPTS)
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
    named(store, &attempt.name())
}

pub(super) fn named(store: &mut Store, name: &str) -> Option<Save> {
    store.load(name).filter(|save| !is_deleted(store, save))
}

/// The attempts at one puzzle, the last played first.
pub(crate) fn at(store: &mut Store, link: &Link) -> Vec<Save> {
    beside(store, AttemptId { link: link.clone(), number: 0 })
}

/// The other attempts at its puzzle, the last played first.
pub(crate) fn beside(store: &mut Store, mut attempt: AttemptId) -> Vec<Save> {
    let (own, mut saves) = (attempt.number, Vec::new());
    for number in (1..).filter(|&number| number != own) {
        attempt.number = number;
        let name = attempt.name();
        match named(store, &name) {
            Some(save) => insert_in_order(&mut saves, save),
            None if number == 1 || is_known(store, &name) => {}
            None => break,
        }
    }
    saves
}

fn is_known(store: &Store, name: &str) -> bool {
    store.has(name) || store.has(&Deletion::name(name))
}

/// Lets the count go on past an attempt that is not there, by a deletion that deletes nothing.
fn bridge(store: &mut Store, attempt: &AttemptId) {
    let name = attempt.name();
    if attempt.number > 1 && !is_known(store, &name) {
        store.save(&Deletion::name(&name), Deletion { played_at: 0 });
    }
}

/// The attempt that a puzzle's link opens: the last one played in this browser.
pub(crate) fn current(store: &mut Store, link: &Link) -> Option<Save> {
    at(store, link).into_iter().min_by_key(|save| save.is_imported)
}

/// Adds a save to a list that has the last played first, unless that attempt is in it.
pub(super) fn insert_in_order(saves: &mut Vec<Save>, save: Save) {
    let rank = |save: &Save| (save.played_at, save.attempt);
    let place = saves.partition_point(|other| rank(other) >= rank(&save));
    let mut ties = saves[..place].iter().rev().take_while(|other| rank(other) == rank(&save));
    if !ties.any(|other| *other == save) {
        saves.insert(place, save);
    }
}

/// Gives a new attempt its own number if that is free, and else the first that is.
pub(crate) fn number(store: &mut Store, mut save: Save) -> Save {
    let mut next = 1;
    while (next == 1 && save.attempt > HIGHEST_IMPORTED) || load(store, &save.attempt()).is_some() {
        (save.attempt, next) = (next, next + 1);
    }
    (2..save.attempt).for_each(|number| bridge(store, &AttemptId { link: save.link(), number }));
    let name = save.attempt().name();
    if let Some(Deletion { played_at }) = store.load(&Deletion::name(&name)) {
        store.remove::<Save>(&name);
        save.played_at = save.played_at.max(played_at.saturating_add(1));
    }
    save
}

/// Numbers a new attempt, and stores it.
pub(crate) fn add(store: &mut Store, save: Save) -> Save {
    let save = number(store, save);
    store.save(&save.attempt().name(), save)
}

/// Takes in what an older tab went on to play after this attempt had become too new for it.
pub(crate) fn adopt_fallback(store: &mut Store, name: &str) -> Option<Merge> {
    let (fallback, save) = store.fallback::<Save>(name)?;
    let merge = if is_deleted(store, &save) { Merge::Behind } else { merge_in(store, save)?.1 };
    store.remove_fallback(fallback);
    Some(merge)
}

/// Merges an imported attempt into the store, and returns the one that now holds its moves. It is refused if the
/// stored attempts have other givens under the same number.
#[inline(never)]
pub(crate) fn merge_in(store: &mut Store, incoming: Save) -> Option<(Save, Merge)> {
    let own = at(store, &incoming.link());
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

/// Removes an attempt, but not from a tab that has it open.
pub(super) fn discard(store: &mut Store, save: &Save) {
    store.remove::<Save>(&save.attempt().name());
    bridge(store, &save.attempt());
}

/// Whether this copy was deleted. Another tab may still hold it, or have written it back.
pub(crate) fn is_deleted(store: &mut Store, save: &Save) -> bool {
    let deletion = store.load::<Deletion>(&Deletion::name(&save.attempt().name()));
    deletion.is_some_and(|deletion| save.played_at <= deletion.played_at)
}
