//! An automaton along a line: a digit stays if it lies on a path from the start to the end.

use super::super::domains::{DeadEnd, Domains};
use super::super::lanes::{Bits, LANES, Lanes, Sets};
use super::super::peers::PeerMasks;
use super::graph::{Edge, Graph};
use super::{Narrowed, Propagator};
use crate::model::Cell;

/// Sets of states are kept in words of this many bits.
const WORD: usize = Bits::BITS as usize;

/// Edges, one in each lane, from states of one word to states of another.
struct Bundle {
    from_word: usize,
    to_word: usize,
    from: Lanes,
    to: Lanes,
    digits: Lanes,
}

pub(in super::super) struct Automaton {
    cells: Vec<Cell>,
    /// By place.
    layers: Vec<Vec<Bundle>>,
    /// Scratch space: the states that paths from the start reach, and those that lead to the end.
    /// The start has the first word, and the end the last.
    reached: Vec<Bits>,
    leading_on: Vec<Bits>,
}

impl Automaton {
    pub(in super::super) fn new(graph: &Graph) -> Self {
        let (mut layers, mut first_word) = (Vec::with_capacity(graph.layers.len()), 0);
        for (place, edges) in graph.layers.iter().enumerate() {
            let next_word = first_word + graph.width(place).div_ceil(WORD);
            let mut bundles: Vec<Bundle> = Vec::new();
            for &Edge { from, to, digits } in edges {
                let (from_word, to_word) = (first_word + from / WORD, next_word + to / WORD);
                let mut alike =
                    bundles.iter().rev().take_while(|bundle| bundle.from_word == from_word);
                let back = alike.position(|bundle| {
                    bundle.to_word == to_word && bundle.digits.as_array()[LANES - 1] == 0
                });
                let at = back.map_or(bundles.len(), |back| bundles.len() - 1 - back);
                if back.is_none() {
                    let [from, to, digits] = [Lanes::ZERO; 3];
                    bundles.push(Bundle { from_word, to_word, from, to, digits });
                }
                let bundle = &mut bundles[at];
                let lane = bundle.digits.as_array().iter().filter(|&&digits| digits != 0).count();
                bundle.from.as_mut_array()[lane] = 1 << (from % WORD);
                bundle.to.as_mut_array()[lane] = 1 << (to % WORD);
                bundle.digits.as_mut_array()[lane] = digits;
            }
            layers.push(bundles);
            first_word = next_word;
        }
        let words = vec![0; first_word + 1];
        Self { cells: graph.cells.clone(), layers, reached: words.clone(), leading_on: words }
    }
}

impl Propagator for Automaton {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn propagate(&mut self, domains: &mut Domains, _: &PeerMasks) -> Narrowed {
        let Self { cells, layers, reached, leading_on } = self;
        let end = reached.len() - 1;
        reached.fill(0);
        reached[0] = 1;
        for (&cell, layer) in cells.iter().zip(&*layers) {
            for edges in layer {
                let taken = edges.from.meeting(reached[edges.from_word])
                    & edges.digits.meeting(domains[cell]);
                reached[edges.to_word] |= (taken & edges.to).union();
            }
        }
        if reached[end] == 0 {
            return Err(DeadEnd);
        }
        leading_on.fill(0);
        leading_on[end] = 1;
        let mut removed = 0;
        for (&cell, layer) in cells.iter().zip(&*layers).rev() {
            let mut supported = Lanes::ZERO;
            for edges in layer {
                let taken = edges.from.meeting(reached[edges.from_word])
                    & edges.digits.meeting(domains[cell])
                    & edges.to.meeting(leading_on[edges.to_word]);
                leading_on[edges.from_word] |= (taken & edges.from).union();
                supported |= taken & edges.digits;
            }
            removed |= domains.keep(cell, supported.union());
        }
        Ok(removed)
    }

    fn cost(&self) -> usize {
        10 * self.layers.iter().map(Vec::len).sum::<usize>()
    }
}
