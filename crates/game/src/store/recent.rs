//! The saved attempts in order of play. There is no index that could go stale: the order is skimmed
//! off the texts, and only the attempts that are asked for are parsed.

use super::attempts;
use super::versioned::{FALLBACK, Store};
use crate::play::Save;

const PLAYED_AT: &str = "\"played_at\"";

/// What follows the time in the text of a game without moves, unless it was typed in.
const NO_MOVES: &str = ",\"moves\":[]";

/// Up to `count` attempts that the player has touched, the last played first.
pub(crate) fn touched(store: &mut Store, count: usize) -> Vec<Save> {
    latest(store, count, false)
}

/// The attempt that was played or opened last.
pub(crate) fn last(store: &mut Store) -> Option<Save> {
    latest(store, 1, true).pop()
}

fn latest(store: &mut Store, count: usize, takes_untouched: bool) -> Vec<Save> {
    let mut found = skim(store, takes_untouched);
    let mut has_adopted = false;
    for name in &found.with_fallback {
        has_adopted |= attempts::adopt_fallback(store, name).is_some();
    }
    if has_adopted {
        found = skim(store, takes_untouched);
    }
    let mut saves = Vec::new();
    while saves.len() < count
        && let Some((name, time)) = found.take_latest()
    {
        match attempts::named(store, &name) {
            // The skimmed text is unreadable, and this is the one that took its place.
            Some(save) if save.played_at < time => found.add(name, save.played_at),
            Some(save) if takes_untouched || !save.is_untouched() => {
                attempts::insert_in_order(&mut saves, save)
            }
            _ => {}
        }
    }
    saves
}

#[derive(Default)]
struct Skimmed {
    names: Vec<String>,
    /// When each was played; `None` once it is taken.
    times: Vec<Option<u64>>,
    with_fallback: Vec<String>,
}

impl Skimmed {
    fn add(&mut self, name: String, time: u64) {
        self.names.push(name);
        self.times.push(Some(time));
    }

    /// Most lists want a few of many, so nothing is sorted.
    fn take_latest(&mut self) -> Option<(String, u64)> {
        let latest = self.times.iter().copied().max()??;
        let place = self.times.iter().position(|&time| time == Some(latest))?;
        self.times[place] = None;
        Some((std::mem::take(&mut self.names[place]), latest))
    }
}

fn skim(store: &Store, takes_untouched: bool) -> Skimmed {
    let mut found = Skimmed::default();
    store.skim(PLAYED_AT, &mut |stored_name, excerpt| {
        let name = stored_name.trim_end_matches(FALLBACK);
        if !attempts::is_name(name) {
            return;
        }
        if name.len() < stored_name.len() {
            found.with_fallback.push(name.to_owned());
        }
        let (time, rest) = number_in(excerpt.as_bytes());
        if takes_untouched || !rest.starts_with(NO_MOVES.as_bytes()) {
            // A text without a time is read first, so that its damage is reported.
            found.add(name.to_owned(), time.unwrap_or(u64::MAX));
        }
    });
    found
}

/// The first number in an excerpt, unless it may be cut short, and what follows it.
fn number_in(text: &[u8]) -> (Option<u64>, &[u8]) {
    let Some(start) = text.iter().position(u8::is_ascii_digit) else { return (None, text) };
    let (mut number, mut rest) = (0u64, &text[start..]);
    while let [digit @ b'0'..=b'9', after @ ..] = rest {
        (number, rest) = (number.wrapping_mul(10).wrapping_add(u64::from(digit - b'0')), after);
    }
    ((!rest.is_empty()).then_some(number), rest)
}
