use crate::kernel::{ALL_DIGITS, Tally, Work};
use crate::single::{self, State};
use crate::{Outcome, lanes};

/// A grid to solve. Cells go in reading order.
///
/// Its own methods answer for one puzzle as soon as possible. For many, a [`Batch`](crate::Batch)
/// is about twice as fast, and more with wider vectors.
#[derive(Clone, Debug)]
pub struct Puzzle(Owned);

#[derive(Clone, Debug)]
enum Owned {
    Digits([u8; 81]),
    /// Boxed, as a batch copies millions of the others.
    Candidates(Box<[u16; 81]>),
}

/// A [`Puzzle`] where the caller has it, and as given, so that a batch converts it with its own
/// instruction set. This is for Hanbeon's own crates, and promises nothing.
#[derive(Clone, Copy, Debug)]
pub enum Cells<'a> {
    /// As for [`Puzzle::from_digits`].
    Digits(&'a [u8; 81]),
    /// As for [`Puzzle::from_candidates`].
    Candidates(&'a [u16; 81]),
}

impl Puzzle {
    /// A puzzle from digits, with 0 for a blank. With a clash or a value above 9 it has no solution.
    #[inline]
    pub fn from_digits(digits: &[u8; 81]) -> Self {
        Self(Owned::Digits(*digits))
    }

    /// A pencilmark puzzle: bit 0 of a cell allows the digit 1, and so on up to bit 8. Higher bits
    /// are ignored.
    #[inline]
    pub fn from_candidates(candidates: &[u16; 81]) -> Self {
        Self(Owned::Candidates(Box::new(*candidates)))
    }

    /// The solutions, found one at a time. Their order may change between releases.
    pub fn solutions(&self) -> impl Iterator<Item = [u8; 81]> + use<> {
        self.solved_states().map(|state| state.digits())
    }

    /// The number of solutions, or `limit` if there are at least that many.
    pub fn count(&self, limit: u64) -> u64 {
        self.tally(limit.max(1)).count.min(limit)
    }

    /// Solves the puzzle, and proves that it has no other solution.
    pub fn solve(&self) -> Outcome {
        self.tally(2).outcome()
    }

    /// Spreads the grid over a vector. If it does not fit, or has many solutions to count, the lanes
    /// share the branches of this one search, which seldom has enough of them to fill the widest.
    fn tally(&self, limit: u64) -> Tally {
        let few = lanes::Spread::available()
            .map(|spread| (spread.search)(&self.candidates(), limit.min(2)));
        if let Some(tally) = few.filter(|tally| tally.count < 2 || limit == 2) {
            return tally;
        }
        let mut tally = Tally::NONE;
        if let Some(path) = lanes::vector_paths().last() {
            let (puzzles, tallies) = (&[self.cells()], std::slice::from_mut(&mut tally));
            (path.run)(&mut Work { puzzles, tallies, limit, shares_searches: true });
            return tally;
        }
        for (count, state) in (1..=limit).zip(self.solved_states()) {
            tally.count = count;
            if count == 1 {
                tally.solution = state.digits();
            }
        }
        tally
    }

    fn solved_states(&self) -> impl Iterator<Item = State> + use<> {
        single::solved_states(State::new(&self.candidates()))
    }

    fn candidates(&self) -> [u16; 81] {
        let mut candidates = [0; 81];
        self.cells().write_candidates(&mut candidates);
        candidates
    }

    #[inline]
    pub(crate) fn cells(&self) -> Cells<'_> {
        match &self.0 {
            Owned::Digits(digits) => Cells::Digits(digits),
            Owned::Candidates(candidates) => Cells::Candidates(candidates),
        }
    }
}

impl Cells<'_> {
    /// Fills the first 81 of `sets`.
    #[inline(always)]
    pub(crate) fn write_candidates(self, sets: &mut [u16]) {
        match self {
            Self::Digits(digits) => {
                for (set, &digit) in sets.iter_mut().zip(digits) {
                    let only = (1u32 << digit.min(10) >> 1) as u16;
                    *set = if digit == 0 { ALL_DIGITS } else { only & ALL_DIGITS };
                }
            }
            Self::Candidates(candidates) => {
                for (set, &candidates) in sets.iter_mut().zip(candidates) {
                    *set = candidates & ALL_DIGITS;
                }
            }
        }
    }
}
