//! A decision diagram: a layer of nodes for each cell, and a path for each way to fill them.

use crate::model::{Cell, Digits};

/// The node after the last cell.
pub(super) const END: u32 = 0;

#[derive(Clone, Debug)]
pub(super) struct Diagram {
    pub(super) root: Option<u32>,
    /// By node: the digits that lead on from it, and where to.
    pub(super) edges: Vec<Box<[(Digits, u32)]>>,
}

impl Diagram {
    /// Adds the ways of `from` that lead from its node over `cells` within `live`, and returns their
    /// node here. `copies` has that answer for each node that was asked.
    pub(super) fn copy(
        &mut self,
        from: &Self,
        node: u32,
        cells: &[Cell],
        live: &[Digits],
        copies: &mut [Option<Option<u32>>],
    ) -> Option<u32> {
        if let Some(known) = copies[node as usize] {
            return known;
        }
        let copied = |&(digits, to): &(Digits, u32)| {
            let digits = Some(digits.intersection(live[cells[0].index()]))
                .filter(|digits| !digits.is_empty())?;
            Some((digits, self.copy(from, to, &cells[1..], live, copies)?))
        };
        let edges: Box<[_]> = from.edges[node as usize].iter().filter_map(copied).collect();
        let copy = (!edges.is_empty()).then_some(self.edges.len() as u32);
        self.edges.extend(copy.map(|_| edges));
        copies[node as usize] = Some(copy);
        copy
    }
}

/// A search of a diagram that meets each node once.
pub(super) struct Walk<'a> {
    diagram: &'a Diagram,
    cells: &'a [Cell],
    live: &'a [Digits],
    /// By node: whether it reaches the end, once that is known.
    outcomes: Vec<Option<bool>>,
    /// By place. If it is empty, the search stops at the first way.
    pub(super) supports: Vec<Digits>,
    /// From this place on, every live digit has a way, so one more way is all that is of interest.
    saturated: usize,
}

impl<'a> Walk<'a> {
    pub(super) fn new(
        diagram: &'a Diagram,
        cells: &'a [Cell],
        live: &'a [Digits],
        supports: Vec<Digits>,
    ) -> Self {
        let mut outcomes = vec![None; diagram.edges.len()];
        outcomes[END as usize] = Some(true);
        Self { diagram, cells, live, outcomes, saturated: supports.len(), supports }
    }

    pub(super) fn reaches_the_end(&mut self, node: u32, place: usize) -> bool {
        if let Some(known) = self.outcomes[node as usize] {
            return known;
        }
        let (live, mut reaches) = (self.live[self.cells[place].index()], false);
        for &(digits, to) in &self.diagram.edges[node as usize] {
            let digits = digits.intersection(live);
            let is_known = || self.supports.get(place).is_none_or(|&known| digits.is_subset(known));
            if digits.is_empty() || reaches && place + 1 >= self.saturated && is_known() {
                continue;
            }
            if self.reaches_the_end(to, place + 1) {
                reaches = true;
                let Some(supported) = self.supports.get_mut(place) else { break };
                *supported = supported.union(digits);
                if *supported == live && place + 1 == self.saturated {
                    self.saturated = place;
                }
            }
        }
        self.outcomes[node as usize] = Some(reaches);
        reaches
    }
}

/// The least and the most that a cell adds to a sum.
pub(super) fn reach(digits: Digits, weight: i64) -> [i64; 2] {
    let values = digits.iter().map(|digit| digit.value() as i64 * weight);
    [values.clone().min().unwrap_or(0), values.max().unwrap_or(0)]
}
