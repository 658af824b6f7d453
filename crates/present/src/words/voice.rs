//! Languages and notations, and the choice between two sentences.

use std::fmt;

use super::korean::choose_particles;

/// A language that Hanbeon speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// `en`
    #[default]
    English,
    /// `ko`
    Korean,
}

impl Language {
    /// Every language.
    pub const ALL: &[Self] = &[Self::English, Self::Korean];

    /// The two-letter code.
    pub const fn id(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    /// The language of a tag or locale such as `ko`, `en-GB` or `ko_KR.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.']).next()?;
        Self::ALL.iter().copied().find(|language| language.id().eq_ignore_ascii_case(code))
    }
}

/// How cells are named.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// `row 3 column 7`, or `3행 7열`.
    #[default]
    Words,
    /// `r3c7`
    RowColumn,
    /// `C7`. Rows go from A, without I.
    Lettered,
}

impl Notation {
    /// Every notation.
    pub const ALL: &[Self] = &[Self::Words, Self::RowColumn, Self::Lettered];

    /// The name in flags and saved settings.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Words => "words",
            Self::RowColumn => "rc",
            Self::Lettered => "letters",
        }
    }

    /// The notation with this [`Self::id`].
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|notation| notation.id() == id)
    }

    /// What a row, from 1, is called on the board's axis.
    pub fn row_label(self, row: usize) -> String {
        let letter = || ('A'..='Z').filter(|&letter| letter != 'I').nth(row.wrapping_sub(1));
        (self == Self::Lettered)
            .then(letter)
            .flatten()
            .map_or_else(|| row.to_string(), String::from)
    }
}

/// A language and a notation: what it takes to put something into words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Voice {
    language: Language,
    notation: Notation,
}

impl Voice {
    /// A voice that speaks `language` and names cells in `notation`.
    pub const fn new(language: Language, notation: Notation) -> Self {
        Self { language, notation }
    }

    /// The language.
    pub const fn language(self) -> Language {
        self.language
    }

    /// The notation.
    pub const fn notation(self) -> Notation {
        self.notation
    }

    pub(crate) fn pick(self, [english, korean]: [&'static str; 2]) -> &'static str {
        match self.language {
            Language::English => english,
            Language::Korean => korean,
        }
    }

    /// Renders one of two whole sentences. A Korean particle is written as its two forms, the one
    /// after a consonant first: `[이/가]`.
    ///
    /// ```
    /// use hanbeon_present::{Language, Notation, Voice};
    ///
    /// let voice = Voice::new(Language::Korean, Notation::Words);
    /// let say = |n| voice.say(format_args!("Try {n}."), format_args!("{n}[을/를] 넣어 보세요."));
    /// assert_eq!([say(1), say(2)], ["1을 넣어 보세요.", "2를 넣어 보세요."]);
    /// ```
    pub fn say(self, english: fmt::Arguments<'_>, korean: fmt::Arguments<'_>) -> String {
        match self.language {
            Language::English => fmt::format(english),
            Language::Korean => choose_particles(&fmt::format(korean)),
        }
    }
}

/// [`Voice::say`] for two format strings that name their variables.
#[macro_export]
macro_rules! say {
    ($voice:expr, $english:literal, $korean:literal $(,)?) => {
        $voice.say(format_args!($english), format_args!($korean))
    };
}
