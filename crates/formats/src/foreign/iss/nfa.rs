//! Nondeterministic automata, and the bits in which an `NFA` item holds one.
//!
//! The header has the form (2 bits), the widths of a state and the number of symbols (4 bits each,
//! less one), the numbers of starting and of other accepting states, which come first in that order,
//! and a bit for each starting state that accepts. Then each state has its transitions: in the plain
//! form a count and pairs of symbol and target, in the packed form a mask of symbols and the targets.

use hanbeon_sudoku::Clue;

use super::base64::{self, Order};
use crate::foreign::sketch::{Added, Sketch};

const PLAIN: usize = 0;
const PACKED: usize = 1;

#[derive(Debug, Default)]
pub(super) struct Nfa {
    /// By state: a set of digits, with bit 0 for the 1, and the state that they lead to.
    pub(super) edges: Vec<Vec<(u32, usize)>>,
    pub(super) starts: Vec<usize>,
    /// In ascending order.
    pub(super) accepting: Vec<usize>,
}

impl Nfa {
    pub(super) fn decode(text: &str) -> Option<Self> {
        let mut bits = base64::decode(text, Order::HighFirst)?;
        bits.truncate(bits.len() / 8 * 8);
        let rest = &mut &bits[..];
        let mut read = |width: usize| rest.split_off(..width).map(base64::number);
        let (form, state_bits, symbols) = (read(2)?, read(4)? + 1, read(4)? + 1);
        let (starts, others) = (read(state_bits)?, read(state_bits)?);
        let mut nfa = Self { starts: (0..starts).collect(), ..Self::default() };
        for start in (0..starts).rev() {
            nfa.accepting.extend((read(1)? == 1).then_some(start));
        }
        nfa.accepting.reverse();
        nfa.accepting.extend(starts..starts + others);
        let head_bits = match form {
            PLAIN => read(4)?,
            PACKED => symbols,
            _ => return None,
        };
        while head_bits > 0
            && let Some(head) = read(head_bits)
        {
            let edges: Option<_> = match form {
                PLAIN => (0..head)
                    .map(|_| Some((1 << read(width_of(symbols - 1))?, read(state_bits)?)))
                    .collect(),
                _ => (0..symbols)
                    .filter(|symbol| head >> symbol & 1 == 1)
                    .map(|symbol| Some((1 << symbol, read(state_bits)?)))
                    .collect(),
            };
            nfa.edges.push(edges?);
        }
        Some(nfa)
    }

    /// Adds it as a deterministic automaton, whose states are sets of its own.
    pub(super) fn add_to(&self, sketch: &mut Sketch, line: (&[usize], &str)) -> Added {
        // The work of a step depends on the sets, so it is counted here and paid for afterwards.
        let work = std::cell::Cell::new(0);
        let next = |states: &Vec<usize>, digit: usize| {
            let mut targets = Vec::new();
            for edges in states.iter().filter_map(|&state| self.edges.get(state)) {
                work.set(work.get() + 1 + edges.len());
                (work.get() <= MOST_WORK).then_some(())?;
                let taken = edges.iter().filter(|(digits, _)| digits >> (digit - 1) & 1 == 1);
                targets.extend(taken.map(|&(_, to)| to));
            }
            targets.sort_unstable();
            targets.dedup();
            (!targets.is_empty()).then_some(targets)
        };
        let accepts = |states: &Vec<usize>| {
            states.iter().any(|state| self.accepting.binary_search(state).is_ok())
        };
        sketch.add_machine(line, self.starts.clone(), next, accepts)?;
        let work = work.get() + self.starts.len();
        sketch.spend(if work > MOST_WORK { usize::MAX } else { work / 16 }, line.1)
    }
}

/// The most edges that are looked at to make one automaton deterministic.
const MOST_WORK: usize = 1 << 23;

fn width_of(number: usize) -> usize {
    number.checked_ilog2().map_or(0, |log| log as usize + 1)
}

/// A checked automaton clue, in the packed form.
pub(super) fn encode(clue: &Clue, size: usize) -> String {
    let mut states = vec![0];
    let ends = clue.transitions.iter().flat_map(|[from, _, to]| [from, to]);
    let mut add = |more: &mut dyn Iterator<Item = &usize>| {
        more.for_each(|state| states.extend((!states.contains(state)).then_some(state)));
        states.len()
    };
    let others = add(&mut clue.accepting.iter()) - 1;
    let state_bits = width_of(add(&mut { ends })).max(1);

    let mut bits = Vec::new();
    let mut write =
        |number: usize, width: usize| bits.extend((0..width).rev().map(|at| number >> at & 1 == 1));
    let header = [(PACKED, 2), (state_bits - 1, 4), (size - 1, 4), (1, state_bits)];
    header.into_iter().for_each(|(number, width)| write(number, width));
    write(others, state_bits);
    write(clue.accepting.contains(&0).into(), 1);
    for &state in &states {
        let mut edges: Vec<_> = clue.transitions.iter().filter(|edge| edge[0] == state).collect();
        edges.sort_unstable();
        write(edges.iter().map(|edge| 1 << (edge[1] - 1)).sum(), size);
        for edge in edges {
            write(states.iter().take_while(|&&other| other != edge[2]).count(), state_bits);
        }
    }
    bits.resize(bits.len().next_multiple_of(8), false);
    base64::encode(&bits, Order::HighFirst)
}
