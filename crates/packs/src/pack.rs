//! The choices that make a pack.

use hanbeon_present::{Voice, say};
use hanbeon_sudoku::{BadPracticeId, BadPuzzleId};
use unicode_normalization::UnicodeNormalization;

use crate::fonts::Fonts;
use crate::{Entry, layout, pdf, svg};

const LONGEST_TITLE: usize = 100;
const LONGEST_SITE: usize = 200;

/// The size of a sheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// `a4`
    #[default]
    A4,
    /// `letter`
    Letter,
}

impl Paper {
    /// Every size.
    pub const ALL: &[Self] = &[Self::A4, Self::Letter];

    /// The name in flags.
    pub const fn id(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
        }
    }

    /// Width and height in points.
    pub(crate) const fn size(self) -> [f32; 2] {
        match self {
            Self::A4 => [595.276, 841.89],
            Self::Letter => [612.0, 792.0],
        }
    }
}

/// How many puzzles share a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum PerPage {
    /// `1`
    #[default]
    One,
    /// `2`
    Two,
    /// `4`
    Four,
    /// `6`
    Six,
}

impl PerPage {
    /// Every choice.
    pub const ALL: &[Self] = &[Self::One, Self::Two, Self::Four, Self::Six];

    /// The name in flags.
    pub const fn id(self) -> &'static str {
        ["1", "2", "4", "6"][self as usize]
    }

    /// The number.
    pub const fn count(self) -> usize {
        let [columns, rows] = self.columns_and_rows();
        columns * rows
    }

    pub(crate) const fn columns_and_rows(self) -> [usize; 2] {
        [[1, 1], [1, 2], [2, 2], [2, 3]][self as usize]
    }
}

/// Why a pack cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadPack {
    /// The font lacks this character of the title.
    #[error("the title's {0:?} (U+{code:04X}) cannot be printed; the font has Hangul, Latin letters and common signs", code = u32::from(*.0))]
    Unprintable(char),
    /// The title would crowd out the puzzles.
    #[error("the title has {0} characters; at most {LONGEST_TITLE} fit")]
    LongTitle(usize),
    /// A QR code could not lead there.
    #[error(
        "the site's address must start with http:// or https://, and have no space, ? or # and at most {LONGEST_SITE} bytes"
    )]
    Site,
    /// The link of the puzzle with this caption is more than a QR code holds. No pack fails for
    /// that: such a puzzle is printed without its code.
    #[error("the link to {0} is too long for a QR code")]
    LongLink(String),
    /// There are no puzzles.
    #[error("there is no puzzle to print")]
    Empty,
    /// The bytes are not those of [`FONT`](crate::FONT).
    #[error("the font is damaged")]
    Font,
    /// A level has no such puzzle.
    #[error(transparent)]
    Puzzle(#[from] BadPuzzleId),
    /// A technique has no such puzzle.
    #[error(transparent)]
    Practice(#[from] BadPracticeId),
}

/// How puzzles are put on paper. At first: one on each A4 page, with no answers or QR codes.
#[derive(Clone, Debug)]
pub struct Pack<'font> {
    pub(crate) fonts: Fonts<'font>,
    pub(crate) voice: Voice,
    pub(crate) title: String,
    pub(crate) paper: Paper,
    pub(crate) per_page: PerPage,
    pub(crate) has_answers: bool,
    pub(crate) site: Option<String>,
}

impl<'font> Pack<'font> {
    /// A pack in the voice's language. `font` is [`FONT`](crate::FONT).
    pub fn new(font: &'font [u8], voice: Voice) -> Result<Self, BadPack> {
        Ok(Self {
            fonts: Fonts::new(font).ok_or(BadPack::Font)?,
            voice,
            title: say!(voice, "Sudoku", "스도쿠"),
            paper: Paper::default(),
            per_page: PerPage::default(),
            has_answers: false,
            site: None,
        })
    }

    /// Heads every page with this, unless it is blank.
    pub fn title(self, title: &str) -> Result<Self, BadPack> {
        // Hangul from a Mac's file names arrives as single letters.
        let title: String = Vec::from_iter(title.split_whitespace()).join(" ").nfc().collect();
        match (title.chars().find(|&symbol| !self.fonts.has(symbol)), title.chars().count()) {
            (Some(symbol), _) => Err(BadPack::Unprintable(symbol)),
            (_, 0) => Ok(self),
            (_, ..=LONGEST_TITLE) => Ok(Self { title, ..self }),
            (_, length) => Err(BadPack::LongTitle(length)),
        }
    }

    /// Gives each puzzle a QR code that opens it in the game at this address.
    pub fn site(self, address: &str) -> Result<Self, BadPack> {
        let is_web = address.split_once("://").is_some_and(|(scheme, rest)| {
            ["http", "https"].iter().any(|web| web.eq_ignore_ascii_case(scheme))
                && rest.starts_with(|first| first != '/')
        });
        let is_foreign =
            |each: char| each.is_whitespace() || each.is_control() || "?#".contains(each);
        if !is_web || address.contains(is_foreign) || address.len() > LONGEST_SITE {
            return Err(BadPack::Site);
        }
        Ok(Self { site: Some(address.to_owned()), ..self })
    }

    /// Sets the size of the sheets.
    pub fn paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// Sets how many puzzles, and how many answers, share a page.
    pub fn per_page(self, per_page: PerPage) -> Self {
        Self { per_page, ..self }
    }

    /// Adds the solutions, on pages of their own at the end.
    pub fn answers(self, has_answers: bool) -> Self {
        Self { has_answers, ..self }
    }

    /// How many pages these puzzles take, with any that continue their rules. This is for
    /// Hanbeon's own crates, and promises nothing.
    #[doc(hidden)]
    pub fn page_count_of(&self, entries: &[Entry]) -> usize {
        layout::page_count(self, entries)
    }

    /// How many pages so many puzzles take. Rules too long to stand by their board add to that.
    pub fn page_count(&self, puzzles: usize) -> usize {
        puzzles.div_ceil(self.per_page.count()) * (1 + usize::from(self.has_answers))
    }

    /// The pack as PDF. The same choices and puzzles give the same bytes.
    pub fn pdf(&self, entries: &[Entry]) -> Result<Vec<u8>, BadPack> {
        pdf::write(self, layout::pages(self, entries)?)
    }

    /// The pack as one SVG drawing, with each page below the one before.
    pub fn svg(&self, entries: &[Entry]) -> Result<String, BadPack> {
        Ok(svg::write(self, layout::pages(self, entries)?))
    }
}
