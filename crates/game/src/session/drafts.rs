//! The stored drafts: what was typed in stays until it is played or cleared.

use hanbeon_sudoku::Grid;

use super::Session;
use crate::editor::DraftBoard;
use crate::store::{Drafts, Queries};

impl Session {
    /// The grids that were typed in and not yet played, the latest first.
    pub fn drafts(&mut self) -> Vec<Grid> {
        self.typed_boards().map(|board| board.givens.clone()).collect()
    }

    pub(super) fn typed_boards(&mut self) -> impl Iterator<Item = &DraftBoard> {
        self.read_drafts();
        self.parsed_drafts.iter().map(|(_, board)| board)
    }

    #[inline(never)]
    fn read_drafts(&mut self) {
        let Drafts(Queries(mut queries)) = self.store.load(Drafts::NAME).unwrap_or_default();
        let Queries(copy) = self.store.load(Queries::ONLY_DRAFT).unwrap_or_default();
        queries.extend(copy.into_iter().find(|query| !queries.contains(query)));
        if let Some((_, Drafts(Queries(older)))) = self.store.fallback(Drafts::NAME) {
            queries.retain(|query| !older.contains(query));
            queries.extend(older);
        }
        let mut known = std::mem::take(&mut self.parsed_drafts);
        for query in queries {
            let parsed = match known.iter().position(|(other, _)| *other == query) {
                Some(place) => Some(known.swap_remove(place)),
                None => DraftBoard::from_query(&query).map(|board| (query, board)),
            };
            self.parsed_drafts.extend(parsed.filter(|(_, board)| board.has_givens()));
        }
    }

    /// Takes `old` out of the stored drafts, and puts `new` first.
    pub(super) fn store_draft(&mut self, old: &Grid, new: Option<&DraftBoard>) {
        self.read_drafts();
        self.parsed_drafts.retain(|(_, board)| board.givens != *old && Some(board) != new);
        let mut queries = Vec::from_iter(self.parsed_drafts.iter().map(|(query, _)| query.clone()));
        // An older tab may still be typing in its draft. Moved to the others, it would come again with
        // each key, so it stays where it is until this tab changes it.
        let mut changed = None;
        match self.store.fallback(Drafts::NAME) {
            Some((_, Drafts(Queries(older)))) if older.iter().all(|own| queries.contains(own)) => {
                queries.retain(|query| !older.contains(query))
            }
            Some((fallback, _)) => changed = Some(fallback),
            None => {}
        }
        if let Some(board) = new {
            queries.insert(0, board.query());
            self.parsed_drafts.insert(0, (queries[0].clone(), board.clone()));
        }
        let only = if queries.len() == 1 { queries.clone() } else { Vec::new() };
        self.store.save(Drafts::NAME, Drafts(Queries(queries)));
        self.store.save(Queries::ONLY_DRAFT, Queries(only));
        changed.into_iter().for_each(|fallback| self.store.remove_fallback(fallback));
    }
}
