//! The figures of each shape, over any number of walks.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ops::AddAssign;
use std::sync::Arc;

use super::minimal::Core;
use super::shape::{MOST_TRUTHS, Shape};

/// The shapes of the proofs in some walks through positions of type `P`. Neither the order of the
/// walks nor how surveys are merged changes the result.
#[derive(Debug)]
pub struct Survey<P> {
    pub(super) most_truths: usize,
    pub(super) shapes: HashMap<Shape, Figures<P>>,
    pub(super) totals: Totals,
}

/// What a survey knows of one shape.
#[derive(Debug)]
#[non_exhaustive]
pub struct Figures<P> {
    /// Its proofs. One counts once in a walk, for as long as its truths keep their marks.
    pub count: u64,
    /// The positions in which no proof has fewer truths than one of this shape.
    pub smallest: u64,
    /// The plainest of its proofs.
    pub example: Example<P>,
}

/// A proof, and where it holds. [`Example::instance`] has its units.
#[derive(Debug)]
pub struct Example<P> {
    pub(super) position: Arc<P>,
    pub(super) core: Core,
    pub(super) rank: Rank,
}

/// The least is the best example. No two proofs of one shape in different positions tie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    /// How many truths fewer would do in its position.
    pub(super) excess: u8,
    pub(super) marks: u8,
    pub(super) walk: u64,
    pub(super) position: u64,
}

/// What the walks of a survey came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Totals {
    /// The walks.
    pub walks: u64,
    /// The positions that had no single, and so were searched.
    pub searched: u64,
    /// Those of them in which nothing was found, so that the walk was given a mark.
    pub stuck: u64,
    /// Those of them that were too large, and were searched for fewer truths or not at all.
    pub cut_short: u64,
    /// The proofs.
    pub proofs: u64,
    /// Those of them that have no shape, as they are [too wide](super::Shapeless::TooWide).
    pub too_wide: u64,
    /// Those of them whose shapes were dropped, to keep to [`Survey::MOST_SHAPES`].
    pub beyond_table: u64,
}

impl<P> Survey<P> {
    /// A survey keeps only so many shapes, the least. Their figures are complete.
    pub const MOST_SHAPES: usize = 100_000;

    /// For proofs of up to so many truths, if that is from 1 to [`MOST_TRUTHS`].
    pub fn new(most_truths: usize) -> Option<Self> {
        let survey = Self { most_truths, shapes: HashMap::new(), totals: Totals::default() };
        (1..=MOST_TRUTHS).contains(&most_truths).then_some(survey)
    }

    /// Adds the walks of another survey.
    pub fn merge(&mut self, other: Self) {
        self.totals += other.totals;
        for (shape, theirs) in other.shapes {
            match self.shapes.entry(shape) {
                Entry::Vacant(entry) => drop(entry.insert(theirs)),
                Entry::Occupied(entry) => {
                    let ours = entry.into_mut();
                    ours.count += theirs.count;
                    ours.smallest += theirs.smallest;
                    if theirs.example.rank < ours.example.rank {
                        ours.example = theirs.example;
                    }
                }
            }
        }
        self.make_room();
    }

    /// The shapes by their number of truths, and then the most useful first: by `smallest`, then by
    /// `count`.
    pub fn finish(mut self) -> (Vec<(Shape, Figures<P>)>, Totals) {
        self.keep_least(Self::MOST_SHAPES);
        let mut shapes = Vec::from_iter(self.shapes);
        shapes.sort_unstable_by(|(a, of_a), (b, of_b)| {
            let by_use = (of_b.smallest, of_b.count).cmp(&(of_a.smallest, of_a.count));
            a.truths.cmp(&b.truths).then(by_use).then_with(|| a.cmp(b))
        });
        (shapes, self.totals)
    }

    /// A shape that is dropped may come back with wrong figures. But enough lesser ones stay that it is
    /// dropped again in the end.
    pub(super) fn make_room(&mut self) {
        if self.shapes.len() > Self::MOST_SHAPES * 3 / 2 {
            self.keep_least(Self::MOST_SHAPES);
        }
    }

    fn keep_least(&mut self, count: usize) {
        if self.shapes.len() > count {
            let first_dropped =
                Shape::clone(Vec::from_iter(self.shapes.keys()).select_nth_unstable(count).1);
            let dropped = self.shapes.extract_if(|shape, _| *shape >= first_dropped);
            self.totals.beyond_table += dropped.map(|(_, figures)| figures.count).sum::<u64>();
        }
    }
}

impl AddAssign for Totals {
    fn add_assign(&mut self, other: Self) {
        self.walks += other.walks;
        self.searched += other.searched;
        self.stuck += other.stuck;
        self.cut_short += other.cut_short;
        self.proofs += other.proofs;
        self.too_wide += other.too_wide;
        self.beyond_table += other.beyond_table;
    }
}
