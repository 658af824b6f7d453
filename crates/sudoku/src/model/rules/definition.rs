//! All that a rule's file has to say.

use crate::model::layout::{BadLayout, Layout};
use crate::model::primitives::Primitives;
use crate::model::zone::ZoneKind;

/// A phrase in English and in Korean.
pub type Words = [&'static str; 2];

/// One rule: its names, its meaning, its drawing and its words.
pub struct Definition {
    /// The name in puzzle JSON and links. Once released, it never changes.
    pub id: &'static str,
    /// The words by which other programs' JSON may name the rule, in lower case and without `-`.
    pub aliases: &'static str,
    /// What players call it.
    pub name: Words,
    /// The rule in a short sentence, to stand by the board. Boxes and regions have none, as the
    /// sentence about rows and columns names them.
    pub statement: Option<Words>,
    /// Whether the rule makes sense at the layout's size.
    pub fits: fn(&Layout) -> bool,
    /// What each puzzle has to bring for the rule, if anything.
    pub part: Option<Part>,
    /// Adds what the rule means.
    pub lower: fn(&Layout, &mut Primitives),
    /// How each of the primitives that `lower` adds is drawn.
    pub look: Look,
    /// The zones that `lower` adds, if any.
    pub zones: Option<Zones>,
}

/// A field of [`Layout`] that goes with a rule.
pub struct Part {
    /// Its name, in [`Layout`] and in puzzle JSON.
    pub key: &'static str,
    /// Whether the layout leaves it empty.
    pub is_absent: fn(&Layout) -> bool,
    /// Refuses a bad one, and puts a good one in canonical form.
    pub check: fn(&mut Layout) -> Result<(), BadLayout>,
}

/// How some cells are marked on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Not at all.
    Plain,
    /// By the grid's thick lines.
    Box,
    /// By the thick lines too, or where those cannot show them, by a tint and a number.
    Region,
    /// By a line through them, in their order, from the far edge of the first to that of the last.
    Line,
    /// By a shade with an edge.
    Shaded,
    /// By a dashed outline, with their sum in its corner.
    Outlined,
}

/// A kind of zone, and what its zones are called.
pub struct Zones {
    /// The kind.
    pub kind: ZoneKind,
    /// The names.
    pub naming: Naming,
}

/// How zones are told apart.
pub enum Naming {
    /// By a number.
    Numbered {
        /// In proofs: the `B` of `B3`. It cannot be `N`, which stands before a digit.
        letter: char,
        /// Any one of them: `box`.
        noun: Words,
        /// The title of each in turn, the last serving for all further ones. It may hold `{number}`,
        /// the zone's `{sum}` and the name of its `{first}` cell.
        titles: &'static [Words],
        /// Where two equal digits stand, in the library's errors. It may hold `{number}`.
        in_errors: &'static str,
    },
    /// By their two cells, which are a move apart. A move within a house is no zone of its own.
    Move {
        /// The chess piece.
        piece: Words,
    },
}

/// The text with each `{blank}` replaced by its value.
pub fn fill_in(text: &str, value: &dyn Fn(&str) -> String) -> String {
    let (mut filled, mut rest) = (String::with_capacity(text.len()), text);
    while let Some((before, tail)) = rest.split_once('{')
        && let Some((blank, after)) = tail.split_once('}')
    {
        filled = filled + before + &value(blank);
        rest = after;
    }
    filled + rest
}
