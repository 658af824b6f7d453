//! Pages as PDF.

mod font;

use std::collections::BTreeSet;

use hanbeon_present::scene::Cap;
use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Chunk, Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use crate::drawing::{Figure, Form, Page, Segment, Shape};
use crate::fonts::Weight;
use crate::{BadPack, Pack};
use font::Subset;

/// Higher levels take several times as long, for a few percent.
const COMPRESSION: u8 = 2;

pub(crate) fn write(pack: &Pack, pages: impl Iterator<Item = Page>) -> Result<Vec<u8>, BadPack> {
    let (mut pdf, mut ids) = (Pdf::new(), Ref::new(1));
    let [catalog, tree, info] = [(); 3].map(|()| ids.bump());
    let [width, height] = pack.paper.size();
    let subsets = [Weight::Regular, Weight::Bold].map(|weight| Subset::new(&pack.fonts, weight));
    let mut painter = Painter { subsets, opacities: BTreeSet::new() };
    let mut kids = Vec::new();
    for page in pages {
        let (mut content, id, stream) = (Content::new(), ids.bump(), ids.bump());
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, height]);
        page.iter().for_each(|figure| painter.figure(&mut content, figure));
        deflated(&mut pdf, stream, &content.finish(), None);
        pdf.page(id).parent(tree).contents(stream);
        kids.push(id);
    }

    let fonts = painter
        .subsets
        .iter()
        .map(|subset| Some((subset.name(), subset.embed(&mut pdf, &mut ids)?)));
    let fonts: Vec<_> = fonts.collect::<Option<_>>().ok_or(BadPack::Font)?;
    let mut root = pdf.pages(tree);
    root.count(kids.len() as i32).kids(kids).media_box(Rect::new(0.0, 0.0, width, height));
    let mut resources = root.resources();
    resources.fonts().pairs(fonts);
    let mut states = resources.ext_g_states();
    for opacity in painter.opacities {
        let (name, alpha) = (state_name(opacity), f32::from(opacity) / 100.0);
        let mut state =
            states.insert(Name(name.as_bytes())).start::<pdf_writer::writers::ExtGraphicsState>();
        state.stroking_alpha(alpha).non_stroking_alpha(alpha);
    }
    states.finish();
    resources.finish();
    root.finish();
    pdf.catalog(catalog).pages(tree).lang(TextStr(pack.voice.language().id()));
    pdf.document_info(info).title(TextStr(&pack.title)).creator(TextStr("Hanbeon"));
    Ok(pdf.finish())
}

fn deflated(pdf: &mut Chunk, id: Ref, bytes: &[u8], subtype: Option<Name>) {
    let bytes = compress_to_vec_zlib(bytes, COMPRESSION);
    pdf.stream(id, &bytes)
        .filter(Filter::FlateDecode)
        .pairs(subtype.map(|name| (Name(b"Subtype"), name)));
}

fn state_name(opacity: u8) -> String {
    format!("O{opacity}")
}

/// Draws shapes, and notes the resources that they need.
struct Painter<'a> {
    subsets: [Subset<'a>; 2],
    opacities: BTreeSet<u8>,
}

impl Painter<'_> {
    fn figure(&mut self, content: &mut Content, figure: &Figure) {
        let Figure { origin: [x, y], scale, ref shapes } = *figure;
        content.save_state().transform([scale, 0.0, 0.0, scale, x, y]);
        shapes.iter().for_each(|shape| self.shape(content, shape));
        content.restore_state();
    }

    fn shape(&mut self, content: &mut Content, shape: &Shape) {
        content.save_state();
        // Black is left as the default grey, which a colour printer makes of black ink alone.
        if shape.colour != [0; 3] {
            let [red, green, blue] = shape.colour.map(|part| f32::from(part) / 255.0);
            content.set_fill_rgb(red, green, blue).set_stroke_rgb(red, green, blue);
        }
        if shape.opacity < 100 {
            self.opacities.insert(shape.opacity);
            content.set_parameters(Name(state_name(shape.opacity).as_bytes()));
        }
        match &shape.form {
            Form::Fill(segments) | Form::Stroke(segments, _) if segments.is_empty() => {}
            Form::Fill(segments) => {
                trace(content, segments).fill_nonzero();
            }
            Form::Stroke(segments, pen) => {
                content.set_line_width(pen.width).set_dash_pattern(pen.dashes.iter().copied(), 0.0);
                let content = match pen.cap {
                    Cap::Butt => &mut *content,
                    Cap::Square => content.set_line_cap(LineCapStyle::ProjectingSquareCap),
                    Cap::Round => content
                        .set_line_cap(LineCapStyle::RoundCap)
                        .set_line_join(LineJoinStyle::RoundJoin),
                };
                trace(content, segments).stroke();
            }
            Form::Text(text) => {
                let (subset, [x, y]) = (&mut self.subsets[text.weight as usize], text.start);
                content.begin_text().set_font(subset.name(), text.size);
                content.set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]);
                content.show(Str(&subset.encode(&text.content))).end_text();
            }
        }
        content.restore_state();
    }
}

fn trace<'a>(content: &'a mut Content, segments: &[Segment]) -> &'a mut Content {
    segments.iter().fold(content, |content, segment| match *segment {
        Segment::Move([x, y]) => content.move_to(x, y),
        Segment::Line([x, y]) => content.line_to(x, y),
        Segment::Curve([[x1, y1], [x2, y2], [x, y]]) => content.cubic_to(x1, y1, x2, y2, x, y),
        Segment::Close => content.close_path(),
        Segment::Rectangle([x, y, width, height]) => content.rect(x, y, width, height),
    })
}
