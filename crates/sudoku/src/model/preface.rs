//! What a setter writes above a puzzle.

/// A title, an author and the rules in prose. They travel with a puzzle, and mean nothing to the
/// solver: two [`Geometry`](crate::Geometry)s that differ only here are equal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Preface {
    /// The puzzle's name.
    pub title: String,
    /// Who set it.
    pub author: String,
    /// The rules in the setter's own words.
    pub rules_text: String,
}

impl Preface {
    /// The most bytes of the three together.
    pub const MOST_BYTES: usize = 16_000;

    /// Whether the setter wrote nothing.
    pub fn is_empty(&self) -> bool {
        self.bytes() == 0
    }

    pub(super) fn bytes(&self) -> usize {
        self.title.len() + self.author.len() + self.rules_text.len()
    }
}
