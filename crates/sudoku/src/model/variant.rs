//! The rule sets that have a name and numbered puzzles.

use std::fmt;
use std::str::FromStr;

use super::clues::ClueKind;
use super::id::{UnknownId, with_id};
use super::layout::Layout;
use super::rule::Rule;

/// A kind of Sudoku that has numbered puzzles. A [`Layout`] combines rules freely.
///
/// ```
/// use hanbeon_sudoku::Variant;
///
/// let geometry = "6x6".parse::<Variant>()?.geometry().expect("every 6x6 has the same boxes");
/// assert_eq!((geometry.size(), geometry.variant()), (6, Some(Variant::Six)));
/// # Ok::<(), hanbeon_sudoku::UnknownId>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// `classic`
    #[default]
    Classic,
    /// `4x4`
    Four,
    /// `6x6`
    Six,
    /// `16x16`
    Sixteen,
    /// `x`: the diagonals hold every digit too.
    X,
    /// `windoku`: four windows hold every digit too.
    Windoku,
    /// `jigsaw`: regions take the place of boxes.
    Jigsaw,
    /// `antiknight`: cells a knight's move apart differ.
    AntiKnight,
    /// `killer`: cages with sums.
    Killer,
    /// `thermo`: thermometers.
    Thermo,
    /// `arrow`: arrows.
    Arrow,
    /// `kropki`: white and black dots, of which not all are given.
    Kropki,
    /// `xv`: Xs and Vs, of which not all are given.
    Xv,
    /// `sandwich`: sandwich sums.
    Sandwich,
    /// `whispers`: German whisper lines.
    Whispers,
    /// `renban`: renban lines.
    Renban,
}

impl Variant {
    /// Every variant.
    pub const ALL: &[Self] = &[
        Self::Classic,
        Self::Four,
        Self::Six,
        Self::Sixteen,
        Self::X,
        Self::Windoku,
        Self::Jigsaw,
        Self::AntiKnight,
        Self::Killer,
        Self::Thermo,
        Self::Arrow,
        Self::Kropki,
        Self::Xv,
        Self::Sandwich,
        Self::Whispers,
        Self::Renban,
    ];

    /// The name in flags, JSON and links.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Four => "4x4",
            Self::Six => "6x6",
            Self::Sixteen => "16x16",
            Self::X => "x",
            Self::Windoku => "windoku",
            Self::Jigsaw => "jigsaw",
            Self::AntiKnight => "antiknight",
            Self::Killer => "killer",
            Self::Thermo => "thermo",
            Self::Arrow => "arrow",
            Self::Kropki => "kropki",
            Self::Xv => "xv",
            Self::Sandwich => "sandwich",
            Self::Whispers => "whispers",
            Self::Renban => "renban",
        }
    }

    /// The number of rows, of columns and of digits.
    pub const fn size(self) -> usize {
        match self {
            Self::Four => 4,
            Self::Six => 6,
            Self::Sixteen => 16,
            Self::Classic
            | Self::X
            | Self::Windoku
            | Self::Jigsaw
            | Self::AntiKnight
            | Self::Killer
            | Self::Thermo
            | Self::Arrow
            | Self::Kropki
            | Self::Xv
            | Self::Sandwich
            | Self::Whispers
            | Self::Renban => 9,
        }
    }

    /// The rules, in the order of [`Rule::ALL`].
    pub const fn rules(self) -> &'static [Rule] {
        match self {
            Self::Classic
            | Self::Four
            | Self::Six
            | Self::Sixteen
            | Self::Thermo
            | Self::Arrow
            | Self::Kropki
            | Self::Xv
            | Self::Sandwich
            | Self::Whispers
            | Self::Renban => &[Rule::Boxes],
            Self::X => &[Rule::Boxes, Rule::Diagonals],
            Self::Windoku => &[Rule::Boxes, Rule::Windoku],
            Self::Jigsaw => &[Rule::Jigsaw],
            Self::AntiKnight => &[Rule::Boxes, Rule::AntiKnight],
            Self::Killer => &[Rule::Boxes, Rule::Killer],
        }
    }

    /// The kinds of clue that its puzzles have.
    pub const fn kinds(self) -> &'static [ClueKind] {
        match self {
            Self::Thermo => &[ClueKind::Thermo],
            Self::Arrow => &[ClueKind::Arrow],
            Self::Kropki => &[ClueKind::Difference, ClueKind::Ratio],
            Self::Xv => &[ClueKind::Xv],
            Self::Sandwich => &[ClueKind::Sandwich],
            Self::Whispers => &[ClueKind::Whispers],
            Self::Renban => &[ClueKind::Renban],
            Self::Classic
            | Self::Four
            | Self::Six
            | Self::Sixteen
            | Self::X
            | Self::Windoku
            | Self::Jigsaw
            | Self::AntiKnight
            | Self::Killer => &[],
        }
    }

    /// The size and rules, without regions, cages or clues.
    pub fn layout(self) -> Layout {
        Layout::new(self.size(), self.rules())
    }

    /// Whether it has a [`Self::geometry`], without building that. It promises nothing.
    #[doc(hidden)]
    pub fn has_fixed_rules(self) -> bool {
        self.kinds().is_empty() && !matches!(self, Self::Jigsaw | Self::Killer)
    }

    pub(crate) fn of(layout: &Layout) -> Option<Self> {
        // Every field is named, so that a new one cannot pass for classic unnoticed. Regions and
        // cages come only with their rules.
        let Layout { size, rules, regions: _, cages: _, symbols: _, clues, preface: _, as_drawn } =
            layout;
        let fits = |variant: &Self| {
            as_drawn.is_none()
                && variant.size() == *size
                && variant.rules() == rules
                && clues.iter().all(|clue| variant.kinds().contains(&clue.kind))
        };
        Self::ALL.iter().copied().find(fits)
    }
}

impl FromStr for Variant {
    type Err = UnknownId;

    fn from_str(id: &str) -> Result<Self, UnknownId> {
        with_id(id, Self::ALL, Self::id)
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}
