//! The two weights, and the widths of texts in them.

use ttf_parser::{Face, GlyphId};
use unicode_normalization::UnicodeNormalization;

const BOLD: &[u8] = include_bytes!("../fonts/print-bold.otf");

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Weight {
    Regular,
    /// It has only ASCII, which is enough for a board.
    Bold,
}

#[derive(Clone, Debug)]
pub(crate) struct Fonts<'a>([Face<'a>; 2]);

impl<'a> Fonts<'a> {
    pub(crate) fn new(regular: &'a [u8]) -> Option<Self> {
        Some(Self([Face::parse(regular, 0).ok()?, Face::parse(BOLD, 0).ok()?]))
    }

    pub(crate) fn face(&self, weight: Weight) -> &Face<'a> {
        &self.0[weight as usize]
    }

    pub(crate) fn has(&self, symbol: char) -> bool {
        self.face(Weight::Regular).glyph_index(symbol).is_some()
    }

    pub(crate) fn glyph(&self, weight: Weight, symbol: char) -> GlyphId {
        let glyph = self.face(weight).glyph_index(symbol);
        debug_assert!(glyph.is_some(), "the font lacks {symbol:?}");
        glyph.unwrap_or_default()
    }

    /// In the font's own units.
    pub(crate) fn advance(&self, weight: Weight, symbol: char) -> u16 {
        self.face(weight).glyph_hor_advance(self.glyph(weight, symbol)).unwrap_or_default()
    }

    /// The length of one of the font's units at this size.
    pub(crate) fn unit(&self, weight: Weight, size: f32) -> f32 {
        size / f32::from(self.face(weight).units_per_em())
    }

    pub(crate) fn width(&self, weight: Weight, size: f32, text: &str) -> f32 {
        let advances = text.chars().map(|symbol| f32::from(self.advance(weight, symbol)));
        advances.sum::<f32>() * self.unit(weight, size)
    }

    /// A setter's text in paragraphs, with a box for each character that the font lacks. Unlike a
    /// pack's title, it is not the user's to change, so it is not refused.
    pub(crate) fn printable(&self, text: &str) -> String {
        let paragraphs = text.lines().map(|line| Vec::from_iter(line.split_whitespace()).join(" "));
        let text = Vec::from_iter(paragraphs.filter(|line| !line.is_empty())).join("\n");
        text.nfc()
            .map(|symbol| if symbol == '\n' || self.has(symbol) { symbol } else { '□' })
            .collect()
    }

    /// Breaks regular text at its line breaks, between words, and inside one that is longer than a
    /// line.
    pub(crate) fn wrap<'t>(&self, text: &'t str, size: f32, width: f32) -> Vec<&'t str> {
        text.lines().flat_map(|paragraph| self.wrap_paragraph(paragraph, size, width)).collect()
    }

    fn wrap_paragraph<'t>(&self, mut text: &'t str, size: f32, width: f32) -> Vec<&'t str> {
        let mut lines = Vec::new();
        while !text.is_empty() {
            let overflows = |&(start, symbol): &(usize, char)| {
                self.width(Weight::Regular, size, &text[..start + symbol.len_utf8()]) > width
            };
            let end = match text.char_indices().skip(1).find(overflows) {
                Some((end, ' ')) => end,
                Some((end, _)) => text[..end].rfind(' ').unwrap_or(end),
                None => text.len(),
            };
            lines.push(&text[..end]);
            text = text[end..].trim_start();
        }
        lines
    }
}
