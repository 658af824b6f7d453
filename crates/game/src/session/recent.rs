//! The list of games. Its order is skimmed ahead of time, so that it opens at once among thousands.

use super::Session;
use crate::input::Event;
use crate::play::Game;
use crate::store::recent::Order;

/// What this tab knows of the order of the saves.
#[derive(Default)]
pub(super) enum Listing {
    /// It is skimmed at the next tick.
    #[default]
    Due,
    Known(Order),
    /// Another tab is writing, maybe each second, so it is skimmed only on demand.
    Shifting,
}

impl Session {
    /// Up to `count` saved attempts, the last played first. Untouched ones are left out.
    pub fn recent_games(&mut self, count: usize) -> Vec<Game> {
        let order = match std::mem::take(&mut self.listing) {
            Listing::Known(order) if order.is_current(&self.store) => order,
            _ => Order::new(&mut self.store),
        };
        let saves = order.latest(&mut self.store, count);
        self.listing = Listing::Known(order);
        saves.into_iter().map(Game::new).collect()
    }

    pub(super) fn follow_listing(&mut self, event: &Event) {
        self.listing = match (event, &self.listing) {
            (Event::StorageChanged, _) => Listing::Shifting,
            // A tab that slept has heard of no writes.
            (Event::Visible(_), _) => Listing::Due,
            (Event::Tick, Listing::Known(order)) if !order.is_current(&self.store) => Listing::Due,
            (Event::Tick, Listing::Due) if self.is_visible => {
                Listing::Known(Order::new(&mut self.store))
            }
            _ => return,
        };
    }
}
