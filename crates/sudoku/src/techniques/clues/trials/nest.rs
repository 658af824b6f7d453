//! Suppositions inside a supposition.

use super::follow::{Branch, Follower};
use crate::model::{Cell, Mark};

/// The work that each round allows a net, and how many candidates it tries.
pub(super) const ROUNDS: [(u64, usize); 2] = [(1_000_000, 24), (4_000_000, 12)];
/// The work that a decisive net may take.
pub(super) const MOST_WORK: u64 = 400_000_000;
/// How many cells with the fewest candidates are looked into for the next supposition.
const CELLS_TRIED: usize = 16;
/// The most suppositions that are open at once.
const MOST_DEPTH: usize = 16;

/// How much refuting a mark is worth, and how near it is: its branch removes much, and its cell has
/// few other candidates.
pub(super) fn promise(outer: &Branch, mark: Mark, branch: &Branch) -> usize {
    100 * branch.removals / (1 + outer.live[mark.cell.index()].len())
}

/// Brings the branch to a dead end, unless the follower's work passes `most_work` first.
pub(super) fn refute(follower: &Follower, branch: &mut Branch, most_work: u64) -> bool {
    refute_within(follower, branch, most_work, MOST_DEPTH)
}

fn refute_within(follower: &Follower, branch: &mut Branch, most_work: u64, depth: usize) -> bool {
    while branch.dead_end.is_none() {
        let Some((mark, mut inner)) = cases(follower, branch).into_iter().next() else {
            return false;
        };
        if depth == 0
            || follower.work() > most_work
            || !refute_within(follower, &mut inner, most_work, depth - 1)
        {
            return false;
        }
        branch.refute(mark, inner);
        follower.follow(branch, usize::MAX);
    }
    true
}

/// The marks of the cell whose marks, all together, come nearest to failing; the most telling first.
pub(super) fn cases(follower: &Follower, branch: &Branch) -> Vec<(Mark, Branch)> {
    let mut cells: Vec<Cell> = branch.candidates().map(|mark| mark.cell).collect();
    cells.dedup();
    cells.sort_by_key(|cell| branch.live[cell.index()].len());
    let (mut best, mut least) = (Vec::new(), usize::MAX);
    for &cell in cells.iter().take(CELLS_TRIED) {
        let mut total = 0;
        let case = |digit| {
            let inner = follower.suppose(branch, Mark { cell, digit }, usize::MAX);
            total += cost(&inner);
            (total < least).then_some((Mark { cell, digit }, inner))
        };
        if let Some(cases) = branch.live[cell.index()].iter().map(case).collect() {
            (best, least) = (cases, total);
        }
    }
    best.sort_by_key(|(_, inner)| cost(inner));
    best
}

/// Estimates the work of bringing a branch to a dead end. The more it has removed, the nearer one is.
fn cost(branch: &Branch) -> usize {
    match branch.dead_end {
        Some(_) => 10 + branch.rounds,
        None => 60 + 20_000 / (10 + branch.removals),
    }
}
