//! Almost locked sets around a centre. An *arm* is a set that loses one digit if some candidate is
//! true, so that it must hold another. ALS-XZ is a set with one arm, ALS-XY-Wing a set with two,
//! and a death blossom a cell with an arm for each candidate.

use super::graph::{Builder, Edge, Graph};
use super::table::{BitMatrix, Row};
use crate::model::{Board, Mark};
use crate::step::{Blossom, Pattern, Step};
use crate::techniques::sink::{Flow, GO_ON, Sink};

/// The most pairs of sets that are listed, smallest first. It takes a position full of singles, or
/// with no solution, to have more.
const MOST_PAIRS: usize = 5000;

pub(crate) fn xz<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    Arms::new(&graph_of(board)).pairs(sink)
}

pub(crate) fn xy_wings<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    Arms::new(&graph_of(board)).wings(sink)
}

pub(crate) fn death_blossoms<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    Arms::new(&graph_of(board)).blossoms(sink)
}

fn graph_of<const W: usize>(board: &Board<W>) -> Graph<'_, W> {
    Builder::new(board).cells(board.open()).sets().linked_by_digit()
}

fn edges<const W: usize>(graph: &Graph<W>) -> impl Iterator<Item = Edge> {
    (0..graph.nodes.len()).flat_map(|node| &graph.strong[node]).copied()
}

struct Arms<'a, const W: usize> {
    graph: &'a Graph<'a, W>,
    /// By node: the candidates that some set excludes if the node is false.
    if_false: BitMatrix,
}

impl<'a, const W: usize> Arms<'a, W> {
    fn new(graph: &'a Graph<'a, W>) -> Self {
        let mut if_false = graph.excluded.blank();
        for edge in edges(graph) {
            if_false[edge.from].add(&graph.excluded[edge.to]);
        }
        Self { graph, if_false }
    }

    /// By node: the candidates that some arm excludes if the node is true.
    fn if_true(&self) -> BitMatrix {
        let mut table = self.if_false.blank();
        for node in 0..self.graph.nodes.len() {
            self.graph.weak[node].iter().for_each(|&rival| table[node].add(&self.if_false[rival]));
        }
        table
    }

    /// The arm with the fewest cells that starts at one of `nodes` and excludes the target.
    fn smallest_arm(&self, nodes: &[usize], target: usize) -> Option<Edge> {
        let useful = nodes.iter().filter(|&&node| self.if_false[node].has(target));
        let hits = |edge: &&Edge| self.graph.excluded[edge.to].has(target);
        let arms = useful.filter_map(|&node| self.graph.strong[node].iter().find(hits));
        arms.copied().min_by_key(|edge| edge.weight())
    }

    fn pairs(&self, sink: &mut Sink) -> Flow {
        let (graph, if_true) = (self.graph, self.if_true());
        let meet = |a: &[u64], b: &[u64]| a.shared(b).next().is_some();
        let keep_the_smallest = |paths: &mut Vec<[Edge; 2]>| {
            paths.sort_by_key(|path| path[0].weight() + path[1].weight());
            paths.truncate(MOST_PAIRS);
        };
        let mut paths = Vec::new();
        // Two sets that compete for two digits form a loop, which may act through their other
        // digits alone. Its ends exclude each other, so the second excludes the first's candidates.
        let closes = |first: Edge, second: Edge| graph.weak[first.from].contains(&second.to);
        let may_close = |edge: &Edge| if_true[edge.to].has(graph.first_candidate(edge.from));
        let may_hit = |edge: &Edge| meet(&graph.excluded[edge.from], &if_true[edge.to]);
        for first in edges(graph).filter(|edge| may_hit(edge) || may_close(edge)) {
            // Each pair is met from both ends.
            let rivals = graph.weak[first.to].iter().filter(|&&rival| rival > first.to);
            let seconds = rivals.flat_map(|&rival| &graph.strong[rival]);
            let hits = |&&second: &&Edge| {
                graph.nodes[second.to].digit == graph.nodes[first.from].digit
                    && (meet(&graph.excluded[first.from], &graph.excluded[second.to])
                        || closes(first, second))
            };
            paths.extend(seconds.filter(hits).map(|&second| [first, second]));
            if paths.len() > 2 * MOST_PAIRS {
                keep_the_smallest(&mut paths);
            }
        }
        keep_the_smallest(&mut paths);
        let (mut removed, mut loops) = (graph.excluded.blank_row(), Vec::new());
        for path in paths {
            let step = graph.step(sink.technique, &path, &mut removed);
            if closes(path[0], path[1]) {
                let mut causes = path.map(Edge::cause_id);
                causes.sort_unstable();
                if step.eliminations().is_empty() || loops.contains(&causes) {
                    continue;
                }
                loops.push(causes);
            }
            (sink.receive)(step)?;
        }
        GO_ON
    }

    /// For each candidate, the wing with the fewest cells.
    fn wings(&self, sink: &mut Sink) -> Flow {
        let (graph, if_true) = (self.graph, self.if_true());
        let mut best: Vec<Option<(usize, [Edge; 3])>> = vec![None; graph.candidates.len()];
        for pivot in edges(graph).filter(|edge| edge.from < edge.to) {
            for target in if_true[pivot.from].shared(&if_true[pivot.to]) {
                let to_beat = best[target].map_or(usize::MAX, |(weight, _)| weight);
                if pivot.weight() + 2 < to_beat
                    && let Some(left) = self.smallest_arm(&graph.weak[pivot.from], target)
                    && let Some(right) = self.smallest_arm(&graph.weak[pivot.to], target)
                    && left.weight() + pivot.weight() + right.weight() < to_beat
                {
                    let weight = left.weight() + pivot.weight() + right.weight();
                    best[target] = Some((weight, [left.reversed(), pivot, right]));
                }
            }
        }
        let mut found: Vec<_> =
            (0..).zip(best).filter_map(|(bit, wing)| Some((wing?, bit))).collect();
        found.sort_by_key(|((weight, _), _)| *weight);
        let mut removed = graph.excluded.blank_row();
        for ((_, path), target) in found {
            if !removed.has(target) {
                (sink.receive)(graph.step(sink.technique, &path, &mut removed))?;
            }
        }
        GO_ON
    }

    /// For each candidate, the blossom with the fewest cells.
    fn blossoms(&self, sink: &mut Sink) -> Flow {
        let graph = self.graph;
        let mut excluded_nodes = vec![Vec::new(); graph.candidates.len()];
        let mut if_true = BitMatrix::new(graph.candidates.len(), graph.candidates.len());
        for node in 0..graph.nodes.len() {
            for candidate in graph.excluded[node].bits() {
                excluded_nodes[candidate].push(node);
                if_true[candidate].add(&self.if_false[node]);
            }
        }
        let mut found = Vec::new();
        for stem in graph.board.open() {
            let own: Vec<usize> = graph
                .board
                .digits_at(stem)
                .iter()
                .map(|digit| graph.bit(Mark { cell: stem, digit }))
                .collect();
            let [first, second, ..] = own[..] else { continue };
            for target in if_true[first].shared(&if_true[second]) {
                if graph.candidates[target].cell != stem
                    && own.iter().all(|&bit| if_true[bit].has(target))
                {
                    let petals = own
                        .iter()
                        .filter_map(|&bit| self.smallest_arm(&excluded_nodes[bit], target));
                    found.push((stem, target, petals.collect::<Vec<Edge>>()));
                }
            }
        }
        found.sort_by_key(|(_, _, petals)| petals.iter().map(|edge| edge.weight()).sum::<usize>());
        let mut removed = graph.excluded.blank_row();
        for (stem, target, petals) in found {
            if !removed.has(target) {
                let is_target =
                    |&bit: &usize| petals.iter().all(|edge| graph.excluded[edge.to].has(bit));
                let bits: Vec<usize> =
                    graph.excluded[petals[0].to].bits().filter(is_target).collect();
                bits.iter().for_each(|&bit| removed.set(bit));
                let petals = petals.iter().map(|&edge| graph.inference(edge)).collect();
                let targets = bits.iter().map(|&bit| graph.candidates[bit]).collect();
                let pattern = Pattern::Blossom(Blossom { stem, petals });
                (sink.receive)(Step::eliminating(sink.technique, pattern, targets))?;
            }
        }
        GO_ON
    }
}
