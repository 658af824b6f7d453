//! The regular expressions of a `Regex` item, over digits: `()`, `|`, `.`, `[1-3]`, `[^5]`, `*`,
//! `+`, `?` and `{n,m}`. Each digit or class becomes one state, as in Glushkov's construction.

use super::nfa::Nfa;

const DEEPEST: usize = 32;
/// Counted repeats multiply the states, and a sequence of optional parts squares the edges.
const MOST_WORK: usize = 100_000;

/// The states at which a part of the expression can start and end.
#[derive(Clone, Default)]
struct Part {
    /// Each with the digits that enter it.
    first: Vec<(u32, usize)>,
    last: Vec<usize>,
    is_required: bool,
}

struct Parser<'a> {
    rest: &'a [u8],
    nfa: Nfa,
    work_left: usize,
}

/// `None` if the pattern is malformed or too large.
pub(super) fn compile(pattern: &str) -> Option<Nfa> {
    let nfa = Nfa { edges: vec![Vec::new()], starts: vec![0], accepting: Vec::new() };
    let mut parser = Parser { rest: pattern.as_bytes(), nfa, work_left: MOST_WORK };
    let start = Part { last: vec![0], is_required: true, ..Part::default() };
    let whole = parser.choice(0)?;
    parser.nfa.accepting = parser.join(start, whole)?.last;
    parser.nfa.accepting.sort_unstable();
    parser.rest.is_empty().then_some(parser.nfa)
}

impl Parser<'_> {
    fn eat(&mut self, symbol: u8) -> bool {
        self.rest.strip_prefix(&[symbol]).map(|rest| self.rest = rest).is_some()
    }

    fn spend(&mut self, work: usize) -> Option<()> {
        self.work_left.checked_sub(work).map(|left| self.work_left = left)
    }

    fn choice(&mut self, depth: usize) -> Option<Part> {
        let mut all = Part { is_required: true, ..Part::default() };
        loop {
            let mut sequence = Part::default();
            while !matches!(self.rest.first(), None | Some(b'|' | b')')) {
                let next = self.repeated(depth)?;
                sequence = self.join(sequence, next)?;
            }
            self.spend(1)?;
            all.first.append(&mut sequence.first);
            all.last.append(&mut sequence.last);
            all.is_required &= sequence.is_required;
            if !self.eat(b'|') {
                return Some(all);
            }
        }
    }

    /// An atom and its count. Each copy needs states of its own, so the atom is parsed again.
    fn repeated(&mut self, depth: usize) -> Option<Part> {
        let atom = self.rest;
        let mut copy = self.atom(depth)?;
        let (least, most) = self.count()?;
        let (after, copies) = (self.rest, most.unwrap_or(least.max(1)));
        let mut all = Part::default();
        for index in 0..copies {
            if index > 0 {
                self.rest = atom;
                copy = self.atom(depth)?;
            }
            if most.is_none() && index + 1 == copies {
                self.link(&copy, &copy)?;
            }
            copy.is_required &= index < least;
            all = self.join(all, std::mem::take(&mut copy))?;
        }
        self.rest = after;
        Some(all)
    }

    /// The least number of copies, and the most if there is a limit.
    fn count(&mut self) -> Option<(usize, Option<usize>)> {
        Some(match () {
            _ if self.eat(b'*') => (0, None),
            _ if self.eat(b'+') => (1, None),
            _ if self.eat(b'?') => (0, Some(1)),
            _ if self.eat(b'{') => {
                let (inside, rest) = str::from_utf8(self.rest).ok()?.split_once('}')?;
                self.rest = rest.as_bytes();
                let (least, most) = inside.split_once(',').unwrap_or((inside, inside));
                let least = least.parse().ok()?;
                match most {
                    "" => (least, None),
                    _ => (least, Some(most.parse().ok().filter(|&most| most >= least)?)),
                }
            }
            _ => (1, Some(1)),
        })
    }

    fn atom(&mut self, depth: usize) -> Option<Part> {
        self.spend(1)?;
        if depth < DEEPEST && self.eat(b'(') {
            return self.choice(depth + 1).filter(|_| self.eat(b')'));
        }
        let digits = match () {
            _ if self.eat(b'.') => u32::MAX,
            _ if self.eat(b'[') => self.class()?,
            _ => 1 << self.digit()?,
        };
        let state = self.nfa.edges.len();
        self.nfa.edges.push(Vec::new());
        Some(Part { first: vec![(digits, state)], last: vec![state], is_required: true })
    }

    fn class(&mut self) -> Option<u32> {
        let (is_negated, mut digits) = (self.eat(b'^'), 0);
        while !self.eat(b']') {
            let low = self.digit()?;
            let high = if self.eat(b'-') { self.digit()? } else { low };
            digits = (low..=high).fold(digits, |digits, digit| digits | 1 << digit);
        }
        Some(if is_negated { !digits } else { digits })
    }

    /// From 0 for the 1. `A` is 10.
    fn digit(&mut self) -> Option<u32> {
        self.spend(1)?;
        char::from(*self.rest.split_off_first()?).to_digit(17)?.checked_sub(1)
    }

    fn link(&mut self, before: &Part, after: &Part) -> Option<()> {
        self.spend(before.last.len() * after.first.len())?;
        before.last.iter().for_each(|&state| self.nfa.edges[state].extend(&after.first));
        Some(())
    }

    fn join(&mut self, mut before: Part, mut after: Part) -> Option<Part> {
        self.link(&before, &after)?;
        if !before.is_required {
            before.first.append(&mut after.first);
        }
        if after.is_required {
            before.last.clear();
        }
        before.last.append(&mut after.last);
        before.is_required |= after.is_required;
        Some(before)
    }
}
