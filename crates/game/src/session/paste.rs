//! Pasted text and chosen files. The worker reads them, and their puzzles are shown as drafts.

use hanbeon_formats::Link;
use hanbeon_present::say;
use hanbeon_sudoku::{Geometry, Grid, Variant};

use super::{Awaited, Session};
use crate::editor::reading::{MOST_PUZZLES, Offer};
use crate::editor::{DraftBoard, Offers};
use crate::engine::Task;
use crate::input::Notice;
use crate::store::export;

/// Enough for all the puzzles that the page offers from one file.
const MOST_BYTES: usize = 1 << 22;

impl Session {
    #[inline(never)]
    pub(super) fn paste(&mut self, text: String) {
        // The game's own link opens at once, with its number and its saved game.
        let word = Some(text.trim()).filter(|text| !text.contains(['\n', '\r']));
        let query =
            word.and_then(|word| word.split_once('?')?.1.trim_start_matches('#').split(' ').next());
        // What follows `#` is no part of the query, unless it is the number in `number=#4711`.
        let query = query.and_then(|query| {
            if query.contains("=#") { Some(query) } else { query.split('#').next() }
        });
        match query.map(Link::from_query) {
            Some(Ok(Some(link))) => self.open(link),
            Some(Err(error)) => self.notify(Notice::BadLink(error)),
            _ if export::is_export(&text) => self.import(&text),
            // A stray paste must not cancel the first puzzle.
            _ if self.is_dealing() && self.game.is_none() => {}
            _ => {
                let variant =
                    self.draft.as_ref().and_then(|draft| draft.grid().geometry().variant());
                let id = variant.map(|variant| variant.id().to_owned()).unwrap_or_default();
                self.ask(Awaited::Paste, Task::ReadText(text, id));
            }
        }
    }

    #[inline(never)]
    pub(super) fn open_file(&mut self, bytes: &[u8], variant: Variant) {
        if let Some(text) = str::from_utf8(bytes).ok().filter(|text| export::is_export(text)) {
            return self.import(text);
        }
        let start = bytes.iter().take(MOST_BYTES).copied().map(char::from).collect();
        let awaited = Awaited::File { is_cut: bytes.len() > MOST_BYTES };
        self.ask(awaited, Task::ReadFile(start, variant.id().to_owned()));
    }

    #[inline(never)]
    pub(super) fn take_paste(&mut self, mut all: Vec<Offer>) {
        // A stray paste of other text does not leave the game.
        if all.is_empty() && self.draft.is_none() {
            return;
        }
        if all.is_empty() {
            let fault = say!(
                self.voice(),
                "The pasted text holds no puzzle.",
                "붙여 넣은 글에 퍼즐이 없습니다."
            );
            all.push(Offer { fault, ..Offer::default() });
        }
        if let [Offer { fault, .. }] = &all[..]
            && !fault.is_empty()
            && let Some(draft) = &mut self.draft
        {
            // A bad paste leaves the draft in place. Reading it may have replaced the request that was
            // checking the draft, so that is made again.
            draft.bad_paste = Some(fault.clone());
            return self.inspect_draft();
        }
        self.take_offers(all, false);
    }

    /// Shows the first readable puzzle. `all` is not empty.
    #[inline(never)]
    pub(super) fn take_offers(&mut self, mut all: Vec<Offer>, is_cut: bool) {
        let is_cut = is_cut || all.len() > MOST_PUZZLES;
        all.truncate(MOST_PUZZLES);
        let shown = all.iter().position(|offer| offer.fault.is_empty()).unwrap_or(0);
        self.show_offer(Offers { all: all.into(), shown, is_cut });
    }

    /// A number that the file does not have is ignored.
    pub(super) fn browse(&mut self, number: usize) {
        if let Some(draft) = &self.draft
            && (1..=draft.offers.all.len()).contains(&number)
        {
            let offers = Offers { shown: number - 1, ..draft.offers.clone() };
            self.show_offer(offers);
        }
    }

    fn show_offer(&mut self, offers: Offers) {
        let board = DraftBoard::from_query(&offers.all[offers.shown].query);
        self.show_among(board.unwrap_or_else(|| Grid::empty(&Geometry::classic()).into()), offers);
    }
}
