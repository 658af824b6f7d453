//! A file for each [`ClueKind`], with its `definition`. `check` refuses a malformed clue of any
//! kind, and `forms` has the lowerings that several kinds share. Other code asks for the definition,
//! and names no single kind.

mod check;
mod definition;
mod drawing;
mod forms;

mod arrow;
mod automaton;
mod between;
mod box_indexer;
mod cage;
mod clone;
mod column_indexer;
mod difference;
mod digits;
mod double_arrow;
mod entropic;
mod even;
mod extra_region;
mod greater;
mod little_killer;
mod lockout;
mod maximum;
mod minimum;
mod modular;
mod nabner;
mod odd;
mod pair;
mod palindrome;
mod quadruple;
mod ratio;
mod region_sum;
mod renban;
mod row_indexer;
mod sandwich;
mod skyscraper;
mod slow_thermo;
mod sum;
mod thermo;
mod whispers;
mod x_sum;
mod xv;
mod zipper;

use std::fmt;
use std::str::FromStr;

pub use definition::{ClueDefinition, Shape, Value};
pub use drawing::{Drawing, Ends, Frame, Hue, Stroke};

use super::id::{UnknownId, with_id};

macro_rules! kinds {
    ($($(#[$doc:meta])* $name:ident in $file:ident,)*) => {
        /// What a [`Clue`](crate::Clue) means. Digits may repeat in it, unless its kind or another
        /// rule says otherwise.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum ClueKind {
            $($(#[$doc])* $name,)*
        }

        impl ClueKind {
            /// Every kind.
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            /// For Hanbeon's own crates: it promises nothing.
            #[doc(hidden)]
            #[inline(never)]
            pub const fn definition(self) -> &'static ClueDefinition {
                match self {
                    $(Self::$name => &$file::KIND,)*
                }
            }
        }
    };
}

kinds! {
    /// The digits rise from the first cell.
    Thermo in thermo,
    /// The digits never fall from the first cell on.
    SlowThermo in slow_thermo,
    /// The first `value` cells, usually one, spell the sum of the others.
    Arrow in arrow,
    /// The two ends add up to as much as the cells between them.
    DoubleArrow in double_arrow,
    /// Two neighbours differ by `value`, usually 1.
    Difference in difference,
    /// One of two neighbours is `value` times the other, usually twice.
    Ratio in ratio,
    /// Two neighbours add up to `value`: 10 for an X, or 5 for a V.
    Xv in xv,
    /// The first of two neighbours is the greater.
    Greater in greater,
    /// The digit is odd.
    Odd in odd,
    /// The digit is even.
    Even in even,
    /// The cell holds one of `digits`.
    Digits in digits,
    /// The digit is above each neighbour that is no maximum itself.
    Maximum in maximum,
    /// The digit is below each neighbour that is no minimum itself.
    Minimum in minimum,
    /// Neighbours along it differ by at least `value`, usually half the size rounded up.
    Whispers in whispers,
    /// The digits differ and are consecutive, in any order.
    Renban in renban,
    /// No two digits anywhere on it are equal or consecutive.
    Nabner in nabner,
    /// Cells that are equally far from its ends are equal.
    Palindrome in palindrome,
    /// The second half of the cells repeats the first, place by place.
    Clone in clone,
    /// The inner digits lie strictly between those of the two ends.
    Between in between,
    /// The ends differ by at least `value`, usually half the size rounded down. The inner digits
    /// lie outside their range.
    Lockout in lockout,
    /// It is cut wherever it changes its box or region, and all the pieces have one sum.
    RegionSum in region_sum,
    /// Cells one or two apart lie in different thirds of the digits.
    Entropic in entropic,
    /// Cells fewer than `value` apart, usually 3, leave different remainders on division by it.
    Modular in modular,
    /// Cells equally far from its middle have one sum, which is the middle digit if there is one.
    Zipper in zipper,
    /// The four cells hold each of `digits` at least as often as it is listed.
    Quadruple in quadruple,
    /// A diagonal adds up to `value`. Its digits may repeat.
    LittleKiller in little_killer,
    /// The digits between the lowest and the highest of a row or column add up to `value`.
    Sandwich in sandwich,
    /// The first X digits of a row or column add up to `value`, where X is the first.
    XSum in x_sum,
    /// `value` digits of a row or column are higher than all before them.
    Skyscraper in skyscraper,
    /// The digit is the column in which its row has the number of the cell's own column.
    ColumnIndexer in column_indexer,
    /// The digit is the row in which its column has the number of the cell's own row.
    RowIndexer in row_indexer,
    /// The digit is the place at which its box or region has the number of the cell's own place.
    BoxIndexer in box_indexer,
    /// The digits differ, and add up to `value` if there is one. Unlike the killer rule's cages,
    /// these may overlap.
    Cage in cage,
    /// The digits differ.
    ExtraRegion in extra_region,
    /// Each two neighbours along it are among `pairs`.
    Pair in pair,
    /// The digits, each times its place in `weights`, add up to `value`. They may repeat.
    Sum in sum,
    /// From state 0, the digits follow `transitions` to one of `accepting`.
    Automaton in automaton,
}

impl ClueKind {
    /// The name in puzzle JSON and links, such as `littlekiller`.
    pub const fn id(self) -> &'static str {
        self.definition().id
    }
}

impl FromStr for ClueKind {
    type Err = UnknownId;

    fn from_str(id: &str) -> Result<Self, UnknownId> {
        with_id(id, Self::ALL, Self::id)
    }
}

impl fmt::Display for ClueKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}
