//! What is stored besides games: settings, best times, deletions, and where the player left off.

use hanbeon_formats::Link;
use hanbeon_present::{Language, Notation};
use hanbeon_sudoku::{Level, Variant};
use serde::{Deserialize, Serialize};

use super::alphabet::Alphabet;
use super::format::Document;
use super::stored_game::{grid_in, version_of};

/// Light or dark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// As the device prefers.
    #[default]
    System,
    /// Dark on light.
    Light,
    /// Light on dark.
    Dark,
}

/// The player's choices, shared by all games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// `None` follows the browser.
    pub language: Option<Language>,
    /// Light or dark.
    pub theme: Theme,
    /// How cells are named.
    pub notation: Notation,
    /// What stands for the digits.
    pub alphabet: Alphabet,
    /// Entries that differ from the solution are shown.
    pub check_mistakes: bool,
    /// The clock is not shown.
    pub hide_timer: bool,
    /// The solution is printed as a second page.
    pub print_answer: bool,
    /// Where hints continue from the player's notes.
    pub from_notes: FromNotes,
    /// A small screen shows the solver's tools on every puzzle.
    pub solver_tools: bool,
    /// A digit is picked first, and then the cells to write it in.
    pub digit_first: bool,
}

/// "Hints continue from my notes" is chosen apart for each of two kinds of puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FromNotes {
    /// From Easy to Very hard.
    pub four_levels: bool,
    /// Beyond them.
    pub extreme: bool,
}

impl Default for FromNotes {
    fn default() -> Self {
        Self { four_levels: false, extreme: true }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredSettings {
    language: Option<String>,
    theme: Theme,
    cells: String,
    symbols: Option<String>,
    check_mistakes: bool,
    hide_timer: bool,
    print_answer: bool,
    pub(super) notes_hints: Option<bool>,
    extreme_notes_hints: Option<bool>,
    solver_tools: Option<bool>,
    digit_first: Option<bool>,
}

impl Settings {
    pub(crate) const NAME: &str = "settings";
}

impl Document for Settings {
    type Stored = StoredSettings;

    fn stored(&self) -> StoredSettings {
        StoredSettings {
            language: self.language.map(|language| language.id().to_owned()),
            theme: self.theme,
            cells: self.notation.id().to_owned(),
            symbols: Some(self.alphabet.id().to_owned()),
            check_mistakes: self.check_mistakes,
            hide_timer: self.hide_timer,
            print_answer: self.print_answer,
            notes_hints: Some(self.from_notes.four_levels),
            extreme_notes_hints: Some(self.from_notes.extreme),
            solver_tools: Some(self.solver_tools),
            digit_first: Some(self.digit_first),
        }
    }

    fn from_stored(stored: StoredSettings) -> Option<Self> {
        let usual = FromNotes::default();
        Some(Self {
            language: stored.language.as_deref().and_then(Language::from_tag),
            theme: stored.theme,
            notation: Notation::from_id(&stored.cells)?,
            alphabet: Alphabet::from_id(stored.symbols.as_deref().unwrap_or_default()),
            check_mistakes: stored.check_mistakes,
            hide_timer: stored.hide_timer,
            print_answer: stored.print_answer,
            from_notes: FromNotes {
                four_levels: stored.notes_hints.unwrap_or(usual.four_levels),
                extreme: stored.extreme_notes_hints.unwrap_or(usual.extreme),
            },
            solver_tools: stored.solver_tools.unwrap_or_default(),
            digit_first: stored.digit_first.unwrap_or_default(),
        })
    }
}

/// The best time of each variant and level, in milliseconds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Records {
    best: Vec<(String, u64)>,
}

impl Records {
    pub(crate) const NAME: &str = "records";

    pub(crate) fn of(variant: Variant, level: Level, time: u64) -> Self {
        Self { best: vec![(Self::key(variant, level), time)] }
    }

    pub(crate) fn best(&self, variant: Variant, level: Level) -> Option<u64> {
        let key = Self::key(variant, level);
        self.best.iter().find(|(id, _)| *id == key).map(|&(_, time)| time)
    }

    pub(crate) fn without(mut self, variant: Variant, level: Level) -> Self {
        let key = Self::key(variant, level);
        self.best.retain(|(id, _)| *id != key);
        self
    }

    fn key(variant: Variant, level: Level) -> String {
        if variant == Variant::Classic { level.to_string() } else { format!("{variant}/{level}") }
    }
}

impl Document for Records {
    type Stored = Self;

    fn stored(&self) -> Self {
        self.clone()
    }

    fn from_stored(stored: Self) -> Option<Self> {
        Some(stored)
    }

    fn absorb(&mut self, other: Self) {
        for (level, time) in other.best {
            // Kept in order, or two tabs would rewrite each other's copy without end.
            match self.best.binary_search_by(|(id, _)| id.cmp(&level)) {
                Ok(place) => self.best[place].1 = time.min(self.best[place].1),
                Err(place) => self.best.insert(place, (level, time)),
            }
        }
    }
}

/// All that is left of a deleted attempt, so that a tab that still has it open does not bring it back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Deletion {
    /// Copies that were last played at this time or before are the deleted attempt.
    pub(crate) played_at: u64,
}

impl Deletion {
    pub(crate) fn name(attempt: &str) -> String {
        format!("deleted/{attempt}")
    }
}

impl Document for Deletion {
    type Stored = Self;

    fn stored(&self) -> Self {
        self.clone()
    }

    fn from_stored(stored: Self) -> Option<Self> {
        Some(stored)
    }
}

/// Puzzles to come back to, the latest first. They are always version 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Queries(pub(crate) Vec<String>);

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredQueries {
    link: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<String>,
}

impl Queries {
    /// The query of the attempt that was played last.
    pub(crate) const LAST: &str = "last";
    /// The names of the latest saves that were made just by opening a puzzle.
    pub(crate) const OPENED: &str = "opened";
    /// A copy of the draft if there is just one, since an older tab may then put another in its place.
    pub(crate) const ONLY_DRAFT: &str = "only-draft";
}

impl Document for Queries {
    type Stored = StoredQueries;

    fn stored(&self) -> StoredQueries {
        let mut links = self.0.iter().cloned();
        StoredQueries { link: links.next().unwrap_or_default(), earlier: links.collect() }
    }

    fn from_stored(StoredQueries { link, mut earlier }: StoredQueries) -> Option<Self> {
        if !link.is_empty() {
            earlier.insert(0, link);
        }
        Some(Self(earlier))
    }
}

/// The grids that were being typed in, as the queries of their links.
#[derive(Default, PartialEq, Eq)]
pub(crate) struct Drafts(pub(crate) Queries);

impl Drafts {
    pub(crate) const NAME: &str = "draft";
    /// The query parameter for a draft's entries and notes, written as the `load` move of a log.
    pub(crate) const PROGRESS: &str = "progress";
}

impl Document for Drafts {
    type Stored = StoredQueries;

    fn stored(&self) -> StoredQueries {
        self.0.stored()
    }

    fn from_stored(stored: StoredQueries) -> Option<Self> {
        Queries::from_stored(stored).map(Self)
    }

    fn version(&self) -> u64 {
        // Clues are known by their parameter, as lowering them at each key would take time.
        let is_plain = |query| {
            [Self::PROGRESS, "clues"].iter().all(|name| Link::parameter(query, name).is_none())
        };
        match &self.0.0[..] {
            [] => 1,
            [query] if is_plain(query) => grid_in(query).as_ref().map_or(1, version_of),
            _ => 2,
        }
    }
}
