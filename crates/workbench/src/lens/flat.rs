//! A position laid flat. Each square holds one unit, and each slot in it one mark.

use hanbeon_present::scene::Layers;
use hanbeon_present::{Voice, say};
use hanbeon_sudoku::{Geometry, Mark, Unit, Zone, ZoneKind};

/// A way to look at a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lens {
    /// The usual grid: a square is a cell, and holds digits.
    #[default]
    Cells,
    /// A square is a row and a digit, and holds columns.
    Rows,
    /// A square is a digit and a column, and holds rows.
    Columns,
    /// A square is a box or region and a digit, and holds places in it.
    Boxes,
    /// Row, column and digit are three directions.
    Cube,
}

impl Lens {
    const ALL: [Self; 5] = [Self::Cells, Self::Rows, Self::Columns, Self::Boxes, Self::Cube];

    /// Those that the rules allow: a Latin square has no boxes.
    pub fn all(geometry: &Geometry) -> Vec<Self> {
        let has_boxes = !boxes(geometry).is_empty();
        Self::ALL.into_iter().filter(|&lens| has_boxes || lens != Self::Boxes).collect()
    }

    /// Its name in a link.
    pub fn id(self) -> &'static str {
        ["cells", "rows", "columns", "boxes", "cube"][self as usize]
    }

    /// What a square stands for.
    pub fn name(self, geometry: &Geometry, voice: Voice) -> String {
        let has_regions = boxes(geometry).iter().any(|zone| zone.kind() == ZoneKind::Region);
        match self {
            Self::Cells => say!(voice, "Cells", "칸"),
            Self::Rows => say!(voice, "Row × digit", "행 × 숫자"),
            Self::Columns => say!(voice, "Column × digit", "열 × 숫자"),
            Self::Boxes if has_regions => say!(voice, "Region × digit", "영역 × 숫자"),
            Self::Boxes => say!(voice, "Box × digit", "박스 × 숫자"),
            Self::Cube => say!(voice, "Cube", "정육면체"),
        }
    }
}

/// Where a mark is, each from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    pub(crate) down: usize,
    pub(crate) across: usize,
    pub(crate) slot: usize,
}

/// A geometry through a lens. The cube has the squares of the usual grid, which is its floor.
#[derive(Clone, Debug)]
pub(crate) struct Flat {
    pub(crate) geometry: Geometry,
    pub(crate) lens: Lens,
    /// The houses that the squares are about.
    houses: Vec<Zone>,
    /// Something is written at the top of squares.
    pub(super) has_labels: bool,
}

impl Flat {
    pub(crate) fn new(geometry: &Geometry, lens: Lens) -> Self {
        let houses = match lens {
            Lens::Cells | Lens::Cube => Vec::new(),
            Lens::Rows => of_kind(geometry, ZoneKind::Row),
            Lens::Columns => of_kind(geometry, ZoneKind::Column),
            Lens::Boxes => boxes(geometry),
        };
        let has_labels = lens == Lens::Cells && Layers::new(geometry).has_labels();
        Self { geometry: geometry.clone(), lens, houses, has_labels }
    }

    pub(crate) fn shows_cells(&self) -> bool {
        self.houses.is_empty()
    }

    pub(crate) fn spot(&self, Mark { cell, digit }: Mark) -> Spot {
        let geometry = &self.geometry;
        let place = |house| geometry.cells_in(house).iter().position(|&own| own == cell);
        let mut houses = self.houses.iter().enumerate();
        let (down, across, slot) = match houses.find_map(|(at, &house)| Some((at, place(house)?))) {
            None => (geometry.row(cell) - 1, geometry.column(cell) - 1, digit.index()),
            // Columns stay upright, as rows stay level.
            Some((house, slot)) if self.lens == Lens::Columns => (digit.index(), house, slot),
            Some((house, slot)) => (house, digit.index(), slot),
        };
        Spot { down, across, slot }
    }

    /// The unit that a square holds.
    pub(crate) fn unit(&self, down: usize, across: usize) -> Option<Unit> {
        let (house, digit) = match self.lens {
            Lens::Cells | Lens::Cube => {
                return self.geometry.cell_at(down + 1, across + 1).map(Unit::Cell);
            }
            Lens::Columns => (across, down),
            Lens::Rows | Lens::Boxes => (down, across),
        };
        Some(Unit::Digit(*self.houses.get(house)?, self.geometry.digit(digit + 1)?))
    }

    /// The unit whose square has the mark.
    pub(crate) fn unit_of(&self, mark: Mark) -> Unit {
        let Spot { down, across, .. } = self.spot(mark);
        self.unit(down, across).unwrap_or(Unit::Cell(mark.cell))
    }

    /// What tells the mark from the others in its square.
    pub(crate) fn symbol(&self, mark: Mark, voice: Voice) -> String {
        match self.lens {
            Lens::Cells | Lens::Cube => self.geometry.symbol(mark.digit).to_owned(),
            Lens::Columns => voice.notation().row_label(self.geometry.row(mark.cell)),
            Lens::Rows | Lens::Boxes => (self.spot(mark).slot + 1).to_string(),
        }
    }
}

fn of_kind(geometry: &Geometry, kind: ZoneKind) -> Vec<Zone> {
    geometry.zones().filter(|zone| zone.kind() == kind).collect()
}

/// The boxes, or else the regions.
fn boxes(geometry: &Geometry) -> Vec<Zone> {
    let kinds = [ZoneKind::Box, ZoneKind::Region].map(|kind| of_kind(geometry, kind));
    kinds.into_iter().find(|zones| zones.len() == geometry.size()).unwrap_or_default()
}
