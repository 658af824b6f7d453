//! Many puzzles at once, one in each lane of a vector, written once for every instruction set.
//!
//! All lanes run a few rounds of deduction together. Then they are written out, scalar code serves
//! those that are dead, solved or stalled, and they are read in again. Everything that touches a
//! vector is inlined and avoids closures, so that it is compiled with the entry point's features.

#![expect(clippy::needless_range_loop, reason = "indices into several arrays at once")]

#[cfg(target_arch = "x86_64")]
mod boxes;
mod branch;
mod grids;
mod node;
mod stacks;

#[cfg(target_arch = "x86_64")]
pub(crate) use boxes::{narrow_one, search_one};
pub(crate) use node::ALL_DIGITS;

use crate::Cells;
use crate::lanes::Lanes;
use grids::{Grids, Round};
use stacks::Stacks;

/// Between two services, which cost about as much as two rounds. Three or five are slightly slower.
const ROUNDS: usize = 4;

const ALL_PLACED: u16 = 9 * ALL_DIGITS;

/// Puzzles, and what was found for each.
pub(crate) struct Work<'a> {
    pub(crate) puzzles: &'a [Cells<'a>],
    pub(crate) tallies: &'a mut [Tally],
    /// A puzzle is left at this many solutions, which must be at least one.
    pub(crate) limit: u64,
    /// Whether idle lanes may take over parts of a search. Which solution comes first then depends
    /// on the other puzzles.
    pub(crate) shares_searches: bool,
}

/// What was found for one puzzle. This is for Hanbeon's own crates, and promises nothing.
#[derive(Clone, Copy, Debug)]
pub struct Tally {
    /// Its solutions, up to the limit.
    pub count: u64,
    /// The first solution, if `count` is not zero.
    pub solution: [u8; 81],
}

impl Tally {
    pub(crate) const NONE: Self = Self { count: 0, solution: [0; 81] };
}

#[inline(always)]
pub(crate) fn search<V: Lanes>(work: &mut Work) {
    let none = V::splat(0);
    let (mut grids, mut stacks, mut scratch) =
        (Grids::<V>::new(), Stacks::new(V::COUNT), [none; 81]);
    stacks.employ_idle_lanes(work);
    while stacks.busy() != 0 {
        node::load(&mut grids.cells, &stacks.nodes, &stacks.tops);
        stacks.make_guesses(&mut grids.cells);
        grids.gather_triads();

        let mut placed_before = none;
        for _ in 1..ROUNDS {
            placed_before = grids.round().placed;
        }
        let Round { placed, overfull } = grids.round();
        let dead = stacks.busy() & overfull.if_zero(grids.settle(), none).zero_lanes();
        let alive = stacks.busy() & !dead;
        let solved = alive & placed.plus(V::splat(ALL_PLACED.wrapping_neg())).zero_lanes();
        // The sum never falls in a live lane, so it has grown just if it has a new bit.
        let stalled = alive & !solved & placed.without(placed_before).zero_lanes();

        node::store(&grids.cells, &mut stacks.nodes, &stacks.tops);
        if stalled != 0 {
            let scores = branch::best_pairs(&grids, &mut scratch);
            stacks.branch(stalled, scores.parts().as_flattened());
        }
        stacks.record(solved, work);
        stacks.backtrack((dead | solved) & stacks.busy());
        stacks.employ_idle_lanes(work);
    }
}
