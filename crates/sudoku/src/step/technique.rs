//! The table of levels and techniques.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use crate::model::{Geometry, UnknownId, with_id};

/// How hard a puzzle is: the first level whose techniques, with the easier ones, finish it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Singles.
    Easy,
    /// Intersections, pairs and triples.
    Medium,
    /// Fish, wings and quads.
    Hard,
    /// Patterns of strong links.
    VeryHard,
    /// Anything else. The puzzles that are dealt at this level take only short chains.
    Extreme,
}

impl Level {
    /// Every level, easiest first. Each has numbered classic puzzles.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::VeryHard, Self::Extreme];

    /// The four levels that have a fixed list of techniques, and that variants are dealt at. It
    /// will always be these four; [`Self::ALL`] has the extreme level too.
    pub const DEALT: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::VeryHard];

    /// The name in flags, JSON and links, such as `very-hard`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::VeryHard => "very-hard",
            Self::Extreme => "extreme",
        }
    }

    /// The techniques of this level and the easier ones, in the order they are tried. Those that
    /// [assume uniqueness](Technique::assumes_unique) or [need clues](Technique::needs_clues) are
    /// left out.
    pub fn techniques(self) -> impl Iterator<Item = Technique> + Clone {
        self.techniques_reading(false)
    }

    /// [`Self::techniques`], and those for clues if the geometry [has any](Geometry::has_clues).
    pub fn techniques_for(
        self,
        geometry: &Geometry,
    ) -> impl Iterator<Item = Technique> + Clone + use<> {
        self.techniques_reading(geometry.has_clues())
    }

    pub(crate) fn techniques_reading(self, clues: bool) -> impl Iterator<Item = Technique> + Clone {
        let belongs =
            move |technique: &Technique| technique.level() <= self && !technique.assumes_unique();
        let all = Technique::ALL.iter().copied().take_while(belongs);
        all.filter(move |technique| clues || !technique.needs_clues())
    }
}

/// A released technique keeps the number that `as` gives for it. So one that is put before others
/// takes the next free number with `@`, and the one after it states its own again.
macro_rules! techniques {
    ($($level:ident { $($name:ident = $id:literal $(@ $number:literal)?,)* })*) => {
        /// A named way to reason. Easier ones compare as less.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[doc = concat!("`", $id, "`")] $name $(= $number)?,)*)*
        }

        impl Technique {
            /// Every technique, in the order they are tried.
            pub const ALL: &[Self] = &[$($(Self::$name,)*)*];

            /// The name in flags and JSON, such as `x-wing`.
            pub const fn id(self) -> &'static str {
                match self { $($(Self::$name => $id,)*)* }
            }

            /// The level that adds this technique.
            pub const fn level(self) -> Level {
                match self { $($(Self::$name)|* => Level::$level,)* }
            }

            /// The index in [`Self::ALL`].
            const fn place(self) -> u8 {
                enum Place { $($($name,)*)* }
                match self { $($(Self::$name => Place::$name as u8,)*)* }
            }
        }
    };
}

techniques! {
    Easy {
        FullHouse = "full-house",
        HiddenSingle = "hidden-single",
        NakedSingle = "naked-single",
        CageCombination = "cage-combination",
        OneClue = "one-clue" @ 48,
    }
    Medium {
        RuleOf45 = "rule-of-45" @ 4,
        Pointing = "pointing",
        Claiming = "claiming",
        NakedPair = "naked-pair",
        HiddenPair = "hidden-pair",
        NakedTriple = "naked-triple",
        HiddenTriple = "hidden-triple",
        ClueDigit = "clue-digit" @ 49,
        ClueAndHouse = "clue-and-house",
    }
    Hard {
        TwoClues = "two-clues",
        ClueSum = "clue-sum",
        XWing = "x-wing" @ 11,
        Swordfish = "swordfish",
        XyWing = "xy-wing",
        XyzWing = "xyz-wing",
        NakedQuad = "naked-quad",
        HiddenQuad = "hidden-quad",
        Jellyfish = "jellyfish",
    }
    VeryHard {
        Skyscraper = "skyscraper",
        TwoStringKite = "two-string-kite",
        TurbotFish = "turbot-fish",
        WWing = "w-wing",
        SimpleColoring = "simple-coloring",
    }
    Extreme {
        FinnedFish = "finned-fish",
        ComplexFish = "complex-fish",
        EmptyRectangle = "empty-rectangle",
        MultiColoring = "multi-coloring",
        XChain = "x-chain",
        XyChain = "xy-chain",
        RemotePair = "remote-pair",
        Aic = "aic",
        AlsXz = "als-xz",
        AlsXyWing = "als-xy-wing",
        AlsChain = "als-chain",
        DeathBlossom = "death-blossom",
        SueDeCoq = "sue-de-coq",
        Template = "template",
        SetLogic = "set-logic",
        SkLoop = "sk-loop" @ 43,
        Msls = "msls",
        MultiFish = "multi-fish",
        Counting = "counting",
        Tridagon = "tridagon",
        ClueChain = "clue-chain" @ 53,
        ForcingChain = "forcing-chain" @ 38,
        ForcingNet = "forcing-net",
        UniqueRectangle = "unique-rectangle",
        AvoidableRectangle = "avoidable-rectangle",
        Bug = "bug",
    }
}

impl Technique {
    /// Whether the technique holds only for a puzzle with one solution. No level, hint or
    /// explanation uses such a technique unless it is asked for.
    pub const fn assumes_unique(self) -> bool {
        matches!(self, Self::UniqueRectangle | Self::AvoidableRectangle | Self::Bug)
    }

    /// Whether the technique applies only where there are killer cages.
    pub const fn needs_cages(self) -> bool {
        matches!(self, Self::CageCombination | Self::RuleOf45)
    }

    /// Whether the technique reads clues. It reads killer cages too, but a killer without other clues
    /// is graded without it, and so takes it only at the extreme level.
    pub const fn needs_clues(self) -> bool {
        matches!(
            self,
            Self::OneClue
                | Self::ClueDigit
                | Self::ClueAndHouse
                | Self::TwoClues
                | Self::ClueSum
                | Self::ClueChain
        )
    }

    pub(crate) fn is_single(self) -> bool {
        self <= Self::NakedSingle
    }
}

impl Ord for Technique {
    fn cmp(&self, other: &Self) -> Ordering {
        self.place().cmp(&other.place())
    }
}

impl PartialOrd for Technique {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl FromStr for Level {
    type Err = UnknownId;

    fn from_str(id: &str) -> Result<Self, UnknownId> {
        with_id(id, Self::ALL, Self::id)
    }
}

impl FromStr for Technique {
    type Err = UnknownId;

    fn from_str(id: &str) -> Result<Self, UnknownId> {
        with_id(id, Self::ALL, Self::id)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}
