//! The parts of a scene. Lengths are hundredths of a cell, and go right and down from the board's
//! top left corner. They are whole numbers, so every machine draws the same.

use hanbeon_sudoku::{Cell, Geometry};

use super::role::Role;

/// The side of a cell.
pub const CELL: i32 = 100;

pub type Point = [i32; 2];

/// A square board with what is drawn on and around it.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// What style sheets call it.
    pub name: &'static str,
    pub side: i32,
    pub margin: Margin,
    /// Later ones cover earlier ones.
    pub items: Vec<Item>,
}

/// The room for what stands outside the board.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Margin {
    /// Above it and to its left.
    pub before: i32,
    /// Below it and to its right.
    pub after: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub role: Role,
    pub shape: Shape,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Path(Vec<Segment>),
    Circle {
        centre: Point,
        radius: i32,
    },
    Rectangle {
        corner: Point,
        size: [i32; 2],
        corner_radius: i32,
    },
    Text(Text),
    /// Items that are measured from `origin`.
    Group {
        origin: Point,
        items: Vec<Item>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    Move(Point),
    Line(Point),
    /// A quadratic Bézier curve.
    Curve {
        control: Point,
        end: Point,
    },
    Close,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub at: Point,
    pub anchor: Anchor,
    pub size: i32,
    pub content: String,
}

/// The point of a text that is given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Anchor {
    BaselineStart,
    BaselineMiddle,
    /// The middle of its digits, which is [`Text::HALF_DIGIT`] above the baseline.
    Centre,
    /// The same point, with the text turned clockwise about it by so many degrees.
    Turned(i32),
}

impl Scene {
    pub(crate) fn new(name: &'static str, geometry: &Geometry, items: Vec<Item>) -> Self {
        Self { name, side: side(geometry), margin: Margin::default(), items }
    }

    /// The side with both margins.
    pub fn extent(&self) -> i32 {
        self.margin.before + self.side + self.margin.after
    }

    /// To lay over an element that is just the board. What stood in the margin then overflows it.
    pub fn without_margin(self) -> Self {
        Self { margin: Margin::default(), ..self }
    }

    /// The scene as one layer of another. Style sheets still know it by its name.
    pub(crate) fn into_layer(self) -> Item {
        Item::group(Role::class(self.name), [0, 0], self.items)
    }
}

impl Text {
    /// Half a digit's height, in percent of the text's size.
    pub const HALF_DIGIT: i32 = 36;
}

impl Item {
    pub fn path(role: Role, segments: Vec<Segment>) -> Self {
        Self { role, shape: Shape::Path(segments) }
    }

    /// Straight lines from each point to the next.
    pub(crate) fn line(role: Role, points: &[Point]) -> Self {
        Self::path(role, through(points))
    }

    pub fn text(role: Role, at: Point, anchor: Anchor, size: i32, content: &str) -> Self {
        Self { role, shape: Shape::Text(Text { at, anchor, size, content: content.to_owned() }) }
    }

    pub fn circle(role: Role, centre: Point, radius: i32) -> Self {
        Self { role, shape: Shape::Circle { centre, radius } }
    }

    /// A rectangle that reaches this far beyond two of its opposite corners, the top left first.
    pub(crate) fn around(
        role: Role,
        [from, to]: [Point; 2],
        reach: i32,
        corner_radius: i32,
    ) -> Self {
        let size = [to[0] - from[0] + 2 * reach, to[1] - from[1] + 2 * reach];
        let corner = [from[0] - reach, from[1] - reach];
        Self { role, shape: Shape::Rectangle { corner, size, corner_radius } }
    }

    pub fn group(role: Role, origin: Point, items: Vec<Self>) -> Self {
        Self { role, shape: Shape::Group { origin, items } }
    }
}

pub(crate) fn through(points: &[Point]) -> Vec<Segment> {
    let segment = |(index, &point)| match index {
        0 => Segment::Move(point),
        _ => Segment::Line(point),
    };
    points.iter().enumerate().map(segment).collect()
}

pub(crate) fn square([x, y]: Point, side: i32) -> Vec<Segment> {
    let mut segments = through(&[[x, y], [x + side, y], [x + side, y + side], [x, y + side]]);
    segments.push(Segment::Close);
    segments
}

/// A square in each cell, `inset` from its edges.
pub(crate) fn squares(geometry: &Geometry, cells: &[Cell], inset: i32) -> Vec<Segment> {
    let mut segments = Vec::new();
    for &cell in cells {
        segments.extend(square(in_cell(geometry, cell, [inset; 2]), CELL - 2 * inset));
    }
    segments
}

pub(crate) fn side(geometry: &Geometry) -> i32 {
    geometry.size() as i32 * CELL
}

/// The point this far from the cell's top left corner.
pub(crate) fn in_cell(geometry: &Geometry, cell: Cell, [across, down]: Point) -> Point {
    let start = |line: usize| (line as i32 - 1) * CELL;
    [start(geometry.column(cell)) + across, start(geometry.row(cell)) + down]
}

pub(crate) fn centre(geometry: &Geometry, cell: Cell) -> Point {
    in_cell(geometry, cell, [CELL / 2; 2])
}
