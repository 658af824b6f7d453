//! A file for each [`Rule`], with its `definition`: what it is called, what it means, how it is
//! drawn and how it is worded. Other code asks for the definition, and names no single rule.

mod definition;

mod anti_king;
mod anti_knight;
mod boxes;
mod diagonals;
mod disjoint_groups;
mod falling_diagonal;
mod jigsaw;
mod killer;
mod lines;
mod negative_ratio;
mod negative_xv;
mod nonconsecutive;
mod rising_diagonal;
mod windoku;

mod lowering;

use std::fmt;

pub use definition::{Definition, Look, Naming, Part, Words, Zones, fill_in};

use super::layout::BadLayout;
use super::rule::Rule;
use super::zone::ZoneKind;

impl Rule {
    /// For Hanbeon's own crates: it promises nothing.
    #[doc(hidden)]
    pub const fn definition(self) -> &'static Definition {
        if matches!(self, Self::Boxes) { &boxes::RULE } else { self.any_definition() }
    }

    /// A classic game does not call it, which keeps the other rules out of the page's first load.
    #[inline(never)]
    const fn any_definition(self) -> &'static Definition {
        match self {
            Self::Boxes => &boxes::RULE,
            Self::Diagonals => &diagonals::RULE,
            Self::Windoku => &windoku::RULE,
            Self::Jigsaw => &jigsaw::RULE,
            Self::AntiKnight => &anti_knight::RULE,
            Self::AntiKing => &anti_king::RULE,
            Self::Killer => &killer::RULE,
            Self::FallingDiagonal => &falling_diagonal::RULE,
            Self::RisingDiagonal => &rising_diagonal::RULE,
            Self::DisjointGroups => &disjoint_groups::RULE,
            Self::Nonconsecutive => &nonconsecutive::RULE,
            Self::NegativeRatio => &negative_ratio::RULE,
            Self::NegativeXv => &negative_xv::RULE,
        }
    }

    /// The name in puzzle JSON and links, such as `antiknight`.
    pub const fn id(self) -> &'static str {
        self.definition().id
    }

    /// The rule with this [`Self::id`].
    pub fn from_id(id: &str) -> Result<Self, BadLayout> {
        let found = Self::ALL.iter().copied().find(|rule| rule.id() == id);
        found.ok_or_else(|| BadLayout::UnknownRule(id.chars().take(40).collect()))
    }

    pub(super) fn known() -> String {
        Self::ALL.iter().map(|rule| rule.id()).collect::<Vec<_>>().join(", ")
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

/// Sentences call such a zone by its clue.
const OF_CLUES: Zones = Zones {
    kind: ZoneKind::Clue,
    naming: Naming::Numbered {
        letter: 'L',
        noun: ["clue", "단서"],
        titles: &[["clue {number}", "{number}번 조건"]],
        in_errors: "in clue {number}",
    },
};

impl Zones {
    /// Every kind: rows, columns, and those of the rules and clues.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        let of_rules = Rule::ALL.iter().filter_map(|rule| rule.definition().zones.as_ref());
        lines::ZONES.iter().chain(of_rules).chain([&OF_CLUES])
    }
}

impl ZoneKind {
    /// For Hanbeon's own crates: it promises nothing.
    #[doc(hidden)]
    pub fn naming(self) -> &'static Naming {
        let zones = Zones::all().find(|zones| zones.kind == self);
        &zones.expect("a rule that adds zones describes them in its `zones`").naming
    }

    pub(crate) fn is_move(self) -> bool {
        matches!(self.naming(), Naming::Move { .. })
    }
}
