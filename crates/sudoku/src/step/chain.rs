//! A chain as data.

use super::parts::CellSet;
use crate::compile::Unit;
use crate::model::{Cell, Digit, Geometry, Mark};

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
}
