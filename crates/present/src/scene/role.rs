//! The part that a shape plays, which decides how it looks.

/// On a screen, style sheets colour a role by its class, for each theme. The roles of a board also
/// have a style of their own, since a board is printed, and handed out with no style sheet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Role {
    pub class: &'static str,
    pub style: Option<Style>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// Red, green and blue. Without it, the colour of the text around the scene.
    pub tint: Option<[u8; 3]>,
    /// In percent.
    pub opacity: u8,
    /// Without it, the shape is filled.
    pub pen: Option<Pen>,
    /// Of text: 400 is regular and 700 bold.
    pub weight: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub width: u8,
    /// The lengths of a dash and of a gap.
    pub dashes: Option<[u8; 2]>,
    pub cap: Cap,
}

/// How a line ends.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Cap {
    #[default]
    Butt,
    Square,
    /// Its bends are round too.
    Round,
}

/// Regions take these in turn, and after each round one goes without.
const REGION_TINTS: [u32; 8] =
    [0xe6550d, 0x3182bd, 0x31a354, 0x9e5bd0, 0xd6b600, 0x17becf, 0xe0459b, 0x808080];

impl Role {
    /// Between two cells.
    pub const THIN: Self = Self::stroked("thin", Pen::square_ended(1));
    /// Around a box or region.
    pub const THICK: Self = Self::stroked("thick", Pen::square_ended(5));
    pub const GIVEN: Self = Self::written("", 700);
    /// Any other digit on the board.
    pub const ENTRY: Self = Self::written("", 400);

    /// A marking's line through cells.
    pub const LINE: Self = Self::stroked("diagonal", Pen::solid(4)).faded(25);
    pub const SHADING: Self = Self::filled("window").faded(14);
    pub const SHADING_EDGE: Self = Self::stroked("window-edge", Pen::solid(2)).faded(50);
    pub const OUTLINE: Self = Self::stroked("cage", Pen { dashes: Some([7, 5]), ..Pen::solid(2) });
    pub const OUTLINE_LABEL: Self = Self::written("sum", 600);
    /// The same, written again over an argument's lines.
    pub const OUTLINE_LABEL_ON_TOP: Self = Self::written("sum-on-top", 600);
    pub const REGION_NUMBER: Self = Self::filled("label").faded(60);

    /// The group of what clues add, which the page's `clues.css` colours for each theme.
    pub const CLUES: Self = Self::class("clues");

    // An argument, coloured by the page's `argument.css`.
    pub const CANDIDATE: Self = Self::class("candidate");
    pub const OTHER_COLOUR: Self = Self::class("candidate other");
    pub const QUIET: Self = Self::class("quiet");
    pub const STRUCK: Self = Self::class("struck");
    pub const STRUCK_EARLIER: Self = Self::class("struck earlier");
    pub const PLACED: Self = Self::class("placed");
    pub const FORCED: Self = Self::class("forced");
    pub const TURN: Self = Self::class("turn");
    pub const SUPPOSED: Self = Self::class("supposed");
    pub const REFUTED: Self = Self::class("supposed refuted");
    pub const IMPLIED: Self = Self::class("implied");
    pub const STRONG: Self = Self::class("strong");
    pub const WEAK: Self = Self::class("weak");
    pub const ARROWHEAD: Self = Self::class("head");
    pub const BAND: Self = Self::class("band");
    pub const BLOCKED: Self = Self::class("blocked");
    pub const RAY: Self = Self::class("ray");
    pub const SETS: [Self; 3] =
        [Self::class("set set-0"), Self::class("set set-1"), Self::class("set set-2")];

    // A still picture, coloured by the lessons' `figures.css`.
    pub const AXES: Self = Self::class("axes");
    pub const GIVENS: Self = Self::class("givens");
    pub const ENTRIES: Self = Self::class("entries");
    pub const FEW_CANDIDATES: Self = Self::class("few");
    pub const ALL_CANDIDATES: Self = Self::class("many");
    pub const DOTTED_FRAME: Self = Self::class("dotted");
    pub const DOUBLE_FRAME: Self = Self::class("double");
    pub const FAINT_WALLS: Self = Self::class("boxes");

    /// A shape that takes its looks from its group or scene.
    pub const PART: Self = Self::class("");

    /// The ground of the region with this number, from 1.
    pub(crate) fn region(number: usize) -> Option<Self> {
        let colour = REGION_TINTS.get((number - 1) % (REGION_TINTS.len() + 1))?;
        Some(Self::tinted("region", *colour).faded(14))
    }

    /// One that only style sheets colour.
    pub const fn class(class: &'static str) -> Self {
        Self { class, style: None }
    }

    /// One of this colour, given as `0xrrggbb`.
    pub(super) const fn tinted(class: &'static str, colour: u32) -> Self {
        let [_, tint @ ..] = colour.to_be_bytes();
        Self::styled(class, Style { tint: Some(tint), ..Style::PLAIN })
    }

    /// The same colour, as a line.
    pub(super) const fn with_pen(mut self, pen: Pen) -> Self {
        if let Some(style) = &mut self.style {
            style.pen = Some(pen);
        }
        self
    }

    /// The same colour, as bold text.
    pub(super) const fn bold(mut self) -> Self {
        if let Some(style) = &mut self.style {
            style.weight = Some(700);
        }
        self
    }

    const fn styled(class: &'static str, style: Style) -> Self {
        Self { class, style: Some(style) }
    }

    pub(super) const fn filled(class: &'static str) -> Self {
        Self::styled(class, Style::PLAIN)
    }

    const fn stroked(class: &'static str, pen: Pen) -> Self {
        Self::styled(class, Style { pen: Some(pen), ..Style::PLAIN })
    }

    const fn written(class: &'static str, weight: u16) -> Self {
        Self::styled(class, Style { weight: Some(weight), ..Style::PLAIN })
    }

    pub(super) const fn faded(mut self, opacity: u8) -> Self {
        if let Some(style) = &mut self.style {
            style.opacity = opacity;
        }
        self
    }
}

impl Style {
    pub const PLAIN: Self = Self { tint: None, opacity: 100, pen: None, weight: None };
}

impl Pen {
    pub const fn solid(width: u8) -> Self {
        Self { width, dashes: None, cap: Cap::Butt }
    }

    pub(super) const fn round(width: u8) -> Self {
        Self { cap: Cap::Round, ..Self::solid(width) }
    }

    const fn square_ended(width: u8) -> Self {
        Self { cap: Cap::Square, ..Self::solid(width) }
    }
}
