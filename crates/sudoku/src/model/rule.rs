//! The list of rules. Each has a file in `rules`, which says all else about it.

/// A rule beyond "each digit once in every row and column".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Each box holds every digit. Boxes are as square as the size allows, and wider than high.
    Boxes,
    /// So do the two long diagonals.
    Diagonals,
    /// So do the windows: boxes that lie one cell from the edge and from each other.
    Windoku,
    /// So does each of [`Layout::regions`](super::Layout::regions).
    Jigsaw,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells that touch at a corner differ.
    AntiKing,
    /// The digits in each of [`Layout::cages`](super::Layout::cages) differ, and add up to its sum.
    Killer,
    /// The diagonal from the top left holds every digit.
    FallingDiagonal,
    /// The one from the bottom left does. Both together become [`Self::Diagonals`].
    RisingDiagonal,
    /// Cells at the same place in their boxes differ; without boxes, in their regions.
    DisjointGroups,
    /// Digits side by side never differ by 1, unless a dot of either colour joins them.
    Nonconsecutive,
    /// Nor are they in the ratio of any black dot, which is 2 if there is none.
    NegativeRatio,
    /// Digits side by side never add up to 5 or 10, unless an X or a V joins them.
    NegativeXv,
}

impl Rule {
    /// Every rule.
    pub const ALL: &[Self] = &[
        Self::Boxes,
        Self::Diagonals,
        Self::Windoku,
        Self::Jigsaw,
        Self::AntiKnight,
        Self::AntiKing,
        Self::Killer,
        Self::FallingDiagonal,
        Self::RisingDiagonal,
        Self::DisjointGroups,
        Self::Nonconsecutive,
        Self::NegativeRatio,
        Self::NegativeXv,
    ];
}
