//! What the variants add to a grid: diagonals, windows, cages, and regions that lines cannot show.

use hanbeon_sudoku::{Cell, Geometry, Rule, Zone, ZoneKind};

use crate::board::CELL;

const SIDE: isize = CELL as isize;
const CAGE_INSET: isize = 7;
pub(crate) const SUM_HEIGHT: isize = 25;
const WINDOW_INSET: isize = 4;
/// Right, down, left and up, as steps across and down.
const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
const REGION_COLOURS: [&str; 8] =
    ["#e6550d", "#3182bd", "#31a354", "#9e5bd0", "#d6b600", "#17becf", "#e0459b", "#808080"];

/// The kind of zone whose borders are the thick lines. Regions have to be in one piece for that.
pub(crate) fn walled_kind(geometry: &Geometry) -> ZoneKind {
    let mut regions = geometry.zones().filter(|zone| zone.kind() == ZoneKind::Region);
    let has_boxes = geometry.layout().has(Rule::Boxes);
    if !has_boxes && regions.all(|zone| Patch { geometry, zone }.piece_starts().len() == 1) {
        ZoneKind::Region
    } else {
        ZoneKind::Box
    }
}

/// Plain paths and text, to lie under the grid's lines.
pub(crate) fn markings(geometry: &Geometry) -> String {
    let (side, walled) = (geometry.size() * CELL, walled_kind(geometry));
    let draw = |zone: Zone| {
        let patch = Patch { geometry, zone };
        match zone.kind() {
            ZoneKind::Diagonal => {
                let [from, to] = if zone.number() == 1 { [0, side] } else { [side, 0] };
                stroke(
                    "diagonal",
                    &format!("M{from} 0L{to} {side}"),
                    r#"stroke-width="4" opacity=".25""#,
                )
            }
            ZoneKind::Window => {
                patch.fill("window", "currentColor")
                    + &stroke(
                        "window-edge",
                        &patch.outline(WINDOW_INSET, |_| 0),
                        r#"stroke-width="2" opacity=".5""#,
                    )
            }
            ZoneKind::Region if walled != ZoneKind::Region => patch.labelled_region(),
            ZoneKind::Cage => patch.cage(),
            _ => String::new(),
        }
    };
    geometry.zones().map(draw).collect()
}

fn cages(geometry: &Geometry) -> impl Iterator<Item = Patch<'_>> {
    let zones = geometry.zones().filter(|zone| zone.kind() == ZoneKind::Cage);
    zones.map(|zone| Patch { geometry, zone })
}

/// The cells in whose top left corner a cage's sum is written.
pub(crate) fn cells_with_sums(geometry: &Geometry) -> Vec<Cell> {
    cages(geometry).flat_map(Patch::piece_starts).collect()
}

/// The sums alone, exactly where [`markings`] has them.
pub(crate) fn sums(geometry: &Geometry, class: &str) -> String {
    cages(geometry).map(|cage| cage.sums(class)).collect()
}

fn stroke(class: &str, commands: &str, style: &str) -> String {
    format!(r#"<path class="{class}" d="{commands}" fill="none" stroke="currentColor" {style}/>"#)
}

#[derive(Clone, Copy)]
struct Patch<'a> {
    geometry: &'a Geometry,
    zone: Zone,
}

impl Patch<'_> {
    fn cells(&self) -> &[Cell] {
        self.geometry.cells_in(self.zone)
    }

    fn corner(self, cell: Cell) -> (isize, isize) {
        let start = |line: usize| (line as isize - 1) * SIDE;
        (start(self.geometry.column(cell)), start(self.geometry.row(cell)))
    }

    /// The zone's cell this far across and down.
    fn beside(self, cell: Cell, (across, down): (isize, isize)) -> Option<Cell> {
        let row = self.geometry.row(cell).wrapping_add_signed(down);
        let column = self.geometry.column(cell).wrapping_add_signed(across);
        self.geometry.cell_at(row, column).filter(|other| self.cells().contains(other))
    }

    /// The first cell of each connected piece.
    fn piece_starts(self) -> Vec<Cell> {
        let (mut starts, mut reached) = (Vec::new(), Vec::new());
        for &start in self.cells() {
            starts.extend((!reached.contains(&start)).then_some(start));
            let mut pending = vec![start];
            while let Some(cell) = pending.pop() {
                if !reached.contains(&cell) {
                    reached.push(cell);
                    pending.extend(DIRECTIONS.iter().filter_map(|&way| self.beside(cell, way)));
                }
            }
        }
        starts
    }

    /// The border, moved inwards. It leaves the top left corner of a cell free for a label as wide
    /// as `label` says.
    fn outline(self, inset: isize, label: impl Fn(Cell) -> isize) -> String {
        let mut commands = String::new();
        for &cell in self.cells() {
            let (x, y) = self.corner(cell);
            for out in DIRECTIONS.into_iter().filter(|&way| self.beside(cell, way).is_none()) {
                let end =
                    |sign: isize| {
                        let along = (sign * out.1.abs(), sign * out.0.abs());
                        let diagonal = (out.0 + along.0, out.1 + along.1);
                        let short =
                            match (self.beside(cell, along), self.beside(cell, diagonal)) {
                                _ if sign < 0 && out.0 + out.1 < 0 && label(cell) > 0 => {
                                    if out.1 < 0 { inset + label(cell) } else { inset + SUM_HEIGHT }
                                }
                                (None, _) => inset,
                                (_, Some(_)) => -inset,
                                _ => 0,
                            };
                        let place = |start, out, along| {
                            start + SIDE / 2 + out * (SIDE / 2 - inset) + along * (SIDE / 2 - short)
                        };
                        format!("{} {}", place(x, out.0, along.0), place(y, out.1, along.1))
                    };
                commands += &format!("M{}L{}", end(-1), end(1));
            }
        }
        commands
    }

    fn fill(self, class: &str, colour: &str) -> String {
        let square = |&cell: &Cell| {
            let (x, y) = self.corner(cell);
            format!("M{x} {y}h{CELL}v{CELL}h-{CELL}z")
        };
        let squares: String = self.cells().iter().map(square).collect();
        format!(r#"<path class="{class}" d="{squares}" fill="{colour}" opacity=".14"/>"#)
    }

    /// Each piece of a scattered cage also bears the cage's number.
    fn sum_label(self) -> (Vec<Cell>, String) {
        let (starts, sum) = (self.piece_starts(), self.geometry.sum(self.zone).unwrap_or_default());
        let label = if starts.len() == 1 {
            sum.to_string()
        } else {
            format!("{sum}#{}", self.zone.number())
        };
        (starts, label)
    }

    fn cage(self) -> String {
        let (starts, label) = self.sum_label();
        let width = |cell| {
            if starts.contains(&cell) { (label.len() as isize * 17).min(SIDE - 20) } else { 0 }
        };
        let style = r#"stroke-width="2" stroke-dasharray="7 5""#;
        stroke("cage", &self.outline(CAGE_INSET, width), style) + &self.sums("sum")
    }

    fn sums(self, class: &str) -> String {
        let (starts, label) = self.sum_label();
        let text = |&cell: &Cell| {
            let (x, y) = self.corner(cell);
            let (x, y) = (x + CAGE_INSET - 2, y + SUM_HEIGHT + 1);
            format!(
                r#"<text class="{class}" x="{x}" y="{y}" font-size="27" font-weight="600" text-anchor="start">{label}</text>"#
            )
        };
        starts.iter().map(text).collect()
    }

    fn labelled_region(self) -> String {
        let number = self.zone.number();
        let colour =
            REGION_COLOURS.get((number - 1) % (REGION_COLOURS.len() + 1)).unwrap_or(&"none");
        let mut drawing = self.fill("region", colour);
        for (x, y) in self.cells().iter().map(|&cell| self.corner(cell)) {
            let (x, y) = (x + SIDE - 11, y + 19);
            drawing += &format!(
                r#"<text class="label" x="{x}" y="{y}" font-size="18" opacity=".6">{number}</text>"#
            );
        }
        drawing
    }
}
