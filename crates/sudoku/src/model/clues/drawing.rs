//! How a kind of clue looks, as data. The `present` crate turns it into shapes.

/// The drawing of one clue. It has to suit the kind's [`Shape`](super::Shape).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawing {
    /// A line through the cells.
    Line(Hue, Stroke, Ends),
    /// A white dot on an edge, which bears the value unless that is the usual one.
    WhiteDot,
    /// The same in black.
    BlackDot,
    /// A letter on an edge.
    Letter(&'static str),
    /// A sign on an edge that points at the second cell.
    Inequality,
    /// The clue's digits in a circle on the corner that its cells share.
    CornerCircle,
    /// A grey circle in the cell.
    Disc,
    /// A grey square in the cell.
    Square,
    /// A grey cell, with an arrowhead pointing at each neighbour that has no such clue.
    PointingOut,
    /// The same with the arrowheads pointing in.
    PointingIn,
    /// A tinted cell with a letter.
    Lettered(Hue, &'static str),
    /// The clue's digits, small, at the top of the cell.
    SmallDigits,
    /// A dashed outline with the value, if there is one.
    Cage,
    /// A solid outline with a letter and the value, and the weight of each cell that has one.
    Equation,
    /// A shade with an edge.
    Shade,
    /// A shade and the same letter on each half of the cells.
    Twins,
    /// The value, in the margin before the first cell.
    Outside(Frame),
}

/// A colour by the name that statements use for it. It is never the only cue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is the colour that it names")]
pub enum Hue {
    Grey,
    DarkGrey,
    Green,
    Purple,
    Yellow,
    Blue,
    Peach,
    Teal,
    Red,
    Lilac,
}

/// The body of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is the stroke that it names")]
pub enum Stroke {
    Wide,
    Hollow,
    Medium,
    Thin,
    Dotted,
    Dashed,
}

/// What stands at the ends of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ends {
    /// Nothing.
    Plain,
    /// A bulb on the first cell.
    Bulb,
    /// A frame around the first cell.
    Framed,
    /// A circle or a pill around the first `value` cells, and an arrowhead in the last.
    Arrow,
    /// A circle at each end.
    Circles,
    /// A circle at each end, with an arrowhead pointing at it.
    PointedCircles,
    /// A diamond at each end.
    Diamonds,
}

/// What tells the numbers in the margin apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frame {
    /// The number stands alone.
    None,
    /// It is in a circle.
    Circle,
    /// It is in a square.
    Square,
    /// A small arrow points from it along the cells.
    Arrow,
}
