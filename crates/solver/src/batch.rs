use crate::kernel::{Tally, Work};
use crate::lanes::{self, Path};
use crate::{Cells, Puzzle};

/// The puzzles that a thread takes at a time: enough that few lanes idle at the end.
const SHARE: usize = 1024;

/// Solves many puzzles at once, one in each lane of the CPU's widest vectors.
///
/// Its methods take any iterator, read it a few thousand puzzles ahead, and answer in order. The
/// answers do not depend on the instruction set, the threads or the other puzzles.
///
/// ```
/// use hanbeon_solver::{Batch, Outcome, Puzzle};
///
/// let puzzles = [[0; 81], [5; 81]].map(|digits| Puzzle::from_digits(&digits));
/// let outcomes: Vec<Outcome> = Batch::new().solve(puzzles.clone()).collect();
/// assert_eq!(outcomes, [Outcome::Several, Outcome::None]);
/// assert!(Batch::new().count(puzzles, 1000).eq([1000, 0]));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Batch {
    path: Path,
    #[cfg_attr(not(feature = "parallel"), expect(dead_code))]
    is_parallel: bool,
}

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It has none.
    None,
    /// It has these digits, and no other solution.
    Unique([u8; 81]),
    /// It has more than one.
    Several,
}

impl Tally {
    /// For a limit of at least two.
    #[inline]
    pub(crate) fn outcome(self) -> Outcome {
        match self.count {
            0 => Outcome::None,
            1 => Outcome::Unique(self.solution),
            _ => Outcome::Several,
        }
    }
}

impl Default for Batch {
    fn default() -> Self {
        Self::new()
    }
}

impl Batch {
    /// Uses the fastest instruction set that the CPU has. With the default feature `parallel`, it
    /// works on all threads of the current rayon pool.
    pub fn new() -> Self {
        Self::available().next().expect("the portable path runs anywhere")
    }

    /// A batch solver for each instruction set that the CPU has, the fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        lanes::paths().map(|path| Self { path, is_parallel: true })
    }

    /// The instruction set: `avx512`, `avx2`, `neon` or `portable`. More may come.
    pub fn instruction_set(self) -> &'static str {
        self.path.name
    }

    /// Works only on the thread that asks, for a program that has its own.
    pub fn on_this_thread(self) -> Self {
        Self { is_parallel: false, ..self }
    }

    /// Solves each puzzle, and proves that it has no other solution.
    pub fn solve(self, puzzles: impl IntoIterator<Item = Puzzle>) -> impl Iterator<Item = Outcome> {
        self.tally(puzzles, 2).map(Tally::outcome)
    }

    /// Some solution of each puzzle that has one. Which one may change between releases.
    pub fn first(
        self,
        puzzles: impl IntoIterator<Item = Puzzle>,
    ) -> impl Iterator<Item = Option<[u8; 81]>> {
        self.tally(puzzles, 1).map(|tally| (tally.count > 0).then_some(tally.solution))
    }

    /// Each puzzle's number of solutions, or `limit` if there are at least that many.
    pub fn count(
        self,
        puzzles: impl IntoIterator<Item = Puzzle>,
        limit: u64,
    ) -> impl Iterator<Item = u64> {
        self.tally(puzzles, limit.max(1)).map(move |tally| tally.count.min(limit))
    }

    fn tally(
        self,
        puzzles: impl IntoIterator<Item = Puzzle>,
        limit: u64,
    ) -> impl Iterator<Item = Tally> {
        let (mut puzzles, mut chunk) = (puzzles.into_iter().fuse(), Vec::new());
        let next_chunk = move || {
            chunk.clear();
            chunk.extend(puzzles.by_ref().take(self.chunk_length()));
            let cells = Vec::from_iter(chunk.iter().map(Puzzle::cells));
            (!cells.is_empty()).then(|| self.tallies(&cells, limit))
        };
        std::iter::from_fn(next_chunk).flatten()
    }

    fn chunk_length(self) -> usize {
        #[cfg(feature = "parallel")]
        if self.is_parallel {
            return 8 * SHARE * rayon::current_num_threads();
        }
        SHARE
    }

    /// Counts each puzzle's solutions up to a limit of at least one. It copies no puzzle and no
    /// solution, which would add a sixth to the time of easy ones. This is for Hanbeon's own crates,
    /// and promises nothing.
    #[doc(hidden)]
    pub fn tallies(self, puzzles: &[Cells], limit: u64) -> Vec<Tally> {
        // With a limit of one, a puzzle may have other solutions than the one that is shown.
        let (mut tallies, shares_searches) = (vec![Tally::NONE; puzzles.len()], limit > 1);
        let run = |puzzles: &[Cells], tallies: &mut [Tally]| {
            (self.path.run)(&mut Work { puzzles, tallies, limit, shares_searches })
        };
        #[cfg(feature = "parallel")]
        if self.is_parallel && puzzles.len() > 1 {
            use rayon::prelude::*;
            let share = SHARE.min(puzzles.len().div_ceil(rayon::current_num_threads()));
            let shares = puzzles.par_chunks(share).zip(tallies.par_chunks_mut(share));
            shares.for_each(|(puzzles, tallies)| run(puzzles, tallies));
            return tallies;
        }
        if !puzzles.is_empty() {
            run(puzzles, &mut tallies);
        }
        tallies
    }
}
