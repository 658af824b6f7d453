//! All that the page shows.

use std::ops::Range;

use hanbeon_formats::{Link, ProofLink};
use hanbeon_game::{SavedGames, Settings, TakenUp, address_of, workbench_link};
use hanbeon_present::{Language, Voice};
use hanbeon_sudoku::proving::Claim;
use hanbeon_sudoku::{Cell, ClueName, Geometry, Mark, PuzzleId, Unit};

use super::draft::Draft;
use super::exercise::Exercise;
use crate::lens::{Flat, Lens};
use crate::report::{Report, question};

/// A position, a proof in it, and the game that they came from.
pub struct Workbench {
    pub(super) games: SavedGames,
    pub(super) settings: Settings,
    pub(super) link_language: Option<Language>,
    pub(super) browser_language: Language,
    /// The puzzle's number, by which a link finds its game in any browser.
    pub(super) id: Option<PuzzleId>,
    pub(crate) game: Option<TakenUp>,
    pub(crate) exercise: Option<Exercise>,

    /// The puzzle's clues, with their cells.
    pub(crate) clues: Vec<(ClueName, Vec<Cell>)>,
    pub(crate) draft: Draft,
    pub(super) undone: Vec<Draft>,
    pub(super) earlier: Vec<Draft>,
    pub(crate) flat: Flat,
    /// The selected mark. It is live, unless its square has no live mark.
    pub(crate) cursor: Option<Mark>,
    /// The slot that was chosen last, to which the selection returns in each square that has it.
    pub(super) slot: usize,

    /// The last answer, which stays in sight until the next, and what it was asked.
    pub(crate) report: Report,
    pub(super) answered: String,
    /// What a typed chain concludes, until that has been checked.
    pub(super) stated: Vec<Claim>,
    pub(crate) notice: Option<Notice>,
    pub(super) is_applied: bool,
}

/// The answer to the last event.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Notice {
    pub(crate) text: String,
    /// It is about a typed chain, and stands beside that.
    pub(crate) is_of_chain: bool,
    /// The marks of a chain's bad link.
    pub(crate) marks: Vec<Mark>,
    /// Its bytes in the typed text.
    pub(crate) typed: Option<Range<usize>>,
}

impl Workbench {
    /// The language, and the names of cells.
    pub fn voice(&self) -> Voice {
        let language = self.link_language.or(self.settings.language);
        Voice::new(language.unwrap_or(self.browser_language), self.settings.notation)
    }

    /// The rules, in the symbols that the player has chosen.
    pub fn geometry(&self) -> &Geometry {
        &self.flat.geometry
    }

    /// The way that the position is looked at.
    pub fn lens(&self) -> Lens {
        self.flat.lens
    }

    /// What [`answer`](crate::answer) has to work out, unless that is known.
    pub fn question(&self) -> Option<String> {
        Some(question(&self.draft.link(), self.voice())).filter(|asked| *asked != self.answered)
    }

    /// The answer to the last event, if it needs one.
    pub fn notice(&self) -> Option<&str> {
        self.notice.as_ref().filter(|it| !it.is_of_chain).map(|it| it.text.as_str())
    }

    /// What was found of a typed chain.
    pub fn chain_verdict(&self) -> Option<&str> {
        self.notice.as_ref().filter(|it| it.is_of_chain).map(|it| it.text.as_str())
    }

    /// The bytes of a typed chain that the notice is about.
    pub fn bad_link(&self) -> Option<Range<usize>> {
        self.notice.as_ref()?.typed.clone()
    }

    /// Whether there is something to undo, and to redo.
    pub fn can_undo_and_redo(&self) -> [bool; 2] {
        [&self.earlier, &self.undone].map(|drafts| !drafts.is_empty())
    }

    /// Whether the links are found, and not picked.
    pub fn finds_links(&self) -> bool {
        self.draft.premises.links.is_none()
    }

    /// Whether Apply would change something.
    pub fn can_apply(&self) -> bool {
        !self.report.findings.is_empty() && self.question().is_none()
    }

    /// Whether a lesson has set the proof as a task.
    pub fn is_exercise(&self) -> bool {
        self.exercise.is_some()
    }

    /// Whether Apply is for a game that is under way.
    pub fn has_game(&self) -> bool {
        self.game.as_ref().is_some_and(|game| !game.is_finished)
    }

    /// Whether the last event applied the proof to the game, to which the page now returns.
    pub fn is_applied(&self) -> bool {
        self.is_applied
    }

    /// The address of the game, or else of its puzzle.
    pub fn game_address(&self) -> String {
        let givens = || Link::Givens(self.draft.position.givens());
        let query = match &self.game {
            Some(game) => game.attempt.to_string(),
            None => self.id.map_or_else(givens, Link::Numbered).to_string(),
        };
        format!("./{}", address_of(&(query + &self.language_parameter())))
    }

    /// The address that brings this page back.
    pub fn address(&self) -> String {
        let go = self.game.as_ref().map(|game| format!("&go={}", game.attempt.number));
        let exercise = self.exercise.as_ref().map(|exercise| exercise.parameter(self.geometry()));
        let own = String::from_iter(go.into_iter().chain(exercise));
        address_of(&(self.query() + &own + &self.language_parameter()))
    }

    /// The address to pass on, from the game's. It leaves out what only this browser knows.
    pub fn shared_address(&self) -> String {
        workbench_link(&self.query())
    }

    fn query(&self) -> String {
        let link = ProofLink { id: self.id, ..self.draft.link() };
        match self.lens() {
            Lens::Cells => link.to_string(),
            lens => format!("{link}&view={}", lens.id()),
        }
    }

    fn language_parameter(&self) -> String {
        self.link_language.map(|language| format!("&lang={}", language.id())).unwrap_or_default()
    }

    /// The links in sight: those that were picked, or those of the first finding.
    pub(crate) fn links(&self) -> Vec<Unit> {
        let found = || Some(self.report.findings.first()?.links(self.geometry()));
        self.draft.premises.links.clone().or_else(found).unwrap_or_default()
    }

    /// All the placements, and all the eliminations.
    pub(crate) fn conclusions(&self) -> [Vec<Mark>; 2] {
        let (geometry, findings) = (self.geometry(), self.report.findings.iter());
        let placements = findings.clone().flat_map(|found| found.placements.on(geometry));
        [placements.collect(), findings.flat_map(|found| found.eliminations.on(geometry)).collect()]
    }

    /// Makes a change that Undo takes back.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Draft)) {
        let before = self.draft.clone();
        change(&mut self.draft);
        if self.draft.link() != before.link() {
            self.earlier.push(before);
            self.undone.clear();
        }
    }

    pub(super) fn tell(&mut self, text: String) {
        self.notice = Some(Notice { text, ..Notice::default() });
    }
}
