//! How digits are written.

use super::mark::{Digit, MAX_SIZE};

/// How the digits of a grid are written. Up to 9x9 it is always [`Self::Digits`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symbols {
    /// `1` to `9`, then `A` to `G`.
    Digits,
    /// `A` to `P`.
    Letters,
    /// `0` to `9`, then `A` to `F`.
    Hexadecimal,
    /// `1` to `16`, with spaces between them.
    Numbers,
    /// Nine shapes. Only [`Geometry::written_in`](crate::Geometry::written_in) takes them, and they
    /// promise nothing.
    #[doc(hidden)]
    Shapes,
}

impl Symbols {
    pub(crate) const fn usual(size: usize) -> Self {
        if size <= 9 { Self::Digits } else { Self::Letters }
    }

    /// The lowest and the highest symbol of a grid of this size.
    pub fn range(self, size: usize) -> (&'static str, &'static str) {
        (self.of(Digit::at(0)), self.of(Digit::at(size.clamp(1, MAX_SIZE) - 1)))
    }

    fn all(self) -> &'static str {
        match self {
            Self::Digits | Self::Numbers | Self::Shapes => "123456789ABCDEFG",
            Self::Letters => "ABCDEFGHIJKLMNOP",
            Self::Hexadecimal => "0123456789ABCDEF",
        }
    }

    pub(crate) fn of(self, digit: Digit) -> &'static str {
        let index = digit.index();
        match (self, index.checked_sub(9)) {
            (Self::Numbers, Some(past_nine)) => &"10111213141516"[2 * past_nine..][..2],
            (Self::Shapes, None) => &"♥■★▲◆●✿✚⌂"[3 * index..][..3],
            _ => &self.all()[index..=index],
        }
    }
}
