//! What a page is made of, whatever the file format. Lengths go right and down.

use hanbeon_present::scene::Cap;

use crate::fonts::Weight;

/// Shapes in a frame of their own.
pub(crate) struct Figure {
    /// In points from the page's top left corner.
    pub(crate) origin: [f32; 2],
    /// The points in one of the shapes' units.
    pub(crate) scale: f32,
    pub(crate) shapes: Vec<Shape>,
}

pub(crate) type Page = Vec<Figure>;

pub(crate) struct Shape {
    pub(crate) form: Form,
    /// Red, green and blue.
    pub(crate) colour: [u8; 3],
    /// In percent.
    pub(crate) opacity: u8,
}

pub(crate) enum Form {
    Fill(Vec<Segment>),
    Stroke(Vec<Segment>, Pen),
    Text(Text),
}

impl From<Form> for Shape {
    fn from(form: Form) -> Self {
        Self { form, colour: [0; 3], opacity: 100 }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Segment {
    Move([f32; 2]),
    Line([f32; 2]),
    /// A cubic Bézier curve: two control points and the end.
    Curve([[f32; 2]; 3]),
    Close,
    /// A corner, and the width and height.
    Rectangle([f32; 4]),
}

#[derive(Default)]
pub(crate) struct Pen {
    pub(crate) width: f32,
    pub(crate) dashes: Vec<f32>,
    pub(crate) cap: Cap,
}

pub(crate) struct Text {
    /// The left end of the baseline.
    pub(crate) start: [f32; 2],
    pub(crate) size: f32,
    pub(crate) weight: Weight,
    pub(crate) content: String,
}
