//! Which further suppositions bring a guess to a contradiction soon.

use super::table::{Guess, Outcome, State, Table};

/// A mark to rule out by supposing it, and the cases inside that supposition, in order.
#[derive(Clone, Debug)]
pub(super) struct Case {
    pub(super) mark: usize,
    pub(super) inner: Vec<Case>,
}

/// Why a guess was given up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Failure {
    TooManyCases,
    /// Every truth is met, so no number of cases would do.
    NoContradiction,
}

#[derive(Debug)]
pub(super) struct Planner<'a> {
    table: &'a Table,
    scratch: State,
    /// By mark: what supposing it is expected to cost, if that was looked up in this round.
    costs: Vec<u32>,
    /// The dead ends that the current guess may still use.
    allowance: usize,
    /// How many marks the look-ahead has removed so far, as a measure of work.
    work: u64,
}

/// The work after which a planner gives up on everything: a few seconds.
pub(super) const MOST_WORK: u64 = 200_000_000;

/// The least cost of a supposition that is no dead end at once.
const OPEN: u32 = 200;

impl<'a> Planner<'a> {
    pub(super) fn new(table: &'a Table) -> Self {
        let costs = vec![0; table.marks.len()];
        Self { table, scratch: table.start.clone(), costs, allowance: 0, work: 0 }
    }

    pub(super) fn work(&self) -> u64 {
        self.work
    }

    /// The cases that refute the guess, and the number of their dead ends, at most `allowance`.
    pub(super) fn plan(
        &mut self,
        guess: Guess,
        allowance: usize,
    ) -> Result<(Vec<Case>, usize), Failure> {
        self.allowance = allowance;
        let cases = self.refute(self.table.start.clone(), guess)?;
        Ok((cases, allowance - self.allowance))
    }

    fn refute(&mut self, mut state: State, mut guess: Guess) -> Result<Vec<Case>, Failure> {
        // Each open supposition keeps one dead end in hand, which also bounds the recursion.
        self.allowance = self.allowance.checked_sub(1).ok_or(Failure::TooManyCases)?;
        let mut cases = Vec::new();
        while !self.table.follow(&mut state, guess).is_dead {
            let mark = self.next_case(&state)?;
            cases.push(Case { mark, inner: self.refute(state.clone(), Guess::taking(mark))? });
            guess = Guess::leaving(mark);
        }
        Ok(cases)
    }

    /// Tries each mark of the narrow truths, and picks the cheapest mark of the cheapest truth.
    fn next_case(&mut self, state: &State) -> Result<usize, Failure> {
        let table = self.table;
        let narrowest = state.narrowest().ok_or(Failure::NoContradiction)?;
        if usize::from(narrowest) > self.allowance + 1 || self.work > MOST_WORK {
            return Err(Failure::TooManyCases);
        }
        self.costs.fill(0);
        let (mut least, mut best) = (u32::MAX, 0);
        for width in narrowest..=narrowest + 1 {
            for truth in (0..table.truths.len()).filter(|&truth| state.left[truth] == width) {
                let (mut total, mut untried) = (0, u32::from(width));
                for mark in table.open_in(truth, state) {
                    if total + untried * OPEN / 2 >= least {
                        break;
                    }
                    total += self.cost(state, mark);
                    untried -= 1;
                }
                if untried == 0 && total < least {
                    (least, best) = (total, truth);
                }
            }
        }
        table.open_in(best, state).min_by_key(|&mark| self.costs[mark]).ok_or(Failure::TooManyCases)
    }

    /// A short dead end is cheapest. Failing that, the more marks fall away, the sooner one comes.
    fn cost(&mut self, state: &State, mark: usize) -> u32 {
        if self.costs[mark] == 0 {
            let Outcome { is_dead, moves, removals } =
                self.table.probe(state, Guess::taking(mark), &mut self.scratch);
            self.work += u64::from(removals) + 1;
            self.costs[mark] = match is_dead {
                true => (OPEN / 2 + 4 * moves).min(OPEN + 50),
                false => OPEN + 20_000 / (10 + removals),
            };
        }
        self.costs[mark]
    }
}
