//! What a step saw on the board.

use super::chain::Chain;
use super::clues::{Fitting, Trial};
use super::count::Count;
use super::extreme::{Blossom, Deadly, FinnedFish, MultiColoring, SueDeCoq, Template};
use super::parts::StrongLink;
use super::tridagon::Tridagon;
use crate::compile::Unit;
use crate::model::{Balance, Cell, Digit, Digits, Mark, Zone};

/// What a step saw on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's text names its fields")]
pub enum Pattern {
    /// `unit` has one mark left.
    #[non_exhaustive]
    Single { unit: Unit },
    /// Of the sets of digits that make the sum of `cage`, only `combinations` fit its cells.
    #[non_exhaustive]
    Cage { cage: Zone, combinations: Vec<Digits> },
    /// Houses and cages leave a few cells with a known total.
    #[non_exhaustive]
    Sum { balance: Box<Balance> },
    /// In `house`, `digit` fits only in `cells`.
    #[non_exhaustive]
    Intersection { house: Zone, digit: Digit, cells: Vec<Cell> },
    /// `cells` share a zone and can hold only `digits`, of which there are as many.
    #[non_exhaustive]
    NakedSubset { cells: Vec<Cell>, digits: Digits },
    /// In `house`, `digits` fit only in `cells`, of which there are as many.
    #[non_exhaustive]
    HiddenSubset { house: Zone, cells: Vec<Cell>, digits: Digits },
    /// In the lines `bases`, `digit` fits only in the lines `covers`, of which there are as many.
    #[non_exhaustive]
    Fish { digit: Digit, bases: Vec<Zone>, covers: Vec<Zone> },
    /// Each of `pincers` is a cell that can hold only that mark's digit or `digit`. `pivot` sees
    /// both and can hold only their marks' digits, and in an XYZ-Wing `digit` too.
    #[non_exhaustive]
    Wing { digit: Digit, pivot: Cell, pincers: [Mark; 2] },
    /// Two `links` on `digit` whose second ends see each other.
    #[non_exhaustive]
    TwoLinks { digit: Digit, links: [StrongLink; 2] },
    /// Both `cells` can hold only `digit` or `linked`. Each sees one end of `link`, on `linked`.
    #[non_exhaustive]
    WWing { digit: Digit, cells: [Cell; 2], linked: Digit, link: StrongLink },
    /// `links` on `digit` form a tree, and each goes from a cell of the first colour to one of the
    /// second. `clash` is two cells of the first colour that see each other.
    #[non_exhaustive]
    Coloring { digit: Digit, links: Vec<StrongLink>, clash: Option<[Cell; 2]> },
    /// A fish with fins, or on houses of any kind.
    FinnedFish(FinnedFish),
    /// Two coloured trees that see each other.
    MultiColoring(MultiColoring),
    /// Any chain or loop. Empty rectangles, ALS-XZ and ALS-XY-Wings are short ones.
    Chain(Chain),
    /// A death blossom.
    Blossom(Blossom),
    /// A Sue de Coq.
    SueDeCoq(Box<SueDeCoq>),
    /// The ways to place a digit.
    Template(Box<Template>),
    /// A pattern that the only solution cannot complete.
    Deadly(Box<Deadly>),
    /// What a search that knows no Sudoku found, in the terms of
    /// [`Geometry::game`](crate::Geometry::game): set logic, a chain or a net.
    #[non_exhaustive]
    General { deduction: hanbeon_hitting::Deduction },
    /// A count, such as a multi-sector locked set.
    Count(Count),
    /// A tridagon, and the chains from its guardians.
    Tridagon(Box<Tridagon>),
    /// What a clue or a sum leaves of its cells' candidates. Its parts promise nothing.
    #[doc(hidden)]
    Fitting(Box<Fitting>),
    /// A chain or net through clues. Its parts promise nothing.
    #[doc(hidden)]
    Trial(Box<Trial>),
}
