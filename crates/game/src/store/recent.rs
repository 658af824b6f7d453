//! The saved attempts in order of play. No index is stored, so none can go stale: the order is skimmed
//! off the texts, and only the attempts that are asked for are parsed.

use super::attempts;
use super::versioned::{FALLBACK, Store};
use crate::play::Save;

const PLAYED_AT: &str = "\"played_at\"";

/// What follows the time in the text of a numbered game without moves.
const NO_MOVES: &str = ",\"moves\":[]";

/// The time of an attempt that has to be parsed to find its place.
const UNKNOWN: u64 = u64::MAX;

/// Each name that this tab wrote after a skim is parsed for the list. After more, a new skim is quicker.
const MOST_WRITTEN: usize = 16;

/// The attempts' names and times, as they were skimmed.
#[derive(Default)]
pub(crate) struct Order {
    names: Vec<String>,
    times: Vec<u64>,
    with_fallback: Vec<String>,
    takes_untouched: bool,
    keys: usize,
    /// How many of the store's written names came before.
    written: usize,
}

/// The attempt that was played or opened last.
pub(crate) fn last(store: &mut Store) -> Option<Save> {
    Some(Order::skim(store, true)).filter(|order| !order.names.is_empty())?.latest(store, 1).pop()
}

impl Order {
    /// Of the attempts that the player has touched.
    pub(crate) fn new(store: &mut Store) -> Self {
        Self::skim(store, false)
    }

    fn skim(store: &mut Store, takes_untouched: bool) -> Self {
        let (keys, written) = (store.key_count(), store.start_journal());
        let mut order = Self { takes_untouched, keys, written, ..Self::default() };
        store.skim(PLAYED_AT, &mut |stored_name, excerpt| {
            let name = stored_name.trim_end_matches(FALLBACK);
            if !attempts::is_name(name) {
                return;
            }
            if name.len() < stored_name.len() {
                order.with_fallback.push(name.to_owned());
            }
            let (time, rest) = number_in(excerpt.as_bytes());
            let is_untouched = rest.starts_with(NO_MOVES.as_bytes()) && !name.contains("puzzle=");
            if takes_untouched || !is_untouched {
                order.names.push(name.to_owned());
                order.times.push(time.unwrap_or(UNKNOWN));
            }
        });
        order
    }

    /// Whether it still serves, provided that no other tab has written.
    pub(crate) fn is_current(&self, store: &Store) -> bool {
        self.keys == store.key_count() && store.written_since(self.written).len() <= MOST_WRITTEN
    }

    /// Up to `count` attempts, the last played first.
    #[inline(never)]
    pub(crate) fn latest(&self, store: &mut Store, count: usize) -> Vec<Save> {
        for name in &self.with_fallback {
            attempts::adopt_fallback(store, name);
        }
        let written = store.written_since(self.written).to_vec();
        let written = written.iter().filter(|name| attempts::is_name(name));
        let names = Vec::from_iter(self.names.iter().chain(written));
        let mut times = Vec::from_iter(self.times.iter().copied().map(Some));
        times.resize(names.len(), Some(UNKNOWN));

        let mut saves = Vec::new();
        while saves.len() < count
            && let Some((place, time)) = take_latest(&mut times)
        {
            match attempts::named(store, names[place]) {
                Some(save) if save.played_at < time => times[place] = Some(save.played_at),
                Some(save) if self.takes_untouched || !save.is_untouched() => {
                    attempts::insert_in_order(&mut saves, save)
                }
                _ => {}
            }
        }
        saves
    }
}

/// Most lists want a few of many, so nothing is sorted.
fn take_latest(times: &mut [Option<u64>]) -> Option<(usize, u64)> {
    let mut latest = None;
    for (place, &time) in times.iter().enumerate() {
        if let Some(time) = time
            && latest.is_none_or(|(_, other)| time > other)
        {
            latest = Some((place, time));
        }
    }
    latest.inspect(|&(place, _)| times[place] = None)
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
