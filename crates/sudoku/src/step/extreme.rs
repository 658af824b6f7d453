//! The patterns of the extreme techniques, other than chains.

use super::chain::Inference;
use super::parts::{CellSet, StrongLink};
use crate::compile::Unit;
use crate::model::{Cell, Digit, Digits, Mark, Zone};

/// Unless one of `fins` holds `digit`, `bases` use up the digit in as many `covers`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FinnedFish {
    /// The digit.
    pub digit: Digit,
    /// The houses that need it.
    pub bases: Vec<Zone>,
    /// The houses that their places lie in.
    pub covers: Vec<Zone>,
    /// The places of the bases.
    pub cells: Vec<Cell>,
    /// The places that lie in no cover, or in two bases. A complex fish may have none.
    pub fins: Vec<Cell>,
}

/// Two trees of strong links on a digit. Each link goes from a cell of its tree's first colour to
/// one of the second.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MultiColoring {
    /// The digit.
    pub digit: Digit,
    /// The trees. With a `second_bridge`, the first may be a lone cell, and so have no link.
    pub trees: [Vec<StrongLink>; 2],
    /// A cell of each tree's first colour. They see each other, so some second colour is true.
    pub bridge: [Cell; 2],
    /// A cell of the first tree's first colour that sees one of the other tree's second colour.
    /// Then that first colour is false.
    pub second_bridge: Option<[Cell; 2]>,
}

/// A cell each of whose candidates locks a set, or a cell with two candidates. All the sets then
/// hold the same digit.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Blossom {
    /// The cell.
    pub stem: Cell,
    /// For each candidate of the stem, the inference whose first end it excludes.
    pub petals: Vec<Inference>,
}

/// As many cells as they have digits, where a digit of both wings counts twice. So each wing's
/// digits stand in that wing or the core, and the other digits in the core.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SueDeCoq {
    /// The cells that lie in the zones of both wings.
    pub core: CellSet,
    /// The cells from each of the two houses.
    pub wings: [CellSet; 2],
}

impl SueDeCoq {
    /// The digits that the pattern uses up in the house of wing 0 or 1.
    pub fn digits_of(&self, wing: usize) -> Digits {
        let [own, other] = [wing % 2, (wing + 1) % 2].map(|wing| self.wings[wing].digits());
        Self::used_up(self.core.digits(), own, other)
    }

    /// [`Self::digits_of`], from the digits of the core and of both wings.
    pub(crate) fn used_up(core: Digits, own: Digits, other: Digits) -> Digits {
        own.union(core.difference(other))
    }
}

/// The houses `needs` cannot all get the step's digit if the conclusion is denied.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Template {
    /// The houses.
    pub needs: Vec<Zone>,
    /// Other digits that take cells of these houses, since all their own templates hold them.
    pub settled: Vec<Mark>,
    pub(crate) truths: Vec<Unit>,
    pub(crate) links: Vec<Unit>,
}

/// A deadly pattern, and how its guardians reach the step's conclusions.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deadly {
    /// Two marks in each cell. A solution with one of each could take the others instead.
    pub marks: Vec<Mark>,
    /// The other candidates of those cells.
    pub guardians: Vec<Mark>,
    /// An almost locked set that every guardian locks.
    pub set: Option<CellSet>,
    /// Strong links through which a target rules out the guardians of other cells.
    pub strong: Vec<(Digit, StrongLink)>,
}
