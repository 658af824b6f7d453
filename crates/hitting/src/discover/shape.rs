//! A shape, and the code that it is written as.

use std::fmt;

use crate::bits::ones_in;

/// The most truths of a proof that has a shape.
pub const MOST_TRUTHS: usize = 5;
/// The most links to choose from: there is a letter for each.
pub const MOST_LINKS: usize = 26;
/// The most marks in the truths, so that they fit in a word with the target.
pub const MOST_MARKS: usize = 63;

/// The marks of a proof that lie in exactly the same of its truths and links.
///
/// It is written as those units, truths as digits and links as letters, as in `2ac`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Group(pub(super) u32);

impl Group {
    /// A bit for each unit, the truths first.
    pub(super) const TRUTHS: u32 = (1 << MOST_TRUTHS) - 1;

    /// The truths that hold these marks, counted from 0.
    pub fn truths(self) -> impl Iterator<Item = usize> {
        ones_in(0, (self.0 & Self::TRUTHS).into())
    }

    /// The links that hold these marks, counted from 0.
    pub fn links(self) -> impl Iterator<Item = usize> {
        ones_in(0, (self.0 >> MOST_TRUTHS).into())
    }

    pub(super) fn units(self) -> impl Iterator<Item = usize> {
        ones_in(0, self.0.into())
    }

    /// Sorts groups as a dictionary would sort their names, but for longer names first.
    pub(super) fn place(self) -> u32 {
        !self.0.reverse_bits()
    }
}

impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = self.truths().map(|truth| b'1' + truth as u8);
        let letters = self.links().map(|link| b'a' + link as u8);
        digits.chain(letters).try_for_each(|symbol| write!(f, "{}", char::from(symbol)))
    }
}

/// What is left of a proof for one target once its units and marks have lost their names. Two shapes
/// are equal exactly if renumbering truths and links turns one into the other.
///
/// Its code is the target's group, a colon and the other groups. So an X-Wing is `a:1a.1b.2a.2b`.
/// Shapes with fewer truths compare as less, then those with fewer links.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape {
    pub(super) truths: u8,
    pub(super) links: u8,
    pub(super) target: Group,
    pub(super) groups: Vec<Group>,
}

impl Shape {
    /// How many truths it has.
    pub fn truths(&self) -> usize {
        self.truths.into()
    }

    /// How many links it has.
    pub fn links(&self) -> usize {
        self.links.into()
    }

    /// The units that hold the target. An eliminated mark lies in links only, and the mark that a
    /// single places in the one truth.
    pub fn target(&self) -> Group {
        self.target
    }

    /// The marks of the truths, truth by truth.
    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    /// The shape of a truth with one mark.
    pub(super) fn single() -> Self {
        Self { truths: 1, links: 0, target: Group(1), groups: vec![Group(1)] }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let groups = Vec::from_iter(self.groups.iter().map(Group::to_string));
        f.pad(&format!("{}:{}", self.target, groups.join(".")))
    }
}
