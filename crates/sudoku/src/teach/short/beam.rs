//! A beam search over paths, in order of their reading.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use super::openness::openness;
use super::reading::reading;
use super::strides::{Means, Stride};
use crate::model::{AnyBoard, Position};
use crate::step::Step;
use crate::teach::closure::Closure;
use crate::teach::prune::prune_beyond;

const WIDTHS: [usize; 7] = [1, 2, 4, 8, 16, 32, 64];
/// The work after which the search ends. A unit is about one false candidate in one position.
const MOST_WORK: usize = 5000;
/// The narrowest beam has to reach the end to be of any use, so it may take longer.
const MOST_WORK_AT_FIRST: usize = 60_000;
/// How many whole routes a beam prunes and compares.
const ROUTES_PER_WIDTH: usize = 4;

type Route = Vec<Rc<Stride>>;

/// The path with the least reading among `plain` and those that ever wider beams find.
pub(super) fn shortest(start: &Position, plain: Vec<Step>, means: Means) -> Vec<Step> {
    let least = total_reading(start, &plain);
    let mut beam = Beam { start, means, strides: HashMap::new(), work: 0, best: plain, least };
    for width in WIDTHS {
        if beam.least > 0 && !beam.is_spent(width) {
            beam.run(width);
        }
    }
    beam.best
}

fn total_reading(start: &Position, path: &[Step]) -> usize {
    path.iter().map(|step| reading(start.geometry(), step)).sum()
}

struct Beam<'a> {
    start: &'a Position,
    means: Means,
    /// Those of each position that some round has met.
    strides: HashMap<AnyBoard, Route>,
    work: usize,
    best: Vec<Step>,
    /// The reading of `best`.
    least: usize,
}

impl Beam<'_> {
    fn is_spent(&self, width: usize) -> bool {
        self.work >= if width == 1 { MOST_WORK_AT_FIRST } else { MOST_WORK }
    }

    /// Takes the routes from the least reading up, and extends each that is among the `width`
    /// closest to a solution so far.
    fn run(&mut self, width: usize) {
        let mut root = self.start.clone();
        self.means.basics.close(&mut root);
        let root_openness = openness(&root);
        let openness = |route: &Route| route.last().map_or(root_openness, |last| last.openness);
        let mut by_reading = BTreeMap::from([(0, vec![Route::new()])]);
        let (mut seen, mut leaders, mut finished) = (HashSet::new(), Vec::new(), 0);
        // Pruning may still make a longer route the best.
        while let Some((reading, mut routes)) = by_reading.pop_first()
            && reading <= self.least * 3 / 2
        {
            routes.sort_by_key(openness);
            for route in routes {
                if finished >= width * ROUTES_PER_WIDTH || self.is_spent(width) {
                    return;
                }
                let position = route.last().map_or(&root, |last| &last.after);
                if position.is_solved() {
                    self.finish(&route);
                    finished += 1;
                    continue;
                }
                let rank = leaders.partition_point(|&leader| leader <= openness(&route));
                if rank < width && seen.insert(position.board.clone()) {
                    leaders.insert(rank, openness(&route));
                    for stride in self.strides_from(position) {
                        let longer = route.iter().chain([stride]).cloned().collect();
                        by_reading.entry(reading + stride.reading).or_default().push(longer);
                    }
                }
            }
        }
    }

    fn strides_from(&mut self, position: &Position) -> &[Rc<Stride>] {
        self.strides.entry(position.board.clone()).or_insert_with(|| {
            let (strides, work) = self.means.strides(position);
            self.work += work;
            strides.into_iter().map(Rc::new).collect()
        })
    }

    /// Keeps the route's path if it is the best so far, and every step of it is proved.
    fn finish(&mut self, route: &Route) {
        let (mut position, mut path) = (self.start.clone(), Vec::new());
        let mut steps = route.iter().map(|stride| stride.step.clone());
        while let Some(step) = self.means.basics.step(&position).or_else(|| steps.next()) {
            position.apply(&step);
            path.push(step);
        }
        self.work += route.len().pow(2) * self.means.work_factor();
        let path = prune_beyond(self.means.basics, self.start, path);
        let (reading, mut position) = (total_reading(self.start, &path), self.start.clone());
        let is_proved = |step: &Step| {
            let holds = Closure::BASICS.has(step.technique()) || step.check(&position).is_ok();
            position.apply(step);
            holds
        };
        if reading < self.least && path.iter().all(is_proved) && position.is_solved() {
            (self.least, self.best) = (reading, path);
        }
    }
}
