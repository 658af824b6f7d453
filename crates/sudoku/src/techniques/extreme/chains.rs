//! The search for chains: breadth first, from every candidate at once.
//!
//! Each candidate has one bit, which stands for "suppose that it is true". Layer n holds the nodes
//! that then become true through n truths. A chain is found when such a node excludes the candidate
//! that was supposed, so each candidate meets its shortest chain first.

use super::graph::{Builder, Cause, Edge, Graph};
use super::table::{BitMatrix, Row};
use crate::compile::Unit;
use crate::model::{Board, Cell, Cells, Digits, Mark};
use crate::step::{Chain, Ground, Inference, Pattern, Step, Technique};
use crate::techniques::sink::{Flow, GO_ON, Scope, Sink};

/// The most truths in a chain.
pub(crate) const LONGEST: usize = 40;

pub(crate) fn x_chains<const W: usize>(board: &Board<W>, longest: usize, sink: &mut Sink) -> Flow {
    search(&Builder::new(board).houses(|_| false).linked_by_digit(), longest, sink)
}

pub(crate) fn xy_chains<const W: usize>(board: &Board<W>, longest: usize, sink: &mut Sink) -> Flow {
    search(&Builder::new(board).cells(board.open()).linked_by_digit(), longest, sink)
}

pub(crate) fn als_chains<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    search(&Builder::new(board).cells(board.open()).sets().linked_by_digit(), LONGEST, sink)
}

pub(crate) fn remote_pairs<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    let (mut left, mut steps) = (board.with_candidates::<2>(), Vec::new());
    while let Some(cell) = left.into_iter().next() {
        let digits = board.digits_at(cell).iter();
        let same_pair = digits.fold(left, |cells, digit| cells & board.places(digit));
        left = left - same_pair;
        if same_pair.count() >= 4 {
            let graph = Builder::new(board).cells(same_pair).linked_by_digit();
            steps.extend(sink.gather(|sink| search(&graph, LONGEST, sink)));
        }
    }
    sink.offer_smallest_first(steps)
}

/// Chains without almost locked sets are far cheaper to find, so for one step they come first.
pub(crate) fn aics<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    if sink.scope == Scope::Next {
        without_sets(board, sink)?;
    }
    with_sets(board, sink)
}

pub(crate) fn without_sets<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    search(&Builder::new(board).cells(board.open()).houses(|_| true).linked_freely(), LONGEST, sink)
}

pub(crate) fn with_sets<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    search(
        &Builder::new(board).cells(board.open()).houses(|_| true).sets().linked_freely(),
        LONGEST,
        sink,
    )
}

/// A box whose places for a digit lie on a cross, and a line with two places, one of them on an
/// arm of the cross.
pub(crate) fn empty_rectangles<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    let graph = Builder::new(board).houses(|house| !house.is_line()).linked_by_digit();
    let house_of = |edge| match graph.cause(edge) {
        Cause::Unit(Unit::Digit(house, _)) => Some(house),
        _ => None,
    };
    let cells_of = |node: usize| graph.nodes[node].cells;
    let is_straight = |cells: Cells<W>| {
        board.lines().into_iter().flatten().any(|&(_, line)| (cells - line).is_empty())
    };
    let mut removed = graph.excluded.blank_row();
    for &corner in (0..graph.nodes.len()).flat_map(|node| &graph.strong[node]) {
        let Some(house) = house_of(corner).filter(|house| !house.is_line()) else { continue };
        let inside = board.zones()[usize::from(house.index)].1;
        for &line in graph.weak[corner.to].iter().flat_map(|&node| &graph.strong[node]) {
            let ends = cells_of(line.from) | cells_of(line.to);
            let mut targets = graph.excluded[corner.from].shared(&graph.excluded[line.to]);
            if targets.any(|bit| !inside.contains(graph.candidates[bit].cell))
                && house_of(line).is_some_and(|house| house.is_line())
                && ends.pair().is_some()
                && (ends & inside).is_empty()
                && !is_straight(cells_of(corner.from) | cells_of(corner.to))
            {
                (sink.receive)(graph.step(sink.technique, &[corner, line], &mut removed))?;
            }
        }
    }
    GO_ON
}

/// Reports a shortest chain against each candidate that has one, shortest first.
fn search<const W: usize>(graph: &Graph<W>, longest: usize, sink: &mut Sink) -> Flow {
    let nodes = 0..graph.nodes.len();
    // A bit in a node's row says: if that candidate is true, the node is false (or true).
    let (mut known_false, mut known_true) = (graph.excluded.clone(), graph.excluded.blank());
    let mut newly_false = graph.excluded.clone();
    let mut layers = vec![graph.excluded.blank()];
    let mut removed = graph.excluded.blank_row();
    for length in 1..=longest {
        for node in nodes.clone().filter(|&node| !newly_false[node].is_clear()) {
            for edge in &graph.strong[node] {
                let arrival = length - 1 + edge.weight();
                while layers.len() <= arrival {
                    layers.push(graph.excluded.blank());
                }
                layers[arrival][edge.to].add(&newly_false[node]);
            }
        }
        let Some(layer) = layers.get_mut(length) else { break };
        layer.retain_new(&mut known_true);

        let (layer, mut paths) = (&layers[length], Vec::new());
        newly_false = graph.excluded.blank();
        for node in nodes.clone().filter(|&node| !layer[node].is_clear()) {
            graph.weak[node].iter().for_each(|&other| newly_false[other].add(&layer[node]));
            for target in layer[node].shared(&graph.excluded[node]).filter(|&bit| !removed.has(bit))
            {
                paths.push((target, trace(graph, &layers, target, node, length)));
            }
        }
        newly_false.retain_new(&mut known_false);

        paths.sort_by_cached_key(|(_, path)| reading_cost(graph, path));
        for (target, path) in paths {
            if !removed.has(target) {
                (sink.receive)(graph.step(sink.technique, &path, &mut removed))?;
            }
        }
    }
    GO_ON
}

/// Walks back from a node that `target` makes true in the layer of that `length`.
fn trace<const W: usize>(
    graph: &Graph<W>,
    layers: &[BitMatrix],
    target: usize,
    node: usize,
    length: usize,
) -> Vec<Edge> {
    let (mut path, mut at) = (Vec::new(), Some((node, length)));
    while let Some((node, length)) = at {
        let way_back = |back: &Edge| {
            let before = match length.checked_sub(back.weight())? {
                0 => graph.excluded[back.to].has(target).then_some(None)?,
                length => {
                    let mut rivals = graph.weak[back.to].iter().copied();
                    Some((rivals.find(|&rival| layers[length][rival].has(target))?, length))
                }
            };
            Some((back.reversed(), before))
        };
        let (edge, before) = graph.strong[node]
            .iter()
            .find_map(way_back)
            .expect("a bit in a layer came by some link");
        path.push(edge);
        at = before;
    }
    path.reverse();
    path
}

/// Among chains of one length, those with fewer candidates and digits read more easily.
fn reading_cost<const W: usize>(graph: &Graph<W>, path: &[Edge]) -> (usize, usize) {
    let nodes = path.iter().flat_map(|edge| [graph.nodes[edge.from], graph.nodes[edge.to]]);
    let digits = nodes.clone().map(|node| node.digit).collect::<Digits>();
    (nodes.map(|node| node.cells.count()).sum(), digits.len())
}

/// A chain's step under the narrowest name that fits it.
pub(crate) fn renamed(step: Step) -> Step {
    let Pattern::Chain(chain) = step.pattern() else { return step };
    let technique = narrowest_name(chain, step.eliminations());
    step.named(technique)
}

fn narrowest_name(chain: &Chain, targets: &[Mark]) -> Technique {
    let is_one = |cells: &[Cell]| cells.len() == 1;
    let [first, last] = chain.ends();
    let by_digit = chain.weak_links().all(|[from, to]| from.digit == to.digit)
        && first.digit == last.digit
        && (chain.is_loop || targets.iter().all(|mark| mark.digit == first.digit));
    let in_houses = |link: &Inference| matches!(link.ground, Ground::Unit(Unit::Digit(..)));
    let is_plain = chain.links.iter().flat_map(|link| &link.ends).all(|end| is_one(&end.cells));
    let has_sets = chain.links.iter().any(|link| matches!(link.ground, Ground::Set(_)));
    match chain.links.iter().filter(|link| in_houses(link)).count() {
        _ if !by_digit => Technique::Aic,
        0 if has_sets => Technique::AlsChain,
        0 => Technique::XyChain,
        count if count == chain.links.len() && is_plain => Technique::XChain,
        _ => Technique::Aic,
    }
}
