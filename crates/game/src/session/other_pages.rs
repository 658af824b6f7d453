//! The ways from the game into the studio and the workbench.

use hanbeon_formats::Link;
use hanbeon_sudoku::Variant;

use super::Session;
use crate::play::AttemptId;
use crate::tutor::{address_of, workbench_link};

impl Session {
    /// The address of the studio: with an empty grid of this variant, or else with the draft that
    /// the board shows. A game is never taken along, since the studio would show its solution,
    /// nor is a draft that is still under fog.
    pub fn studio_address(&self, variant: Option<Variant>) -> String {
        let draft = self.draft.as_ref().filter(|_| !self.warns_of_fog());
        let query = match variant.or(draft.and_then(|draft| draft.wanted())) {
            Some(variant) => Some(format!("new={variant}")),
            None => draft.map(|draft| Link::Givens(draft.grid().clone()).to_string()),
        };
        let language = self.link_language.map(|language| format!("lang={}", language.id()));
        let query = Vec::from_iter(query.into_iter().chain(language)).join("&");
        format!("studio.html{}", address_of(&query).trim_end_matches('?'))
    }

    /// The address of the workbench, which takes up the saved game or the draft. Rules that are not
    /// all known prove nothing, and fog is not lifted that way.
    pub fn workbench_address(&self) -> Option<String> {
        let query = match &self.draft {
            _ if self.is_as_drawn() || self.warns_of_fog() => return None,
            Some(draft) => Link::Givens(draft.grid().clone()).to_string(),
            None => {
                let AttemptId { link, number } = self.game.as_ref()?.attempt();
                format!("{link}&go={number}&from=game")
            }
        };
        let language = self.link_language.map(|language| format!("&lang={}", language.id()));
        Some(workbench_link(&(query + &language.unwrap_or_default())))
    }
}
