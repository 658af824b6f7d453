//! Making the decision diagram of a relation whose cells may have to differ.

use rustc_hash::FxHashMap;

use super::diagram::{Diagram, END, reach};
use crate::model::{Cell, Digit, Digits, Relation};

pub(super) struct Builder<'a> {
    relation: &'a Relation,
    sets: &'a [Digits],
    /// By place: the later places that it sees, with the digits that they cannot share.
    rivals: Vec<Vec<(usize, Digits)>>,
    /// By place, for a sum: the least and the most of the cells from there on.
    rests: Vec<[i64; 2]>,
    /// By place, the relation's state and the digits that later cells have lost.
    known: FxHashMap<(usize, i64, Vec<Digits>), Option<u32>>,
    /// Nodes with the same edges are one node.
    nodes: FxHashMap<Box<[(Digits, u32)]>, u32>,
    edges: Vec<Box<[(Digits, u32)]>>,
    work_left: usize,
}

struct OutOfWork;

impl<'a> Builder<'a> {
    pub(super) fn new(
        cells: &[Cell],
        relation: &'a Relation,
        sets: &'a [Digits],
        apart: &dyn Fn(Cell, Cell) -> Digits,
        work_left: usize,
    ) -> Self {
        let rivals_of = |place: usize| {
            let later = (place + 1..cells.len()).filter(|&later| cells[later] != cells[place]);
            let shared = later
                .map(|later| (later, apart(cells[place], cells[later]).intersection(sets[later])));
            shared.filter(|(_, digits)| !digits.is_empty()).collect()
        };
        let mut rests = vec![[0, 0]; cells.len() + 1];
        if let Relation::Sum { weights, .. } = relation {
            for place in (0..cells.len()).rev() {
                let own = reach(sets[place], weights[place]);
                rests[place] = [0, 1].map(|end| rests[place + 1][end] + own[end]);
            }
        }
        let (rivals, edges) = ((0..cells.len()).map(rivals_of).collect(), vec![Box::default()]);
        Self {
            relation,
            sets,
            rivals,
            rests,
            known: FxHashMap::default(),
            nodes: FxHashMap::default(),
            edges,
            work_left,
        }
    }

    pub(super) fn build(mut self) -> Option<Diagram> {
        let root = self.node(0, 0, Vec::new()).ok()?;
        Some(Diagram { root, edges: self.edges })
    }

    /// The node for the ways that go on from here, if there are any. `lost` starts at this place,
    /// and ends with the last that has lost a digit.
    fn node(
        &mut self,
        place: usize,
        state: i64,
        lost: Vec<Digits>,
    ) -> Result<Option<u32>, OutOfWork> {
        if place == self.sets.len() {
            return Ok(Some(END));
        }
        self.work_left = self.work_left.checked_sub(4 + lost.len()).ok_or(OutOfWork)?;
        let key = (place, state, lost);
        if let Some(&known) = self.known.get(&key) {
            return Ok(known);
        }
        let (own, later) = key.2.split_first().unwrap_or((&Digits::NONE, &[]));
        let mut edges: Vec<(Digits, u32)> = Vec::new();
        for digit in self.sets[place].difference(*own).iter() {
            let Some(next) = self.after(place, state, digit) else { continue };
            let mut lost = later.to_vec();
            for &(rival, _) in
                self.rivals[place].iter().filter(|(_, digits)| digits.contains(digit))
            {
                lost.resize(lost.len().max(rival - place), Digits::NONE);
                lost[rival - place - 1].insert(digit);
            }
            let Some(to) = self.node(place + 1, next, lost)? else { continue };
            match edges.iter_mut().find(|(_, other)| *other == to) {
                Some((digits, _)) => digits.insert(digit),
                None => edges.push((Digits::of(digit), to)),
            }
        }
        let node = (!edges.is_empty()).then(|| {
            *self.nodes.entry(edges.into()).or_insert_with_key(|edges| {
                self.edges.push(edges.clone());
                self.edges.len() as u32 - 1
            })
        });
        self.known.insert(key, node);
        Ok(node)
    }

    /// The relation's state after a digit, unless it cannot be met from there.
    fn after(&self, place: usize, state: i64, digit: Digit) -> Option<i64> {
        match self.relation {
            Relation::Domain(allowed) => allowed.contains(digit).then_some(0),
            Relation::Pair(_) if place == 0 => Some(digit.index() as i64),
            Relation::Pair(allowed) => allowed[state as usize].contains(digit).then_some(0),
            Relation::Sum { weights, total } => {
                let (sum, [least, most]) =
                    (state + weights[place] * digit.value() as i64, self.rests[place + 1]);
                (least..=most).contains(&(total - sum)).then_some(sum)
            }
            Relation::Automaton(automaton) => {
                let layer = &automaton.layers()[place];
                let found = layer
                    .binary_search_by_key(&(state, digit.index()), |each| (each.from, each.symbol));
                Some(layer[found.ok()?].to)
            }
        }
    }
}
