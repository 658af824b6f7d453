//! The state of one tab.

mod advice;
mod combinations;
mod daily;
mod drafts;
mod drawn;
mod editor;
mod moves;
mod navigation;
mod notices;
mod other_pages;
mod paste;
mod recent;
mod records;
mod selection;
mod symbols;
mod sync;
mod tools;
mod view;
mod worker;

use hanbeon_present::{Language, Voice};
use hanbeon_sudoku::{Cell, Geometry, Grid, Level, Variant};

pub use advice::OpenAdvice;
pub use daily::{Progress, daily_number};
pub use tools::PadKey;
use tools::Tools;
pub use view::{CellView, KeyView, Share};

use crate::editor::{Draft, DraftBoard};
use crate::engine::{Outcome, Reply, Request};
use crate::input::{Event, Notice};
use crate::play::{Action, Game, Now, Save};
use crate::store::{OpenSave, Records, Settings, Storage, StorageError, Store, settings};

/// The open game, and everything around it that is not part of its history.
pub struct Session {
    store: Store,
    settings: Settings,
    records: Records,
    browser_language: Language,
    link_language: Option<Language>,

    game: Option<Game>,
    open_save: Option<OpenSave>,
    draft: Option<Draft>,
    /// The stored drafts as they were last read or written, so that none is parsed twice.
    parsed_drafts: Vec<(String, DraftBoard)>,
    advice: Option<OpenAdvice>,
    combinations: Option<combinations::OpenCombinations>,
    cursor: Option<Cell>,
    tools: Tools,
    asks_why: bool,
    /// The fog puzzle that the player has agreed to see.
    uncovered: Option<Geometry>,

    listing: recent::Listing,
    /// Deleted games and reset best times, which can be restored until the tab closes.
    deleted: Vec<Save>,
    reset_times: Vec<(Variant, Level, u64)>,
    has_played: bool,

    /// The next puzzle is one that the player asked for in the page, and not by its address.
    adds_history_entry: bool,
    history_entries: u32,

    is_visible: bool,
    /// A dialog lies over the board.
    is_covered: bool,
    now: Now,
    seed: u64,

    notices: Vec<Notice>,
    reported_errors: Vec<StorageError>,
    /// The latest request's ticket. A reply to any other is out of date.
    ticket: u32,
    awaited: Option<Awaited>,
    /// The grid of a link, while the worker finds out whether it is a puzzle.
    opening: Option<Grid>,
    asked_at: Now,
    outgoing: Option<Request>,
}

/// What the latest request to the worker is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Awaited {
    Game,
    Verdict,
    Paste,
    /// `is_cut`: the file is too long, and the worker got only its start.
    File {
        is_cut: bool,
    },
    Advice,
    Combinations,
}

impl Session {
    /// A session with no game yet: send it [`Event::Start`]. `seed` picks the new puzzles.
    pub fn new(storage: Box<dyn Storage>, browser_language: Language, seed: u64) -> Self {
        let mut store = Store::new(storage);
        Self {
            settings: settings::load(&mut store).unwrap_or_default(),
            records: store.load(Records::NAME).unwrap_or_default(),
            store,
            browser_language,
            link_language: None,
            game: None,
            open_save: None,
            draft: None,
            parsed_drafts: Vec::new(),
            advice: None,
            combinations: None,
            cursor: None,
            tools: Tools::default(),
            asks_why: false,
            uncovered: None,

            listing: recent::Listing::default(),
            deleted: Vec::new(),
            reset_times: Vec::new(),
            has_played: false,
            adds_history_entry: false,
            history_entries: 0,
            is_visible: true,
            is_covered: false,
            now: Now::default(),
            seed,
            notices: Vec::new(),
            reported_errors: Vec::new(),
            ticket: 0,
            awaited: None,
            opening: None,
            asked_at: Now::default(),
            outgoing: None,
        }
    }

    /// Takes one event, and saves what it changed. The result is work for the worker, with the
    /// ticket that [`Event::Reply`] has to bring back.
    pub fn handle(&mut self, now: Now, event: Event) -> Option<(u32, Request)> {
        self.pass_time(now);
        self.follow_listing(&event);
        // Only the clock saves the time. If two tabs did in answer to each other, they would never stop.
        let saves_time = match event {
            Event::Tick => self.is_stored_time_behind(1000),
            Event::Visible(_) => self.is_stored_time_behind(1),
            _ => false,
        };
        if saves_time || !matches!(event, Event::Tick) {
            self.store.may_have_room |= matches!(event, Event::Visible(_) | Event::StorageChanged);
            // A move that was meant for the deleted game must not land on the next one.
            let is_discarded = self.follow_stored_game() && event.is_new_action();
            let alphabet = self.settings.alphabet;
            if !is_discarded {
                self.dispatch(event);
            }
            // Here or in another tab. Open advice would name symbols that the board no longer has.
            if self.settings.alphabet != alphabet {
                self.close_advice();
            }
            self.count_checking_as_help();
            self.follow_combinations();
            self.store_game(saves_time);
            self.store.retry_unsaved();
        }
        self.report_errors();
        self.acknowledge_shown_eviction();
        self.outgoing.take().map(|request| (self.ticket, request))
    }

    fn dispatch(&mut self, event: Event) {
        let has_lost_game = matches!(self.notice(), Some(Notice::Deleted { was_open: true, .. }));
        if event.is_new_action() {
            self.drop_transient_notices();
            // The first puzzle of a tab replaces its history entry, as there is nothing to go back to.
            self.adds_history_entry = self.grid().is_some();
        }
        match event {
            Event::Tick => {}
            Event::Visible(is_visible) => self.is_visible = is_visible,
            Event::Covered(is_covered) => self.is_covered = is_covered,
            Event::StorageChanged => self.reload_shared(),
            Event::Reply(ticket, reply) => self.receive(ticket, reply),
            Event::WorkerFailed => self.receive(self.ticket, Reply(Outcome::Failed)),

            Event::Start(query) => self.start(&query),
            Event::Return(query) => self.follow_address(&query),
            Event::Open(link) => self.open(link),
            Event::OpenAttempt(attempt) => self.open_attempt(attempt),
            Event::OpenDaily(variant, level, date) => self.open_daily(variant, level, date),
            Event::Delete(attempt) => self.delete(attempt),
            Event::Restore(attempt) => self.restore(&attempt, has_lost_game),
            Event::StartDraft(variant) => self.start_draft(Some(variant)),
            Event::ResumeDraft(grid) => self.resume_draft(&grid),
            Event::Paste(text) => self.paste(text),
            Event::OpenFile(bytes, variant) => self.open_file(&bytes, variant),

            Event::Configure(settings) => self.configure(settings, self.link_language),
            Event::ChooseLanguage(language) => {
                self.configure(Settings { language: Some(language), ..self.settings }, None)
            }
            Event::Import(text) => self.import(&text),
            Event::ResetBest(variant, level) => self.reset_best(variant, level),
            Event::RestoreBest(variant, level) => self.restore_best(variant, level),
            Event::Print => self.count_printing_as_help(),
            Event::Notify(notice) => self.notify(notice),
            Event::CloseNotice => self.close_notice(),

            Event::TogglePause if self.warns_of_fog() => self.uncover(),
            Event::TogglePause if self.is_playing() => {
                self.close_advice();
                self.act(Action::Pause(!self.is_paused()));
            }
            Event::Browse(_) | Event::LeaveDraft if self.draft.is_some() => self.edit_draft(&event),
            _ if self.is_paused() => {}
            event if self.change_selection(&event) => {}
            event if self.draft.is_some() => self.edit_draft(&event),
            event => self.use_tools(&event),
        }
    }

    /// Whether the board shows a game that is not finished.
    pub fn is_playing(&self) -> bool {
        self.draft.is_none() && self.game.as_ref().is_some_and(|game| !game.is_finished())
    }

    /// Whether a move has been made in this tab.
    pub fn has_played(&self) -> bool {
        self.has_played
    }

    /// Whether a game is being played in a tab that is in sight, if perhaps behind a dialog.
    fn is_on_screen(&self) -> bool {
        self.is_playing() && self.is_visible && !self.is_paused()
    }

    fn pass_time(&mut self, now: Now) {
        // A grid that nothing can check is as finished as it gets once it is full.
        let is_done = !self.can_check() && self.is_full();
        let is_running = self.is_on_screen() && !self.is_covered && !is_done;
        if let Some(game) = self.game.as_mut().filter(|_| is_running) {
            game.spend(now.played_since(self.now));
        }
        self.now = now;
    }

    fn configure(&mut self, settings: Settings, link_language: Option<Language>) {
        let (voice, from_notes, before) = (self.voice(), self.hints_from_notes(), self.settings);
        self.settings = settings::save(&mut self.store, settings);
        self.link_language = link_language;
        if self.checks_mistakes() && !before.check_mistakes && self.is_on_screen() {
            self.assist();
        }
        if (settings.solver_tools, settings.digit_first)
            != (before.solver_tools, before.digit_first)
        {
            self.tools.put_away();
        }
        if self.hints_from_notes() != from_notes {
            self.close_advice();
        }
        if self.voice() != voice {
            self.close_advice();
            self.inspect_draft();
        }
    }

    /// The open game.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// The settings.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// The language of the link, else of the settings, else of the browser; and the notation.
    pub fn voice(&self) -> Voice {
        let language =
            self.link_language.or(self.settings.language).unwrap_or(self.browser_language);
        Voice::new(language, self.settings.notation)
    }

    /// Whether the clock is stopped and the board hidden.
    pub fn is_paused(&self) -> bool {
        self.draft.is_none() && self.game.as_ref().is_some_and(Game::is_paused)
            || self.warns_of_fog()
    }

    /// Whether the clock waits for a dialog to close. The puzzle has to be out of sight until then.
    pub fn waits_for_dialog(&self) -> bool {
        self.is_covered && self.is_playing()
    }

    /// Whether a zoom has to give way: to advice, to a pause, or to the finished board.
    pub fn shows_whole_board(&self) -> bool {
        self.advice.is_some() || self.is_paused() || (self.draft.is_none() && !self.is_playing())
    }

    /// Whether a puzzle is being made.
    pub fn is_dealing(&self) -> bool {
        self.awaited == Some(Awaited::Game)
    }
}
