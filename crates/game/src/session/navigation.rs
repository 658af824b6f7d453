//! Getting from a link to a game.

use hanbeon_formats::Link;
use hanbeon_present::Language;
use hanbeon_sudoku::{Level, PuzzleId, Variant};

use super::{Awaited, Session};
use crate::editor::DraftBoard;
use crate::engine::Task;
use crate::input::Notice;
use crate::play::{Action, AttemptId, Game, Save};
use crate::store::attempts::{self, Merge};
use crate::store::{Queries, recent};
use crate::tutor::address_of;

/// In the query of a tab that shows a draft.
const DRAFT: &str = "draft";

impl Session {
    /// The query that brings this tab back to its game, and to the language of its link.
    pub fn address(&self) -> Option<String> {
        let language = self.link_language.map(|language| format!("&lang={}", language.id()));
        let place = match self.draft.as_ref().map(|draft| draft.unsaved_link()) {
            Some(Some(link)) => format!("{DRAFT}&{link}"),
            Some(None) => DRAFT.to_owned(),
            None => self.game.as_ref()?.attempt().to_string(),
        };
        Some(address_of(&(place + &language.unwrap_or_default())))
    }

    /// How often the player has chosen another puzzle. Each time is an entry in the browser's history.
    pub fn history_entries(&self) -> u32 {
        self.history_entries
    }

    pub(super) fn count_history_entry(&mut self) {
        self.history_entries += u32::from(self.adds_history_entry);
    }

    pub(super) fn start(&mut self, query: &str) {
        // A link's last word may have a sentence's punctuation after it.
        let tag = Link::parameter(query, "lang").unwrap_or_default();
        self.link_language =
            Language::from_tag(tag.trim_end_matches(|end: char| !end.is_ascii_alphanumeric()));
        self.follow_address(query);
    }

    pub(super) fn follow_address(&mut self, query: &str) {
        self.adds_history_entry = false;
        match (Link::from_query(query), Link::parameter(query, DRAFT), AttemptId::number_in(query))
        {
            (_, Some(_), _) if let Some(board) = DraftBoard::from_query(query) => {
                self.show_draft(board)
            }
            (Ok(Some(link)), _, Some(number)) => self.open_attempt(AttemptId { link, number }),
            (Ok(Some(link)), ..) => self.open(link),
            (Ok(None), Some(_), _) => self.start_draft(None),
            (Ok(None), ..) => self.resume(),
            (Err(error), ..) => {
                self.notify(Notice::BadLink(error));
                self.resume();
            }
        }
    }

    pub(super) fn resume(&mut self) {
        match self.last_attempt().or_else(|| recent::last(&mut self.store)) {
            Some(save) => self.begin(save),
            None => self.open(Link::Level(Variant::Classic, Level::Easy)),
        }
    }

    fn last_attempt(&mut self) -> Option<Save> {
        let query = self.store.load::<Queries>(Queries::LAST)?.0.pop()?;
        let (link, number) =
            (Link::from_query(&query).ok()??, AttemptId::number_in(&query).unwrap_or(1));
        attempts::load(&mut self.store, &AttemptId { link, number })
    }

    pub(super) fn open_attempt(&mut self, attempt: AttemptId) {
        match attempts::load(&mut self.store, &attempt) {
            Some(save) => self.begin(save),
            None => self.open(attempt.link),
        }
    }

    pub(super) fn open(&mut self, link: Link) {
        if let Some(mut save) = attempts::current(&mut self.store, &link) {
            if let Link::Givens(givens) = &link {
                save.adopt_preface(givens);
            }
            return self.begin(save);
        }
        match link {
            Link::Numbered(id) => {
                let (variant, level) = (id.variant().to_string(), id.level().to_string());
                self.ask(Awaited::Game, Task::Deal(variant, level, id.number()))
            }
            Link::Level(variant, level) => self.open_unplayed(variant, level),
            Link::Givens(grid) => self.open_givens(grid),
            _ => {}
        }
    }

    #[inline(never)]
    pub(super) fn open_daily(&mut self, variant: Variant, level: Level, date: [u32; 3]) {
        if let Ok(id) = PuzzleId::of(variant, level, super::daily_number(date)) {
            self.open(Link::Numbered(id));
        }
    }

    fn open_unplayed(&mut self, variant: Variant, level: Level) {
        // Knuth's generator; only its high bits are random.
        self.seed = self.seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let first = (self.seed >> 32) as u32 % PuzzleId::LAST_NUMBER + 1;
        let numbers = (first..=PuzzleId::LAST_NUMBER).chain(1..first);
        let mut links = numbers
            .map_while(|number| PuzzleId::of(variant, level, number).ok())
            .map(Link::Numbered);
        if let Some(link) = links.find(|link| attempts::at(&mut self.store, link).is_empty()) {
            self.open(link);
        }
    }

    /// Another tab may have begun the same puzzle while the worker made it.
    pub(super) fn begin_fresh(&mut self, fresh: Save) {
        let begun = attempts::current(&mut self.store, &fresh.link());
        let (givens, is_typed) = (fresh.puzzle.givens().clone(), fresh.is_typed);
        let mut save = begun.unwrap_or_else(|| attempts::number(&mut self.store, fresh));
        save.is_typed |= is_typed;
        save.adopt_preface(&givens);
        self.begin(save);
    }

    /// The finished attempt stays as it is, with its review.
    #[inline(never)]
    pub(super) fn play_again(&mut self) {
        let Some(finished) = self.game.as_ref().filter(|game| game.is_finished()) else { return };
        let mut again = Game::new(finished.save().blank());
        again.play(Action::Again);
        let mut others = attempts::at(&mut self.store, &again.link()).into_iter();
        let untouched = others.find(|other| other.log == again.save().log);
        let save =
            untouched.unwrap_or_else(|| attempts::number(&mut self.store, again.save().clone()));
        self.begin(save);
    }

    pub(super) fn begin(&mut self, save: Save) {
        if self.draft.is_some()
            || self.game.as_ref().is_some_and(|game| game.attempt() != save.attempt())
        {
            self.count_history_entry();
        }
        self.merge_stored_moves();
        self.store_game(self.is_stored_time_behind(1));
        self.close_advice();
        if attempts::adopt_fallback(&mut self.store, &save.attempt().name())
            == Some(Merge::Separate)
        {
            self.notify(Notice::Imported { games: 1, separate: 1, skipped: Vec::new() });
        }
        self.game = Some(Game::new(save));
        (self.draft, self.cursor, self.awaited) = (None, None, None);
        self.tools.put_away();
        self.merge_stored_moves();
        self.mark_as_last();
        self.store_game(true);
    }
}
