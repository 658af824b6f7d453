//! An unrolled automaton as a layered graph with the fewest states.

use super::super::domains::Domains;
use super::super::lanes::{Bits, each};
use hanbeon_hitting::encode;

use crate::model::{Cell, MAX_SIZE};

/// All the transitions from a state to one of the next layer. Each layer numbers its own from 0.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) digits: Bits,
}

/// It has one state at its start, and one at its end.
pub(in super::super) struct Graph {
    /// A cell may come twice. Its places then count as independent until it is fixed.
    pub(in super::super) cells: Vec<Cell>,
    /// By place, in the order of their first states.
    pub(super) layers: Vec<Vec<Edge>>,
}

/// By digit, the state that follows, counted from 1, or 0.
type Future = [u32; MAX_SIZE];

impl Graph {
    /// Leaves out the digits that are gone, and merges the states that have the same future.
    pub(in super::super) fn new(
        cells: &[Cell],
        unrolled: &encode::Automaton,
        domains: &Domains,
    ) -> Self {
        let mut layers = Vec::with_capacity(cells.len());
        // The states of the layer after that lead on, each with its number here.
        let mut later: Vec<(i64, u32)> = Vec::new();
        for (&cell, layer) in cells.iter().zip(unrolled.layers()).rev() {
            let (mut edges, mut numbers) = (Vec::<Edge>::new(), Vec::new());
            let mut futures: Vec<(Future, u32)> = Vec::new();
            for transitions in layer.chunk_by(|a, b| a.from == b.from) {
                let (mut future, mut digits) = ([0; MAX_SIZE], 0);
                for step in transitions.iter().filter(|step| domains[cell] >> step.symbol & 1 == 1)
                {
                    future[step.symbol] =
                        match later.binary_search_by_key(&step.to, |state| state.0) {
                            Ok(at) => later[at].1 + 1,
                            Err(_) => u32::from(layers.is_empty()),
                        };
                    digits |= Bits::from(future[step.symbol] != 0) << step.symbol;
                }
                if digits == 0 {
                    continue;
                }
                let at =
                    futures.binary_search_by(|other| other.0.cmp(&future)).unwrap_or_else(|at| {
                        let from = futures.len();
                        futures.insert(at, (future, from as u32));
                        while let Some(to) = each(digits).next().map(|digit| future[digit]) {
                            let alike = future
                                .iter()
                                .rev()
                                .fold(0, |bits, &other| bits << 1 | Bits::from(other == to));
                            edges.push(Edge { from, to: to as usize - 1, digits: alike });
                            digits &= !alike;
                        }
                        at
                    });
                numbers.push((transitions[0].from, futures[at].1));
            }
            later = numbers;
            layers.push(edges);
        }
        layers.reverse();
        Self { cells: cells.to_vec(), layers }
    }

    /// How many states there are before a place.
    pub(super) fn width(&self, place: usize) -> usize {
        self.layers.get(place).and_then(|edges| edges.last()).map_or(1, |edge| edge.from + 1)
    }

    /// The sets of digits in the accepted words that repeat no digit. It gives up if more than
    /// `most` pairs of a state and such a set are reached at one place.
    pub(in super::super) fn digit_sets(&self, most: usize) -> Option<Vec<Bits>> {
        let mut paths: Vec<(usize, Bits)> = vec![(0, 0)];
        for layer in &self.layers {
            let mut longer = Vec::new();
            for edge in layer {
                let first = paths.partition_point(|&(state, _)| state < edge.from);
                for &(_, used) in paths[first..].iter().take_while(|path| path.0 == edge.from) {
                    for path in each(edge.digits & !used).map(|digit| (edge.to, used | 1 << digit))
                    {
                        match longer.binary_search(&path) {
                            Ok(_) => {}
                            Err(_) if longer.len() == most => return None,
                            Err(at) => longer.insert(at, path),
                        }
                    }
                }
            }
            paths = longer;
        }
        Some(paths.into_iter().map(|(_, used)| used).collect())
    }

    /// The digits that every accepted word has.
    pub(in super::super) fn held_digits(&self) -> Bits {
        let mut later = vec![0];
        for (place, layer) in self.layers.iter().enumerate().rev() {
            let mut held = vec![Bits::MAX; self.width(place)];
            for &Edge { from, to, digits } in layer {
                held[from] &= later[to] | if digits.is_power_of_two() { digits } else { 0 };
            }
            later = held;
        }
        later[0]
    }
}
