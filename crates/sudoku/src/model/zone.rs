//! Zones: sets of cells in which no digit repeats.

/// A set of cells in which no digit repeats. It is a *house* if it holds every digit, as a row
/// does, and a *clique* if it is smaller.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Zone {
    pub(crate) index: u16,
    pub(super) number: u16,
    pub(super) kind: ZoneKind,
}

/// The rule that a [`Zone`] comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum ZoneKind {
    /// A row.
    Row,
    /// A column.
    Column,
    /// A box.
    Box,
    /// A jigsaw region.
    Region,
    /// A long diagonal. The first starts at the top left, the second at the top right.
    Diagonal,
    /// A windoku window.
    Window,
    /// A killer cage.
    Cage,
    /// Two cells a knight's move apart.
    KnightMove,
    /// Two cells that touch at a corner.
    KingMove,
    /// The cells at the same place in each box.
    Group,
    /// A clue whose digits differ. Its number is its place among the clues, from 1.
    Clue,
}

impl Zone {
    /// The rule that the zone comes from.
    pub const fn kind(self) -> ZoneKind {
        self.kind
    }

    /// The zone's number among those of its kind, from 1: in reading order, but cages as listed.
    pub const fn number(self) -> usize {
        self.number as usize
    }

    pub(crate) fn is_line(self) -> bool {
        matches!(self.kind, ZoneKind::Row | ZoneKind::Column)
    }
}
