//! Requests to the worker, and its replies. Only the latest request counts.

use super::{Awaited, OpenAdvice, Session};
use crate::engine::{Outcome, Reply, Request, Task};
use crate::input::Notice;
use crate::play::Save;
use crate::store::Document;

impl Session {
    pub(super) fn ask(&mut self, awaited: Awaited, task: Task) {
        self.ticket = self.ticket.wrapping_add(1);
        (self.awaited, self.asked_at) = (Some(awaited), self.now);
        self.outgoing = Some(Request::new(self.voice(), self.alphabet(), task));
    }

    pub(super) fn receive(&mut self, ticket: u32, Reply(outcome): Reply) {
        match (self.awaited.take_if(|_| ticket == self.ticket), outcome) {
            (None, _) => {}
            (_, Outcome::Failed) => {
                // The list would ask again at once, and fail again.
                self.combinations = None;
                self.judge_draft(Outcome::Failed);
                self.notify(Notice::WorkerFailed);
            }
            (_, Outcome::Advice(advice)) => self.advice = Some(OpenAdvice::new(advice)),
            (_, Outcome::Combinations(lists)) => self.take_combinations(lists),
            (Some(Awaited::Paste), Outcome::Offers(all)) => self.take_paste(all),
            (Some(Awaited::File { is_cut }), Outcome::Offers(all)) => self.take_offers(all, is_cut),
            (Some(Awaited::Game), Outcome::Game(stored)) => {
                Save::from_stored(stored).into_iter().for_each(|fresh| self.begin_fresh(fresh))
            }
            (Some(Awaited::Game), Outcome::Flaw(..)) => {
                self.opening.take().into_iter().for_each(|grid| self.show_draft(grid.into()));
            }
            (_, verdict) => self.judge_draft(verdict),
        }
    }

    /// The ticket of the request whose reply is still wanted.
    pub fn awaited_ticket(&self) -> Option<u32> {
        self.awaited.map(|_| self.ticket)
    }
}
