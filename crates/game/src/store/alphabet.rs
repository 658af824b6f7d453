//! The setting that shows letters or colours in place of the digits.

use hanbeon_sudoku::{Geometry, Symbols};

/// What stands for the digits on the screen. Saves, links and moves always have the digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Alphabet {
    /// The puzzle's own symbols.
    #[default]
    Digits,
    /// `A` to `I`.
    Letters,
    /// Nine colours, each with its own shape.
    Colours,
}

impl Alphabet {
    /// Every alphabet.
    pub const ALL: [Self; 3] = [Self::Digits, Self::Letters, Self::Colours];

    pub(crate) fn id(self) -> &'static str {
        ["digits", "letters", "colors"][self as usize]
    }

    /// One that a later release has added reads as digits.
    pub(crate) fn from_id(id: &str) -> Self {
        Self::ALL.into_iter().find(|alphabet| alphabet.id() == id).unwrap_or_default()
    }

    /// Whether the rules can do without the digits' values, and with nine symbols.
    pub(crate) fn suits(geometry: &Geometry) -> bool {
        geometry.size() <= 9 && !geometry.is_dense()
    }

    /// The same rules, with their digits written in this alphabet if it suits them.
    pub fn write(self, geometry: &Geometry) -> Geometry {
        match self {
            _ if !Self::suits(geometry) => geometry.clone(),
            Self::Digits => geometry.clone(),
            Self::Letters => geometry.written_in(Symbols::Letters),
            Self::Colours => geometry.written_in(Symbols::Shapes),
        }
    }
}
