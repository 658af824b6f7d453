//! The ways to meet a relation while some of its cells differ, as a decision diagram: a layer of
//! nodes for each cell, and a path for each way.

use std::collections::HashMap;

use crate::model::{Cell, Digit, Digits, Relation};

/// The node after the last cell.
const END: u32 = 0;

#[derive(Debug)]
pub(crate) struct Ways {
    pub(crate) cells: Vec<Cell>,
    form: Form,
}

#[derive(Debug)]
enum Form {
    Diagram(Diagram),
    /// For a sum with too many subtotals: only its least and its most are compared with the total.
    Bounds {
        weights: Vec<i64>,
        total: i64,
    },
}

#[derive(Debug)]
struct Diagram {
    root: Option<u32>,
    /// By node: the digits that lead on from it, and where to.
    edges: Vec<Box<[(Digits, u32)]>>,
}

impl Ways {
    /// The work that makes a diagram of any row of a 9x9 grid. Beyond it, fewer ways are ruled out.
    pub(crate) const USUAL_WORK: usize = 400_000;

    /// The ways within `live`, which is by cell. `apart` gives the digits that two cells cannot
    /// both hold. If that takes more than `most_work`, it is left out.
    pub(crate) fn new(
        cells: &[Cell],
        relation: &Relation,
        live: &[Digits],
        apart: &dyn Fn(Cell, Cell) -> Digits,
        most_work: usize,
    ) -> Self {
        let sets: Vec<Digits> = cells.iter().map(|cell| live[cell.index()]).collect();
        let plain_work =
            if matches!(relation, Relation::Sum { .. }) { most_work } else { usize::MAX };
        let diagram =
            Builder::new(cells, relation, &sets, apart, most_work).build().or_else(|| {
                Builder::new(cells, relation, &sets, &|_, _| Digits::NONE, plain_work).build()
            });
        let form = match (diagram, relation) {
            (Some(diagram), _) => Form::Diagram(diagram),
            (None, Relation::Sum { weights, total }) => {
                Form::Bounds { weights: weights.clone(), total: *total }
            }
            (None, _) => unreachable!("only a sum's work is limited"),
        };
        Self { cells: cells.to_vec(), form }
    }

    /// A measure of the work of narrowing.
    pub(crate) fn size(&self) -> usize {
        match &self.form {
            Form::Diagram(diagram) => diagram.edges.len(),
            Form::Bounds { .. } => self.cells.len(),
        }
    }

    /// By place in `cells`: the digits that some way within `live` has there. None if no way is left.
    /// With one digit in each cell, that is exact.
    pub(crate) fn supports(&self, live: &[Digits]) -> Option<Vec<Digits>> {
        match &self.form {
            Form::Diagram(diagram) => {
                let mut walk =
                    Walk::new(diagram, &self.cells, live, vec![Digits::NONE; self.cells.len()]);
                walk.reaches_the_end(diagram.root?, 0).then_some(walk.supports)
            }
            Form::Bounds { weights, total } => {
                let sets: Vec<Digits> = self.cells.iter().map(|cell| live[cell.index()]).collect();
                within_bounds(&sets, weights, *total)
            }
        }
    }

    pub(crate) fn can_be_met(&self, live: &[Digits]) -> bool {
        match &self.form {
            Form::Diagram(diagram) => diagram.root.is_some_and(|root| {
                Walk::new(diagram, &self.cells, live, Vec::new()).reaches_the_end(root, 0)
            }),
            Form::Bounds { .. } => self.supports(live).is_some(),
        }
    }

    /// Every way within `live`, in dictionary order, unless there are more than `most`.
    pub(crate) fn listed(&self, live: &[Digits], most: usize) -> Option<Vec<Vec<Digit>>> {
        let Form::Diagram(diagram) = &self.form else { return None };
        let mut walk = Walk::new(diagram, &self.cells, live, Vec::new());
        let (mut ways, mut pending) =
            (Vec::new(), Vec::from_iter(diagram.root.map(|root| (root, Vec::new()))));
        while let Some((node, start)) = pending.pop() {
            if node == END {
                (ways.len() < most).then(|| ways.push(start))?;
                continue;
            }
            let place = start.len();
            for &(digits, to) in &diagram.edges[node as usize] {
                let digits = digits.intersection(live[self.cells[place].index()]);
                if !digits.is_empty() && walk.reaches_the_end(to, place + 1) {
                    pending
                        .extend(digits.iter().map(|digit| (to, [&start[..], &[digit]].concat())));
                }
            }
        }
        ways.sort_unstable();
        Some(ways)
    }
}

/// A search of a diagram that meets each node once.
struct Walk<'a> {
    diagram: &'a Diagram,
    cells: &'a [Cell],
    live: &'a [Digits],
    /// By node: whether it reaches the end, once that is known.
    outcomes: Vec<Option<bool>>,
    /// By place. If it is empty, the search stops at the first way.
    supports: Vec<Digits>,
}

impl<'a> Walk<'a> {
    fn new(
        diagram: &'a Diagram,
        cells: &'a [Cell],
        live: &'a [Digits],
        supports: Vec<Digits>,
    ) -> Self {
        let mut outcomes = vec![None; diagram.edges.len()];
        outcomes[END as usize] = Some(true);
        Self { diagram, cells, live, outcomes, supports }
    }

    fn reaches_the_end(&mut self, node: u32, place: usize) -> bool {
        if let Some(known) = self.outcomes[node as usize] {
            return known;
        }
        let (live, mut reaches) = (self.live[self.cells[place].index()], false);
        for &(digits, to) in &self.diagram.edges[node as usize] {
            if !digits.is_disjoint(live) && self.reaches_the_end(to, place + 1) {
                reaches = true;
                let Some(supported) = self.supports.get_mut(place) else { break };
                *supported = supported.union(digits.intersection(live));
            }
        }
        self.outcomes[node as usize] = Some(reaches);
        reaches
    }
}

/// The least and the most that a cell adds to a sum.
fn reach(digits: Digits, weight: i64) -> [i64; 2] {
    let values = digits.iter().map(|digit| digit.value() as i64 * weight);
    [values.clone().min().unwrap_or(0), values.max().unwrap_or(0)]
}

fn within_bounds(sets: &[Digits], weights: &[i64], total: i64) -> Option<Vec<Digits>> {
    let reaches = sets.iter().zip(weights).map(|(&set, &weight)| reach(set, weight));
    let [least, most] = reaches.fold([0, 0], |sum, own| [sum[0] + own[0], sum[1] + own[1]]);
    let supported = |(&set, &weight): (&Digits, &i64)| {
        let [low, high] = reach(set, weight);
        let others = least - low..=most - high;
        let fits = |digit: &Digit| others.contains(&(total - digit.value() as i64 * weight));
        Some(set.iter().filter(fits).collect::<Digits>()).filter(|digits| !digits.is_empty())
    };
    sets.iter().zip(weights).map(supported).collect()
}

struct Builder<'a> {
    relation: &'a Relation,
    sets: &'a [Digits],
    /// By place: the later places that it sees, with the digits that they cannot share.
    rivals: Vec<Vec<(usize, Digits)>>,
    /// By place, for a sum: the least and the most of the cells from there on.
    rests: Vec<[i64; 2]>,
    /// By place, the relation's state and the digits that later cells have lost.
    known: HashMap<(usize, i64, Vec<Digits>), Option<u32>>,
    /// Nodes with the same edges are one node.
    nodes: HashMap<Box<[(Digits, u32)]>, u32>,
    edges: Vec<Box<[(Digits, u32)]>>,
    work_left: usize,
}

struct OutOfWork;

impl<'a> Builder<'a> {
    fn new(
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
            known: HashMap::new(),
            nodes: HashMap::new(),
            edges,
            work_left,
        }
    }

    fn build(mut self) -> Option<Diagram> {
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
