//! Edition 1 of the numbered puzzles. What it draws from the stream, and in which order, is frozen.

use super::chains::{finishes, short_chains};
use super::clues;
use super::dig::{dig, sweep_until};
use super::dig_classic;
use super::fill::filled;
use super::hard_killer;
use crate::model::{Position, Variant};
use crate::random::Stream;
use crate::solve::Puzzle;
use crate::step::Level;

const EDITION: u64 = 1;

impl Variant {
    /// The levels that it has numbered puzzles for, the extreme one included.
    pub fn all_levels(self) -> &'static [Level] {
        if self == Self::Classic { Level::ALL } else { self.levels() }
    }

    /// Those of the [four levels](Level::DEALT) that it has numbered puzzles for.
    pub fn levels(self) -> &'static [Level] {
        match self {
            Self::Four => &Level::DEALT[..1],
            Self::Thermo
            | Self::Arrow
            | Self::Kropki
            | Self::Xv
            | Self::Sandwich
            | Self::Whispers
            | Self::Renban
            | Self::Killer => &Level::DEALT[..3],
            Self::Classic
            | Self::Six
            | Self::Sixteen
            | Self::X
            | Self::Windoku
            | Self::Jigsaw
            | Self::AntiKnight => Level::DEALT,
        }
    }

    /// The givens that digging leaves at least.
    pub(super) fn fewest_givens(self, level: Level) -> usize {
        match level {
            Level::Easy => self.recipe().1,
            // With next to no givens, even plain steps on clues are hard to find.
            Level::Medium if !self.kinds().is_empty() => self.recipe().1 / 2,
            _ => 0,
        }
    }

    /// The number that goes into the seed of its random streams, and the fewest givens that its
    /// easy puzzles have.
    pub(super) const fn recipe(self) -> (u64, usize) {
        match self {
            Self::Classic => (0, 36),
            Self::Four => (1, 6),
            Self::Six => (2, 16),
            Self::Sixteen => (3, 140),
            Self::X => (4, 30),
            Self::Windoku => (5, 28),
            Self::Jigsaw => (6, 32),
            Self::AntiKnight => (7, 26),
            Self::Killer => (8, 20),
            Self::Thermo => (9, 14),
            Self::Arrow => (10, 14),
            Self::Kropki => (11, 10),
            Self::Xv => (12, 14),
            Self::Sandwich => (13, 18),
            Self::Whispers => (14, 14),
            Self::Renban => (15, 14),
        }
    }
}

/// A variant, a level and a number: the name of one puzzle, on any device and in every release.
///
/// ```
/// use hanbeon_sudoku::{Level, PuzzleId};
///
/// let puzzle = PuzzleId::new(Level::Easy, 1)?.generate();
/// assert!(puzzle.givens().marks().count() >= 36);
/// assert!(PuzzleId::new(Level::Easy, 0).is_err());
/// # Ok::<(), hanbeon_sudoku::BadPuzzleId>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PuzzleId {
    variant: Variant,
    level: Level,
    number: u32,
}

/// No puzzle has this level and number.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadPuzzleId {
    /// The level is dealt only for classic Sudoku.
    #[error("{0} puzzles are dealt only for classic Sudoku; for a variant, choose a lower level")]
    Level(Level),
    /// The variant does not reach the level.
    #[error("there are no {1} {0} puzzles; choose {levels}", levels = level_names(*.0))]
    Beyond(Variant, Level),
    /// The number is out of range.
    #[error("puzzle numbers go from 1 to {last}, not {0}", last = PuzzleId::LAST_NUMBER)]
    Number(u32),
}

fn level_names(variant: Variant) -> String {
    let ids: Vec<&str> = variant.levels().iter().map(|level| level.id()).collect();
    match ids.split_last() {
        Some((last, others @ [_, ..])) => format!("{} or {last}", others.join(", ")),
        _ => ids.concat(),
    }
}

impl PuzzleId {
    /// The highest number. The lowest is 1.
    pub const LAST_NUMBER: u32 = 999_999;

    /// A classic puzzle. Checks that the number is in range.
    pub fn new(level: Level, number: u32) -> Result<Self, BadPuzzleId> {
        Self::of(Variant::Classic, level, number)
    }

    /// A puzzle of any variant. The level has to be one of [`Variant::all_levels`].
    pub fn of(variant: Variant, level: Level, number: u32) -> Result<Self, BadPuzzleId> {
        if !variant.all_levels().contains(&level) {
            return Err(match level {
                Level::Extreme => BadPuzzleId::Level(level),
                _ => BadPuzzleId::Beyond(variant, level),
            });
        }
        if !(1..=Self::LAST_NUMBER).contains(&number) {
            return Err(BadPuzzleId::Number(number));
        }
        Ok(Self { variant, level, number })
    }

    /// The rules that the puzzle has.
    pub fn variant(self) -> Variant {
        self.variant
    }

    /// The level that the puzzle has.
    pub fn level(self) -> Level {
        self.level
    }

    /// The number, from 1.
    pub fn number(self) -> u32 {
        self.number
    }

    /// Makes the puzzle: one solution, half-turn symmetry, and exactly its level. An extreme one
    /// takes nothing beyond the four levels but chains of at most six strong links.
    pub fn generate(self) -> Puzzle {
        let with_clues = || {
            self.first_of(|stream| {
                clues::dealt(self.variant, self.level, self.fewest_givens(), stream)
            })
        };
        self.generate_without_clues().unwrap_or_else(with_clues)
    }

    /// [`Self::generate`], unless the variant has clues. It links none of their finders, which keeps
    /// those out of the page's first load. It promises nothing.
    #[doc(hidden)]
    pub fn generate_without_clues(self) -> Option<Puzzle> {
        let easier = self.rank().checked_sub(1).map(|rank| Level::DEALT[rank]);
        let attempt = |stream: &mut Stream| {
            let solution = filled(self.variant, stream)?;
            if (self.variant, self.level) == (Variant::Killer, Level::Hard) {
                let givens = hard_killer::givens(&solution, stream)?;
                return Some(Puzzle { givens, solution });
            }
            let (givens, narrowed) = match dig_classic::solver_for(&solution, self.level) {
                Some(solver) => dig_classic::dig(solver, &solution, self.level, stream),
                None => (dig(&solution, self.level, self.fewest_givens(), stream), None),
            };
            let mut position = narrowed.unwrap_or_else(|| Position::unchecked(&givens));
            let is_too_easy =
                easier.is_some_and(|level| sweep_until(&mut position, level, Position::is_solved));
            let is_too_hard = self.level == Level::Extreme
                && !finishes(&mut position, Level::VeryHard, &[short_chains]);
            (!is_too_easy && !is_too_hard).then_some(Puzzle { givens, solution })
        };
        self.variant.kinds().is_empty().then(|| self.first_of(attempt))
    }

    fn rank(self) -> usize {
        Level::DEALT.iter().take_while(|&&level| level < self.level).count()
    }

    fn fewest_givens(self) -> usize {
        self.variant.fewest_givens(self.level)
    }

    /// The first attempt that succeeds. Each has a stream of its own.
    fn first_of(self, attempt: impl Fn(&mut Stream) -> Option<Puzzle>) -> Puzzle {
        let seed = |index| {
            [EDITION, self.variant.recipe().0, self.rank() as u64, self.number.into(), index]
        };
        let mut puzzles =
            (0..=u64::MAX).filter_map(|index| attempt(&mut Stream::seeded(&seed(index))));
        puzzles.next().expect("every level that is dealt is reached")
    }
}
