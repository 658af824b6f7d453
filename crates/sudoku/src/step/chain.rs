//! A chain as data, and the units that prove it.

use super::almost_locked::CellSet;
use crate::proof::Links;
use crate::{Cell, Digit, Geometry, Mark, Unit};

/// The claim that one of some cells holds a digit. With several cells it is a *group*.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Node {
    /// The digit.
    pub digit: Digit,
    /// The cells, in reading order.
    pub cells: Vec<Cell>,
}

impl Node {
    /// The node's candidates.
    pub fn marks(&self) -> impl Iterator<Item = Mark> + Clone + '_ {
        self.cells.iter().map(|&cell| Mark { cell, digit: self.digit })
    }

    /// Whether the mark and the node cannot both be true.
    pub fn excludes(&self, geometry: &Geometry, mark: Mark) -> bool {
        match self.digit == mark.digit {
            true => self.cells.iter().all(|&cell| geometry.sees(cell, mark.cell)),
            false => self.cells == [mark.cell],
        }
    }
}

/// Why the two ends of an [`Inference`] cannot both be false.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ground {
    /// They are all that is left of this cell or house.
    Unit(Unit),
    /// They are two digits of this almost locked set, which can spare only one.
    Set(CellSet),
}

/// A strong link in the wide sense: if one end is false, the other is true.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Inference {
    /// The ends, in the order that they are read.
    pub ends: [Node; 2],
    /// The reason.
    pub ground: Ground,
}

impl Inference {
    /// The number of its truths.
    pub(crate) fn size(&self) -> usize {
        match &self.ground {
            Ground::Unit(_) => 1,
            Ground::Set(set) => set.len(),
        }
    }

    /// Adds the links that act inside the inference, and returns its truths.
    pub(super) fn units(&self, links: &mut Links) -> Vec<Unit> {
        match &self.ground {
            Ground::Unit(unit) => vec![*unit],
            Ground::Set(set) => {
                let is_inner = |&digit: &Digit| self.ends.iter().all(|end| end.digit != digit);
                links.keep_apart(set, set.digits().iter().filter(is_inner));
                set.cells().into_iter().map(Unit::Cell).collect()
            }
        }
    }
}

/// Strong links in a row, each with a second end that excludes the first end of the next. So the
/// chain's first node or its last is true.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chain {
    /// The strong links; there is at least one.
    pub links: Vec<Inference>,
    /// Whether the last node excludes the first. Then every weak link has a true end, too, and
    /// every set holds all the digits that the chain does not pass through.
    pub is_loop: bool,
}

impl Chain {
    /// The first node and the last.
    pub fn ends(&self) -> [&Node; 2] {
        [&self.links[0].ends[0], &self.links[self.links.len() - 1].ends[1]]
    }

    /// The nodes that exclude each other, in order; for a loop, the last and the first too.
    pub fn weak_links(&self) -> impl Iterator<Item = [&Node; 2]> {
        let next = self.links[1..].iter().chain(self.is_loop.then(|| &self.links[0]));
        self.links.iter().zip(next).map(|(link, next)| [&link.ends[1], &next.ends[0]])
    }

    /// The chain through the same cells of two candidates, with the digits the other way round.
    pub(super) fn mirrored(&self) -> Self {
        let mut mirror = self.clone();
        mirror.links.iter_mut().for_each(|link| link.ends.reverse());
        mirror
    }

    /// The units of a remote pair, which is a chain for each of its digits.
    pub(crate) fn units_both_ways(&self, links: &mut Links, targets: &[Mark]) -> Vec<Unit> {
        let (own, other): (Vec<Mark>, Vec<Mark>) =
            targets.iter().partition(|mark| mark.digit == self.ends()[0].digit);
        let ways = [(self.clone(), own), (self.mirrored(), other)];
        let needed = ways.iter().filter(|(_, targets)| !targets.is_empty());
        needed.flat_map(|(chain, targets)| chain.units(links, targets)).collect()
    }

    pub(crate) fn units(&self, links: &mut Links, targets: &[Mark]) -> Vec<Unit> {
        let geometry = links.geometry;
        let truths: Vec<Unit> = self.links.iter().flat_map(|link| link.units(links)).collect();
        links.units.extend(&truths);
        let traps =
            |pair: &[&Node; 2], target| pair.iter().all(|end| end.excludes(geometry, target));
        let is_closed = targets.iter().any(|&target| !traps(&self.ends(), target));
        for [from, to] in self.weak_links().take(self.links.len() - usize::from(!is_closed)) {
            from.marks().for_each(|mark| links.exclude(mark, to));
        }
        for &target in targets {
            let mut pairs = [self.ends()].into_iter().chain(self.weak_links());
            if let Some(pair) = pairs.find(|pair| traps(pair, target)) {
                pair.iter().for_each(|end| links.exclude(target, end));
            } else if let Some(set) = self.set_excluding(geometry, target) {
                links.keep_apart(set, set.digits().iter().filter(|&digit| digit != target.digit));
                links.join(target.digit, target.cell, &set.places(target.digit));
            }
        }
        truths
    }

    /// A set of the loop that is sure to hold the target's digit, in a cell that the target sees.
    fn set_excluding(&self, geometry: &Geometry, target: Mark) -> Option<&CellSet> {
        self.links.iter().find_map(|link| {
            let Ground::Set(set) = &link.ground else { return None };
            let node = Node { digit: target.digit, cells: set.places(target.digit) };
            let is_held = !node.cells.is_empty() && !link.ends.contains(&node);
            (is_held && node.excludes(geometry, target)).then_some(set)
        })
    }
}
