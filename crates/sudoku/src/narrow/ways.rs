//! The ways to meet a relation while some of its cells differ.

use super::builder::Builder;
use super::diagram::{Diagram, END, Walk, reach};
use crate::model::{Cell, Digit, Digits, Relation};

#[derive(Clone, Debug)]
pub(crate) struct Ways {
    pub(crate) cells: Vec<Cell>,
    form: Form,
}

#[derive(Clone, Debug)]
enum Form {
    Diagram(Diagram),
    /// For a sum with too many subtotals: only its least and its most are compared with the total.
    Bounds {
        weights: Vec<i64>,
        total: i64,
    },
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

    /// Just the ways within `live`, which are quicker to go through many times.
    pub(crate) fn within(&self, live: &[Digits]) -> Self {
        let Form::Diagram(diagram) = &self.form else { return self.clone() };
        let mut smaller = Diagram { root: None, edges: vec![Box::default()] };
        let mut copies = vec![None; diagram.edges.len()];
        copies[END as usize] = Some(Some(END));
        smaller.root = diagram
            .root
            .and_then(|root| smaller.copy(diagram, root, &self.cells, live, &mut copies));
        Self { cells: self.cells.clone(), form: Form::Diagram(smaller) }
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
            // Most conditions are pairs, and they need no walk.
            Form::Diagram(diagram) if let [first, second] = self.cells[..] => {
                let mut supports = [Digits::NONE; 2];
                for &(digits, to) in &diagram.edges[diagram.root? as usize] {
                    let partners = diagram.edges[to as usize][0].0;
                    let both = [(digits, first), (partners, second)]
                        .map(|(digits, cell)| digits.intersection(live[cell.index()]));
                    if both.iter().all(|digits| !digits.is_empty()) {
                        supports = [0, 1].map(|place| supports[place].union(both[place]));
                    }
                }
                (!supports[0].is_empty()).then(|| supports.to_vec())
            }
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
