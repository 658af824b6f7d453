//! One picture of a position or of steps: its boards side by side, each over its caption. They get
//! their `colours` first, and the result is painted as SVG or `png`.

mod colours;
#[cfg(feature = "png")]
mod png;

use hanbeon_present::{Panel, Picture};

use crate::drawing::{Figure, Form, Page, Shape, Text};
use crate::fonts::{Fonts, Weight};
use crate::{FONT, scene, svg};

/// Lengths are hundredths of a cell, and in a PNG pixels.
const PADDING: f32 = 30.0;
const LINE_PITCH: f32 = 1.45;
/// A net can take pages to tell. The rest is in the description.
const MOST_LINES: usize = 60;
const MOST_CREDIT_LINES: usize = 3;
/// The CSS pixels in a unit of the SVG.
const SVG_SCALE: f32 = 0.6;

/// The picture as an SVG document that needs no style sheet and no font.
pub fn picture_svg(picture: &Picture) -> String {
    picture_svg_in(FONT, picture).expect("the font is part of the crate")
}

/// [`picture_svg`] for a program that fetches [`FONT`] as a file of its own, or `None` if that is
/// no font. This is for Hanbeon's own crates, and promises nothing.
#[doc(hidden)]
pub fn picture_svg_in(font: &[u8], picture: &Picture) -> Option<String> {
    let fonts = Fonts::new(font)?;
    let (size, page) = lay_out(&fonts, picture);
    Some(svg::picture(&fonts, picture, size, SVG_SCALE, &page))
}

/// The picture as a PNG file, with 100 pixels to a cell. It needs the feature `png`.
#[cfg(feature = "png")]
pub fn picture_png(picture: &Picture) -> Vec<u8> {
    let fonts = Fonts::new(FONT).expect("the font is part of the crate");
    let (size, page) = lay_out(&fonts, picture);
    png::write(&fonts, size, &page)
}

/// The width and height, and what stands there.
fn lay_out(fonts: &Fonts, picture: &Picture) -> ([f32; 2], Page) {
    let side = picture.panels.first().map_or(0.0, |panel| panel.scene.extent() as f32);
    let across = match picture.panels.len() {
        4 => 2,
        count => count.clamp(1, 3),
    };
    let width = PADDING + across as f32 * (side + PADDING);
    let size = (side / 32.0).round().clamp(22.0, 44.0);
    let mut sheet = Sheet { fonts, size, words: Vec::new(), page: Vec::new() };
    let credit = Paragraph {
        text: &picture.credit,
        colour: colours::INK,
        size: 1.2 * size,
        most: MOST_CREDIT_LINES,
    };
    let mut top = sheet.write(credit, [PADDING, 0.0], width - 2.0 * PADDING) + PADDING;
    for row in picture.panels.chunks(across) {
        let lefts = (0..).map(|column| PADDING + column as f32 * (side + PADDING));
        let bottoms = row.iter().zip(lefts).map(|(panel, left)| sheet.panel(panel, [left, top]));
        top = bottoms.fold(top, f32::max) + PADDING;
    }
    sheet.page.push(Figure { origin: [0.0; 2], scale: 1.0, shapes: sheet.words });
    ([width, top], sheet.page)
}

struct Sheet<'a> {
    fonts: &'a Fonts<'a>,
    /// That of a caption.
    size: f32,
    words: Vec<Shape>,
    page: Page,
}

struct Paragraph<'a> {
    text: &'a str,
    colour: [u8; 3],
    size: f32,
    /// How many lines it may take.
    most: usize,
}

impl Sheet<'_> {
    /// Gives the height at which the panel ends.
    fn panel(&mut self, Panel { scene, heading, caption }: &Panel, [left, top]: [f32; 2]) -> f32 {
        let (side, size) = (scene.extent() as f32, self.size);
        self.page.push(scene::figure(
            self.fonts,
            &colours::coloured(self.fonts, scene),
            [left, top],
            side,
        ));
        // The words line up with the board, and not with its margin.
        let (indent, mut bottom) = (scene.margin.before as f32, top + side);
        let parts = [(heading, colours::ACCENT, 1.15 * size), (caption, colours::INK, size)];
        for (text, colour, size) in parts {
            let paragraph = Paragraph { text, colour, size, most: MOST_LINES };
            bottom = self.write(paragraph, [left + indent, bottom], side - indent);
        }
        bottom
    }

    /// Gives the height at which the paragraph ends, in whole units so that a board's lines below it
    /// stay sharp.
    fn write(&mut self, paragraph: Paragraph, [left, top]: [f32; 2], width: f32) -> f32 {
        let Paragraph { text, colour, size, most } = paragraph;
        let text = self.fonts.printable(text);
        let mut lines = self.fonts.wrap(&text, size, width);
        if lines.len() > most {
            lines.truncate(most - 1);
            lines.push("…");
        }
        let mut baseline = if lines.is_empty() { top } else { top + (size / 4.0).round() };
        for line in lines {
            baseline += (LINE_PITCH * size).round();
            let text = Text {
                start: [left, baseline],
                size,
                weight: Weight::Regular,
                content: line.to_owned(),
            };
            self.words.push(Shape { form: Form::Text(text), colour, opacity: 100 });
        }
        baseline
    }
}
