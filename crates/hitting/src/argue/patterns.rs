//! Set logic: a few truths that cannot all be met under the opposite of a claim.
//!
//! A set of truths grows by its own counterexample. While some choice of marks meets it, one more
//! truth joins it: one that this choice has narrowed to fewer marks than the set has room for.
//! That follows the counting behind subsets and fish as well as the links of a short chain.

use super::deduction::Deduction;
use super::search::Search;
use super::table::{Guess, State, Table};
use crate::check::Proof;
use crate::marks::{MarkSet, sorted_set};

const MOST_TRUTHS: usize = 4;

impl Search<'_> {
    /// Set logic: patterns of up to four truths, the smallest first. Each claim is concluded at
    /// most once, and eliminations that follow from the same truths share a deduction.
    pub fn patterns(&self) -> impl Iterator<Item = Deduction> + '_ {
        let mut growth = Growth::new(&self.table);
        let mut is_proved = vec![false; self.guesses.len()];
        let claims = 0..self.guesses.len();
        let tries = (1..=MOST_TRUTHS).flat_map(move |size| claims.clone().map(move |c| (size, c)));
        tries.filter_map(move |(size, first)| {
            let guess = self.guesses[first];
            if is_proved[first] || !growth.refutes(guess, size) {
                return None;
            }
            let mut refuted = Vec::new();
            for (index, &other) in self.guesses.iter().enumerate() {
                let may_join = guess.is_true && other.is_true && !is_proved[index];
                if index == first || (may_join && !growth.can_meet(other)) {
                    is_proved[index] = true;
                    refuted.push(other);
                }
            }
            self.pattern(&growth.truths, &refuted)
        })
    }

    fn pattern(&self, truths: &[usize], refuted: &[Guess]) -> Option<Deduction> {
        let (game, table) = (self.game, &self.table);
        let inside = truths.iter().flat_map(|&truth| table.members.get(truth));
        let inside: MarkSet = inside.map(|mark| table.marks[mark]).collect();
        let conclusions: Vec<_> = refuted.iter().map(|&guess| table.conclusion(guess)).collect();
        let involved: MarkSet = inside.iter().chain(conclusions.iter().map(|c| c.mark())).collect();
        let mut links = sorted_set(inside.iter().flat_map(|mark| game.units_with(mark)).copied());
        links.retain(|&link| game.live_in(link, &involved).nth(1).is_some());
        let proof = Proof::new(truths.iter().map(|&truth| table.truths[truth]), links);
        let proof = proof.trimmed(game, self.puzzle, &conclusions);
        let holds = conclusions.iter().all(|&each| proof.check(game, self.puzzle, each).is_ok());
        holds.then(|| Deduction { conclusions, proof, moves: Vec::new() })
    }
}

struct Growth<'a> {
    table: &'a Table,
    truths: Vec<usize>,
    /// Marks that meet all of `truths`, after the guess if that takes one.
    choice: Vec<usize>,
    /// The truths in the set, and those with which it has been tried already.
    is_spent: Vec<bool>,
    /// The truths that may join, for each size of the set, end to end.
    tight: Vec<usize>,
    /// By size of the set: what the guess and a choice for the set leave.
    states: Vec<State>,
}

impl<'a> Growth<'a> {
    fn new(table: &'a Table) -> Self {
        let (is_spent, states) =
            (vec![false; table.truths.len()], vec![table.start.clone(); MOST_TRUTHS]);
        Self { table, truths: Vec::new(), choice: Vec::new(), tight: Vec::new(), is_spent, states }
    }

    /// On success, `truths` holds at most `size` that refute the guess.
    fn refutes(&mut self, guess: Guess, size: usize) -> bool {
        self.truths.clear();
        self.states[0].copy(&self.table.start);
        self.states[0].due.clear();
        self.table.assume(&mut self.states[0], guess);
        self.grow(guess, size)
    }

    fn grow(&mut self, guess: Guess, room: usize) -> bool {
        let (table, depth) = (self.table, self.truths.len());
        let first = self.tight.len();
        self.list_tight(room);
        let mut tight = first..self.tight.len();
        let found = tight.any(|index| {
            let truth = self.tight[index];
            if self.is_spent[truth] {
                return false;
            }
            self.is_spent[truth] = true;
            self.truths.truncate(depth);
            self.truths.push(truth);
            let addition = table.open_in(truth, &self.states[depth]).next();
            if addition.is_none() && !self.can_meet(guess) {
                return true;
            }
            if room == 1 {
                return false;
            }
            let (earlier, later) = self.states.split_at_mut(depth + 1);
            let next = &mut later[0];
            next.copy(&earlier[if addition.is_some() { depth } else { 0 }]);
            for &mark in addition.as_ref().map_or(&self.choice[..], std::slice::from_ref) {
                if next.is_open(mark) {
                    table.assume(next, Guess::taking(mark));
                }
            }
            self.grow(guess, room - 1)
        });
        self.tight.drain(first..).for_each(|truth| self.is_spent[truth] = false);
        found
    }

    /// The truths that may join the set. The first is narrowed by the guess, and each later one by
    /// the choice: a truth that the choice leaves alone is no reason why that choice fails.
    fn list_tight(&mut self, room: usize) {
        let (depth, is_spent) = (self.truths.len(), &self.is_spent);
        let before = if depth == 0 { &self.table.start } else { &self.states[0] };
        let State { left, due, .. } = &self.states[depth];
        let is_tight = |&truth: &usize| {
            usize::from(left[truth]) < room && left[truth] < before.left[truth] && !is_spent[truth]
        };
        match room {
            ..=2 => self.tight.extend(due.iter().map(|&truth| truth as usize).filter(is_tight)),
            _ => self.tight.extend((0..left.len()).filter(is_tight)),
        }
    }

    /// Whether some choice meets `truths` under the guess. If so, it is left in `choice`.
    fn can_meet(&mut self, guess: Guess) -> bool {
        self.choice.clear();
        self.choice.extend(guess.is_true.then_some(guess.mark));
        self.choose_from(0, guess)
    }

    fn choose_from(&mut self, index: usize, guess: Guess) -> bool {
        let (table, Some(&truth)) = (self.table, self.truths.get(index)) else { return true };
        let chosen = self.choice.len();
        table.members.get(truth).any(|mark| {
            self.choice.truncate(chosen);
            let clashes = self.choice.iter().any(|&other| table.are_rivals(mark, other));
            self.choice.push(mark);
            !clashes && guess != Guess::leaving(mark) && self.choose_from(index + 1, guess)
        })
    }
}
