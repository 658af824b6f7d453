//! Edition 1 of the numbered puzzles. What it draws from the stream, and in which order, is frozen.

use super::chains::{finishes, short_chains};
use super::dig::{dig, sweep_until};
use super::fill::filled;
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
            | Self::Renban => &Level::DEALT[..3],
            Self::Killer => &Level::DEALT[..2],
            Self::Classic
            | Self::Six
            | Self::Sixteen
            | Self::X
            | Self::Windoku
            | Self::Jigsaw
            | Self::AntiKnight => Level::DEALT,
        }
    }

    /// The number that goes into the seed of its random streams, and the fewest givens that its
    /// easy puzzles have.
    const fn recipe(self) -> (u64, usize) {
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
            Self::Thermo => (9, 16),
            Self::Arrow => (10, 16),
            Self::Kropki => (11, 16),
            Self::Xv => (12, 16),
            Self::Sandwich => (13, 16),
            Self::Whispers => (14, 16),
            Self::Renban => (15, 16),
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
    variant.levels().iter().map(|level| level.id()).collect::<Vec<_>>().join(" or ")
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
        let rank = Level::DEALT.iter().take_while(|&&level| level < self.level).count();
        let easier = rank.checked_sub(1).map(|rank| Level::DEALT[rank]);
        let (variant_seed, fewest_easy) = self.variant.recipe();
        let fewest = if self.level == Level::Easy { fewest_easy } else { 0 };
        let attempt = |index| {
            let seed = [EDITION, variant_seed, rank as u64, self.number.into(), index];
            let mut stream = Stream::seeded(&seed);
            let solution = filled(self.variant, &mut stream)?;
            let givens = dig(&solution, self.level, fewest, &mut stream);
            let mut position = Position::unchecked(&givens);
            let is_too_easy =
                easier.is_some_and(|level| sweep_until(&mut position, level, Position::is_solved));
            let is_too_hard = self.level == Level::Extreme
                && !finishes(&mut position, Level::VeryHard, &[short_chains]);
            (!is_too_easy && !is_too_hard).then_some(Puzzle { givens, solution })
        };
        (0..=u64::MAX).find_map(attempt).expect("every level that is dealt is reached")
    }
}
