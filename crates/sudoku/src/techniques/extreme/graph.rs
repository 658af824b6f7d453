//! The strong and weak links of a position. Every chain, and every wing of almost locked sets, is
//! a path in this graph; the techniques differ in the strong links that they put in.

use super::almost_locked;
use super::table::{BitMatrix, Lists, Row};
use crate::compile::Unit;
use crate::model::{Board, Cells, Digit, MAX_SIZE, Mark, Zone};
use crate::step::{CellSet, Chain, Ground, Inference, Node, Pattern, Step, Technique};
use crate::techniques::sink::marks;

/// Room for a graph without almost locked sets, so that its lists seldom move.
const USUAL_NODES: usize = 128;

/// A [`Node`] as the search keeps it.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Group<const W: usize> {
    pub(super) digit: Digit,
    pub(super) cells: Cells<W>,
}

#[derive(Clone, Copy)]
pub(super) enum Cause<const W: usize> {
    Unit(Unit),
    Set(Zone, Cells<W>),
}

/// A strong link, read in one direction.
#[derive(Clone, Copy, Default)]
pub(super) struct Edge {
    pub(super) from: usize,
    pub(super) to: usize,
    cause: u32,
    /// The number of truths that the link adds to a proof.
    weight: u32,
}

impl Edge {
    pub(super) fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }

    /// The same for all edges through one cell, house or set.
    pub(super) fn cause_id(self) -> u32 {
        self.cause
    }

    pub(super) fn weight(self) -> usize {
        self.weight as usize
    }
}

/// Collects the strong links of a [`Graph`].
pub(super) struct Builder<'a, const W: usize> {
    board: &'a Board<W>,
    nodes: Vec<Group<W>>,
    /// With `next_by_node`, a linked list for each mark: the nodes whose first mark it is.
    first_by_mark: Vec<Option<u32>>,
    next_by_node: Vec<Option<u32>>,
    causes: Vec<Cause<W>>,
    edges: Vec<(usize, Edge)>,
}

impl<'a, const W: usize> Builder<'a, W> {
    pub(super) fn new(board: &'a Board<W>) -> Self {
        let first_by_mark = vec![None; board.size().pow(3)];
        Self {
            board,
            nodes: Vec::with_capacity(USUAL_NODES),
            first_by_mark,
            next_by_node: Vec::with_capacity(USUAL_NODES),
            causes: Vec::with_capacity(USUAL_NODES),
            edges: Vec::with_capacity(2 * USUAL_NODES),
        }
    }

    /// Adds those of `cells` that have two candidates.
    pub(super) fn cells(mut self, cells: Cells<W>) -> Self {
        for cell in cells & self.board.with_candidates::<2>() {
            let digits = self.board.digits_at(cell).iter();
            let ends = digits.map(|digit| Group { digit, cells: Cells::of(cell) });
            self.add(Cause::Unit(Unit::Cell(cell)), 1, ends);
        }
        self
    }

    /// Adds the houses where a digit has two places. One that `has_groups` also comes in where its
    /// places fall into two parts that can each be ruled out by one candidate.
    pub(super) fn houses(mut self, has_groups: fn(Zone) -> bool) -> Self {
        let (board, mut splits) = (self.board, Vec::new());
        for digit in board.digits() {
            for &(house, cells) in board.houses() {
                let places = cells & board.places(digit);
                splits.clear();
                if let Some([first, _]) = places.pair() {
                    splits.push(Cells::of(first));
                } else if !places.is_empty() && has_groups(house) {
                    for outsider in board.places(digit) - cells {
                        let part = places & board.peers(outsider);
                        let rest = places - part;
                        let is_split = !part.is_empty() && !rest.is_empty();
                        let is_new = || splits.iter().all(|&known| known != part && known != rest);
                        let is_seen = || !(board.places_seeing(digit, rest) - cells).is_empty();
                        if is_split && is_new() && (rest.only().is_some() || is_seen()) {
                            splits.push(part);
                        }
                    }
                }
                for &part in &splits {
                    let ends = [part, places - part].map(|cells| Group { digit, cells });
                    self.add(Cause::Unit(Unit::Digit(house, digit)), 1, ends.into_iter());
                }
            }
        }
        self
    }

    /// Adds the almost locked sets of two or more cells.
    pub(super) fn sets(mut self) -> Self {
        let board = self.board;
        for (zone, set) in almost_locked::all(board) {
            let group = |digit| Group { digit, cells: set.cells & board.places(digit) };
            let is_seen = |end: &Group<W>| {
                end.cells.only().is_some() || !board.places_seeing(end.digit, end.cells).is_empty()
            };
            let ends = set.digits.iter().map(group).filter(is_seen);
            self.add(Cause::Set(zone, set.cells), set.size as u32, ends);
        }
        self
    }

    /// Links every two of `ends`.
    fn add(&mut self, cause: Cause<W>, weight: u32, ends: impl Iterator<Item = Group<W>>) {
        let mut earlier = [0; MAX_SIZE];
        for (count, end) in ends.enumerate() {
            let to = self.node(end);
            for &from in &earlier[..count] {
                let edge = Edge { from, to, cause: self.causes.len() as u32, weight };
                self.edges.extend([(from, edge), (to, edge.reversed())]);
            }
            earlier[count] = to;
        }
        self.causes.push(cause);
    }

    fn node(&mut self, group: Group<W>) -> usize {
        let first = marks(group.digit, group.cells).next().map_or(0, |mark| slot(self.board, mark));
        let known = self.starting_at(first).find(|&node| self.nodes[node] == group);
        known.unwrap_or_else(|| {
            self.next_by_node.push(self.first_by_mark[first].replace(self.nodes.len() as u32));
            self.nodes.push(group);
            self.nodes.len() - 1
        })
    }

    fn starting_at(&self, slot: usize) -> impl Iterator<Item = usize> {
        let list = std::iter::successors(self.first_by_mark[slot], |&node| {
            self.next_by_node[node as usize]
        });
        list.map(|node| node as usize)
    }

    /// The graph in which nodes exclude only their own digit.
    pub(super) fn linked_by_digit(self) -> Graph<'a, W> {
        self.finish(false)
    }

    /// The graph in which the candidates of one cell exclude each other, too.
    pub(super) fn linked_freely(self) -> Graph<'a, W> {
        self.finish(true)
    }

    fn finish(self, within_cells: bool) -> Graph<'a, W> {
        let board = self.board;
        let candidates: Vec<Mark> =
            board.digits().flat_map(|digit| marks(digit, board.places(digit))).collect();
        let mut numbers = vec![0u16; self.first_by_mark.len()];
        (0..).zip(&candidates).for_each(|(number, &mark)| numbers[slot(board, mark)] = number);

        let (mut excluded, mut weak) = (
            BitMatrix::new(self.nodes.len(), candidates.len()),
            Vec::with_capacity(8 * USUAL_NODES),
        );
        for (node, &Group { digit, cells }) in self.nodes.iter().enumerate() {
            let seen = board.places_seeing(digit, cells);
            let mut exclude = |mark: Mark, reach: Cells<W>| {
                excluded[node].set(numbers[slot(board, mark)].into());
                let others = self.starting_at(slot(board, mark));
                let inside = others.filter(|&other| (self.nodes[other].cells - reach).is_empty());
                weak.extend(inside.map(|other| (node, other)));
            };
            marks(digit, seen).for_each(|mark| exclude(mark, seen));
            if let Some(cell) = cells.only().filter(|_| within_cells) {
                let others = board.digits_at(cell).iter().filter(|&other| other != digit);
                others.for_each(|digit| exclude(Mark { cell, digit }, cells));
            }
        }
        let count = self.nodes.len();
        let (strong, weak) = (Lists::new(count, &self.edges), Lists::new(count, &weak));
        Graph {
            board,
            candidates,
            numbers,
            nodes: self.nodes,
            causes: self.causes,
            strong,
            weak,
            excluded,
        }
    }
}

fn slot<const W: usize>(board: &Board<W>, mark: Mark) -> usize {
    mark.cell.index() * board.size() + mark.digit.index()
}

pub(super) struct Graph<'a, const W: usize> {
    pub(super) board: &'a Board<W>,
    /// What the bits of a [`BitMatrix`] stand for.
    pub(super) candidates: Vec<Mark>,
    numbers: Vec<u16>,
    pub(super) nodes: Vec<Group<W>>,
    causes: Vec<Cause<W>>,
    /// By node: the edges from it, those with the fewest truths first.
    pub(super) strong: Lists<Edge>,
    /// By node: the nodes that it excludes.
    pub(super) weak: Lists<usize>,
    /// By node: the candidates that it excludes.
    pub(super) excluded: BitMatrix,
}

impl<const W: usize> Graph<'_, W> {
    pub(super) fn cause(&self, edge: Edge) -> Cause<W> {
        self.causes[edge.cause as usize]
    }

    /// The bit of a candidate.
    pub(super) fn bit(&self, mark: Mark) -> usize {
        self.numbers[slot(self.board, mark)].into()
    }

    pub(super) fn first_candidate(&self, node: usize) -> usize {
        let Group { digit, cells } = self.nodes[node];
        marks(digit, cells).next().map_or(0, |mark| self.bit(mark))
    }

    pub(super) fn inference(&self, edge: Edge) -> Inference {
        let node = |Group { digit, cells }: Group<W>| Node { digit, cells: cells.collect() };
        let ground = match self.cause(edge) {
            Cause::Unit(unit) => Ground::Unit(unit),
            Cause::Set(zone, cells) => Ground::Set(CellSet::new(self.board, zone, cells)),
        };
        Inference { ends: [edge.from, edge.to].map(|end| node(self.nodes[end])), ground }
    }

    /// All that follows from a path whose ends exclude some candidate, as a step. The candidates
    /// that it removes are added to `removed`.
    pub(super) fn step(&self, technique: Technique, path: &[Edge], removed: &mut [u64]) -> Step {
        let (first, last) = (path[0].from, path[path.len() - 1].to);
        let mut targets = self.excluded.blank_row();
        self.excluded[first].shared(&self.excluded[last]).for_each(|bit| targets.set(bit));
        let by_the_ends = targets.clone();
        let may_loop = !matches!(technique, Technique::RemotePair | Technique::EmptyRectangle);
        if may_loop && self.weak[last].contains(&first) {
            self.add_loop_targets(path, &mut targets);
        }
        removed.add(&targets);

        let links = path.iter().map(|&edge| self.inference(edge)).collect();
        let pattern = Pattern::Chain(Chain { links, is_loop: targets != by_the_ends });
        let Group { digit, cells } = self.nodes[first];
        if let Some(cell) = cells.only().filter(|_| first == last) {
            return Step::placing(technique, pattern, Mark { cell, digit });
        }
        let mut targets: Vec<Mark> = targets.bits().map(|bit| self.candidates[bit]).collect();
        if technique == Technique::RemotePair && self.nodes[last].digit == digit {
            let (other, ends) = (self.nodes[path[0].to].digit, cells | self.nodes[last].cells);
            for mark in marks(other, self.board.places_seeing(other, ends)) {
                removed.set(self.bit(mark));
                targets.push(mark);
            }
        }
        Step::eliminating(technique, pattern, targets)
    }

    fn add_loop_targets(&self, path: &[Edge], targets: &mut [u64]) {
        for pair in path.windows(2) {
            let ends = [pair[0].to, pair[1].from].map(|end| &self.excluded[end]);
            ends[0].shared(ends[1]).for_each(|bit| targets.set(bit));
        }
        for &edge in path {
            let Cause::Set(_, cells) = self.cause(edge) else { continue };
            let ends = [edge.from, edge.to].map(|end| self.nodes[end].digit);
            for digit in self.board.digits().filter(|digit| !ends.contains(digit)) {
                let held = cells & self.board.places(digit);
                if !held.is_empty() {
                    let seen = marks(digit, self.board.places_seeing(digit, held));
                    seen.for_each(|mark| targets.set(self.bit(mark)));
                }
            }
        }
    }
}
