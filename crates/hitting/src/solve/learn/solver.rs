//! A search that learns a clause from each dead end, so that it never meets the same one twice.
//!
//! This is conflict-driven clause learning with at-most-one groups built in. It lists solutions
//! without storing them: after each, the last decision is turned round, and no jump back or
//! restart goes past a turned decision.

use super::order::Order;
use super::problem::{Literal, Problem};

const CONFLICTS_PER_RESTART: u64 = 500;
const FIRST_CLAUSE_LIMIT: usize = 4000;

/// Why a literal holds.
#[derive(Clone, Copy, PartialEq)]
enum Cause {
    Decided,
    /// It holds in every solution.
    Fact,
    /// Its negation shares a group with the negation of this false literal.
    Rival(Literal),
    Clause(u32),
}

struct Clause {
    /// The first two are watched. As a cause, the clause has what it implies first.
    literals: Vec<Literal>,
    /// On how many levels a learnt clause lay; the fewer, the more useful. 0 for a rule.
    spread: usize,
}

struct Decision {
    start: usize,
    is_turned: bool,
}

/// How [`Solver::advance`] ended.
pub enum Outcome {
    /// At a solution, which [`Solver::holds`] reads.
    Solved,
    /// There is no further solution.
    Exhausted,
    /// The budget ran out. Another call carries on.
    GaveUp,
}

/// Lists the solutions of a [`Problem`], one at a time.
pub struct Solver {
    /// By literal: what it implies through its groups.
    implied: Vec<Vec<Literal>>,
    clauses: Vec<Clause>,
    /// By literal: the clauses to visit when it turns false, each with a literal that may spare that.
    watches: Vec<Vec<(u32, Literal)>>,
    holds: Vec<bool>,
    /// By variable.
    origins: Vec<(usize, Cause)>,
    is_seen: Vec<bool>,
    order: Order,
    trail: Vec<Literal>,
    propagated: usize,
    decisions: Vec<Decision>,
    learnt: usize,
    clause_limit: usize,
    is_at_solution: bool,
    is_exhausted: bool,
}

impl Solver {
    /// A solver that stands before the first solution.
    #[inline]
    pub fn new(Problem { weights, groups }: Problem) -> Self {
        let variables = weights.len();
        let mut search = Self {
            implied: vec![Vec::new(); 2 * variables],
            clauses: Vec::new(),
            watches: vec![Vec::new(); 2 * variables],
            holds: vec![false; 2 * variables],
            origins: vec![(0, Cause::Fact); variables],
            is_seen: vec![false; variables],
            order: Order::new(weights),
            trail: Vec::new(),
            propagated: 0,
            decisions: Vec::new(),
            learnt: 0,
            clause_limit: FIRST_CLAUSE_LIMIT,
            is_at_solution: false,
            is_exhausted: false,
        };
        for (literals, needs_one) in groups {
            for &literal in &literals {
                let rivals = literals.iter().filter(|&&rival| rival != literal);
                search.implied[literal.index()].extend(rivals.map(|&rival| !rival));
            }
            match literals[..] {
                _ if !needs_one => {}
                [] => search.is_exhausted = true,
                [only] if search.holds(!only) => search.is_exhausted = true,
                [only] if search.holds(only) => {}
                [only] => search.assign(only, Cause::Fact),
                _ => _ = search.add_clause(literals, 0),
            }
        }
        let mut last_listed_by = vec![usize::MAX; 2 * variables];
        for (index, implied) in search.implied.iter_mut().enumerate() {
            implied.retain(|literal| {
                std::mem::replace(&mut last_listed_by[literal.index()], index) != index
            });
        }
        search
    }

    /// Whether the literal is true in the current assignment.
    #[inline]
    pub fn holds(&self, literal: Literal) -> bool {
        self.holds[literal.index()]
    }

    /// Goes on to the next solution, through at most `budget` conflicts.
    #[inline]
    pub fn advance(&mut self, budget: u64) -> Outcome {
        if std::mem::take(&mut self.is_at_solution) {
            self.turn_last_decision();
        }
        let (mut conflicts, mut restarts, mut next_restart) = (0, 0, CONFLICTS_PER_RESTART);
        while !self.is_exhausted {
            if let Some(conflict) = self.propagate() {
                conflicts += 1;
                if self.decisions.last().is_none_or(|decision| decision.is_turned) {
                    self.turn_last_decision();
                } else {
                    self.learn(conflict);
                }
            } else if conflicts >= budget {
                return Outcome::GaveUp;
            } else if conflicts >= next_restart {
                restarts += 1;
                next_restart = conflicts + CONFLICTS_PER_RESTART * luby(restarts);
                self.go_back_to(self.floor());
            } else if self.learnt > self.clause_limit {
                self.forget();
            } else if self.trail.len() == self.origins.len() {
                self.is_at_solution = true;
                return Outcome::Solved;
            } else if let Some(literal) = self.order.pop().map(Literal::of)
                && !self.holds(literal)
                && !self.holds(!literal)
            {
                self.decide(literal, false);
            }
        }
        Outcome::Exhausted
    }

    #[inline]
    fn decide(&mut self, literal: Literal, is_turned: bool) {
        self.decisions.push(Decision { start: self.trail.len(), is_turned });
        self.assign(literal, Cause::Decided);
    }

    #[inline]
    fn assign(&mut self, literal: Literal, cause: Cause) {
        self.holds[literal.index()] = true;
        self.origins[literal.variable()] = (self.decisions.len(), cause);
        self.trail.push(literal);
    }

    #[inline]
    fn level(&self, literal: Literal) -> usize {
        self.origins[literal.variable()].0
    }

    /// The level of the last turned decision.
    #[inline]
    fn floor(&self) -> usize {
        self.decisions.iter().rposition(|decision| decision.is_turned).map_or(0, |index| index + 1)
    }

    #[inline]
    fn turn_last_decision(&mut self) {
        let Some(level) = self.decisions.iter().rposition(|decision| !decision.is_turned) else {
            self.is_exhausted = true;
            return;
        };
        let literal = self.trail[self.decisions[level].start];
        self.go_back_to(level);
        self.decide(!literal, true);
    }

    #[inline]
    fn go_back_to(&mut self, level: usize) {
        let Some(&Decision { start, .. }) = self.decisions.get(level) else { return };
        for literal in self.trail.drain(start..) {
            self.holds[literal.index()] = false;
            self.order.insert(literal.variable());
        }
        self.decisions.truncate(level);
        self.propagated = start;
    }

    #[inline]
    fn add_clause(&mut self, literals: Vec<Literal>, spread: usize) -> Cause {
        let index = self.clauses.len() as u32;
        self.watches[literals[0].index()].push((index, literals[1]));
        self.watches[literals[1].index()].push((index, literals[0]));
        self.clauses.push(Clause { literals, spread });
        Cause::Clause(index)
    }

    /// Draws what follows, and returns literals that cannot all be false but are, if it finds any.
    #[inline]
    fn propagate(&mut self) -> Option<Vec<Literal>> {
        while let Some(&literal) = self.trail.get(self.propagated) {
            self.propagated += 1;
            for index in 0..self.implied[literal.index()].len() {
                let implied = self.implied[literal.index()][index];
                if self.holds(!implied) {
                    return Some(vec![implied, !literal]);
                } else if !self.holds(implied) {
                    self.assign(implied, Cause::Rival(!literal));
                }
            }
            let mut watches = std::mem::take(&mut self.watches[(!literal).index()]);
            let mut conflict = None;
            watches.retain_mut(|(clause, spare)| {
                conflict.is_some()
                    || self.holds(*spare)
                    || self.visit(*clause, spare, !literal, &mut conflict)
            });
            self.watches[(!literal).index()] = watches;
            if conflict.is_some() {
                return conflict;
            }
        }
        None
    }

    /// Deals with a clause whose `watched` literal turned false, and says whether it keeps that watch.
    #[inline]
    fn visit(
        &mut self,
        clause: u32,
        spare: &mut Literal,
        watched: Literal,
        conflict: &mut Option<Vec<Literal>>,
    ) -> bool {
        let literals = &mut self.clauses[clause as usize].literals;
        if literals[0] == watched {
            literals.swap(0, 1);
        }
        *spare = literals[0];
        if self.holds[spare.index()] {
            return true;
        }
        if let Some(free) = (2..literals.len()).find(|&at| !self.holds[(!literals[at]).index()]) {
            literals.swap(1, free);
            self.watches[literals[1].index()].push((clause, *spare));
            return false;
        }
        if self.holds[(!*spare).index()] {
            *conflict = Some(literals.clone());
        } else {
            self.assign(*spare, Cause::Clause(clause));
        }
        true
    }

    /// The false literals that made this variable's value necessary.
    #[inline]
    fn premises(&self, variable: usize) -> &[Literal] {
        match &self.origins[variable].1 {
            Cause::Rival(literal) => std::slice::from_ref(literal),
            Cause::Clause(clause) => &self.clauses[*clause as usize].literals[1..],
            Cause::Decided | Cause::Fact => &[],
        }
    }

    /// Resolves the conflict until one literal of this level is left, jumps back, and asserts that.
    #[inline]
    fn learn(&mut self, mut pending: Vec<Literal>) {
        let (mut clause, mut open, mut cursor) = (vec![pending[0]], 0, self.trail.len());
        let mut seen = Vec::new();
        loop {
            for literal in pending.drain(..) {
                let variable = literal.variable();
                if self.level(literal) > 0 && !std::mem::replace(&mut self.is_seen[variable], true)
                {
                    seen.push(variable);
                    self.order.bump(variable);
                    match self.level(literal) == self.decisions.len() {
                        true => open += 1,
                        false => clause.push(literal),
                    }
                }
            }
            cursor -= 1;
            while !self.is_seen[self.trail[cursor].variable()] {
                cursor -= 1;
            }
            open -= 1;
            if open == 0 {
                break;
            }
            pending.extend_from_slice(self.premises(self.trail[cursor].variable()));
        }
        clause[0] = !self.trail[cursor];
        let asserted = clause[0];
        clause.retain(|&literal| literal == asserted || !self.follows(literal, &mut seen, 6));
        seen.into_iter().for_each(|variable| self.is_seen[variable] = false);
        self.order.decay();

        let deepest = (1..clause.len()).max_by_key(|&at| self.level(clause[at]));
        let mut levels = vec![false; self.decisions.len() + 1];
        clause.iter().for_each(|&literal| levels[self.level(literal)] = true);
        self.go_back_to(deepest.map_or(0, |at| self.level(clause[at])).max(self.floor()));
        let cause = deepest.map_or(Cause::Fact, |deepest| {
            clause.swap(1, deepest);
            self.learnt += 1;
            self.add_clause(clause, levels.into_iter().filter(|&is_used| is_used).count())
        });
        self.assign(asserted, cause);
    }

    /// Whether the literal's being false follows from the rest of the clause being learnt.
    #[inline]
    fn follows(&mut self, literal: Literal, seen: &mut Vec<usize>, depth: usize) -> bool {
        let variable = literal.variable();
        if depth == 0 || self.origins[variable].1 == Cause::Decided {
            return false;
        }
        for index in 0..self.premises(variable).len() {
            let premise = self.premises(variable)[index];
            if self.level(premise) > 0 && !self.is_seen[premise.variable()] {
                if !self.follows(premise, seen, depth - 1) {
                    return false;
                }
                self.is_seen[premise.variable()] = true;
                seen.push(premise.variable());
            }
        }
        true
    }

    /// Drops the less useful half of the learnt clauses.
    #[inline]
    fn forget(&mut self) {
        let within =
            |most| self.clauses.iter().filter(|clause| (1..=most).contains(&clause.spread)).count();
        let median = (3..).find(|&most| 2 * within(most) >= self.learnt).unwrap_or_default();
        self.watches.iter_mut().for_each(Vec::clear);
        self.learnt = 0;
        for (index, Clause { literals, spread }) in (0..).zip(std::mem::take(&mut self.clauses)) {
            let variable = literals[0].variable();
            let is_cause =
                self.holds(literals[0]) && self.origins[variable].1 == Cause::Clause(index);
            if is_cause || spread < median {
                self.learnt += usize::from(spread > 0);
                let cause = self.add_clause(literals, spread);
                if is_cause {
                    self.origins[variable].1 = cause;
                }
            }
        }
        self.clause_limit = self.clause_limit.max(self.learnt + FIRST_CLAUSE_LIMIT) + 100;
    }
}

/// 1, 1, 2, 1, 1, 2, 4, ..., from `index` 1.
#[inline]
fn luby(index: u64) -> u64 {
    let half = 1 << index.ilog2();
    if index == 2 * half - 1 { half } else { luby(index + 1 - half) }
}
