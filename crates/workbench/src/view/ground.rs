//! What lies under the marks: a grid or the cube's frame, with its axes.

use hanbeon_present::scene::{Anchor, CELL, Item, Layers, Point, Role, Segment, Shape};
use hanbeon_present::{Voice, say};
use hanbeon_sudoku::{Digit, Unit};

use crate::lens::{Corner, Flat, Lens, Turn};

/// Room for the numbers of an axis, and for its name.
pub(super) const AXES_ROOM: i32 = 66;

pub(super) fn text(class: &'static str, at: Point, size: i32, content: String) -> Item {
    Item::text(Role::class(class), at, Anchor::Centre, size, &content)
}

pub(super) fn strokes(class: &'static str, lines: impl IntoIterator<Item = [Point; 2]>) -> Item {
    let segments =
        lines.into_iter().flat_map(|[from, to]| [Segment::Move(from), Segment::Line(to)]);
    Item::path(Role::class(class), segments.collect())
}

pub(super) fn group(class: &'static str, items: Vec<Item>) -> Item {
    Item::group(Role::class(class), [0, 0], items)
}

impl Flat {
    /// `margin` is the room that clues take before the grid.
    pub(super) fn ground(&self, turn: Turn, margin: i32, voice: Voice) -> Vec<Item> {
        let (size, layers) = (self.geometry.size() as i32, Layers::new(&self.geometry));
        let ruled = |at: i32| [[[at, 0], [at, size * CELL]], [[0, at], [size * CELL, at]]];
        let grid = match self.lens {
            Lens::Cube => return self.frame(turn, voice),
            Lens::Cells => {
                [layers.under, layers.over].map(|layer| group(layer.name, layer.items)).to_vec()
            }
            Lens::Rows | Lens::Columns | Lens::Boxes => vec![group(
                "lines",
                vec![
                    strokes("thin", (1..size).flat_map(|line| ruled(line * CELL))),
                    strokes("thick", [0, size * CELL].into_iter().flat_map(ruled)),
                ],
            )],
        };
        let sheet = Shape::Rectangle { corner: [0, 0], size: [size * CELL; 2], corner_radius: 0 };
        let sheet = Item { role: Role::class("sheet"), shape: sheet };
        [vec![sheet], grid, vec![self.axes(margin, voice)]].concat()
    }

    /// What the squares go by downwards and across, and what their slots go by.
    pub(super) fn axis_names(&self, voice: Voice) -> [String; 3] {
        let (row, column) = (say!(voice, "row", "행"), say!(voice, "column", "열"));
        let digit = say!(voice, "digit", "숫자");
        match self.lens {
            Lens::Cells | Lens::Cube => [row, column, digit],
            Lens::Rows => [row, digit, column],
            Lens::Columns => [digit, column, row],
            Lens::Boxes => {
                let name = self.lens.name(&self.geometry, voice).to_lowercase();
                [name.split(' ').take(1).collect(), digit, say!(voice, "place", "자리")]
            }
        }
    }

    fn axes(&self, margin: i32, voice: Voice) -> Item {
        let (geometry, [down, across, _]) = (&self.geometry, self.axis_names(voice));
        let symbol = |digit: Digit| geometry.symbol(digit).to_owned();
        let (near, far, middle) = (-margin - 20, -margin - 50, geometry.size() as i32 * CELL / 2);
        let down = match down.chars().count() {
            1 => text("name", [far, middle], 26, down),
            _ => Item::text(Role::class("name"), [far, middle], Anchor::Turned(-90), 26, &down),
        };
        let mut items = vec![text("name", [middle, far], 26, across), down];
        for line in 0..geometry.size() {
            let (number, row) = ((line + 1).to_string(), voice.notation().row_label(line + 1));
            let [left, top] = match (self.lens, self.unit(line, line)) {
                (Lens::Rows, Some(Unit::Digit(_, digit))) => [row, symbol(digit)],
                (Lens::Columns, Some(Unit::Digit(_, digit))) => [symbol(digit), number],
                (Lens::Boxes, Some(Unit::Digit(_, digit))) => [number, symbol(digit)],
                _ => [row, number],
            };
            let middle = line as i32 * CELL + CELL / 2;
            items.extend([text("", [near, middle], 27, left), text("", [middle, near], 27, top)]);
        }
        group("axes", items)
    }

    /// The cube's edges, the grid on its floor, and the numbers along three edges.
    fn frame(&self, turn: Turn, voice: Voice) -> Vec<Item> {
        let (geometry, size) = (&self.geometry, self.geometry.size());
        let at = |corner: Corner| self.in_cube(corner, turn).0;
        let turned = |axis: usize, corner: Corner| [0, 1, 2].map(|it| corner[(it + 3 - axis) % 3]);
        let edges = (0..3).flat_map(|axis| {
            let edge = move |[a, b]: [f64; 2]| [0.0, 1.0].map(|end| at(turned(axis, [end, a, b])));
            [[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]].map(edge)
        });
        let floor = (1..size).map(|line| line as f64 / size as f64).flat_map(|share| {
            [
                [at([share, 0.0, 0.0]), at([share, 1.0, 0.0])],
                [at([0.0, share, 0.0]), at([1.0, share, 0.0])],
            ]
        });

        // Numbers stand by the nearer edges of the floor, and by the leftmost upright.
        let nearness = |corner| self.in_cube(corner, turn).1;
        let sign = |is_far_end: bool| if is_far_end { 1.0 } else { -1.0 };
        let front = sign(nearness([0.5, 1.0, 0.0]) >= nearness([0.5, 0.0, 0.0]));
        let side = sign(nearness([1.0, 0.5, 0.0]) >= nearness([0.0, 0.5, 0.0]));
        let uprights = [[-1.0, -1.0], [-1.0, 1.0], [1.0, -1.0], [1.0, 1.0]].into_iter();
        let [x, y] =
            uprights.min_by_key(|[x, y]| at([0.5 + x, 0.5 + y, 0.0])[0]).unwrap_or_default();
        let beside = |axis, share: f64, gap: f64| match axis {
            0 => at([0.5 + side * (0.5 + gap), share, 0.0]),
            1 => at([share, 0.5 + front * (0.5 + gap), 0.0]),
            _ => at([0.5 + x * (0.5 + gap / 1.6), 0.5 + y * (0.5 + gap / 1.6), share]),
        };
        let mut labels = Vec::new();
        for (axis, name) in self.axis_names(voice).into_iter().enumerate() {
            // An axis that points at the eye has no room for its numbers.
            let ([a, b], [c, d]) = (beside(axis, 0.0, 0.0), beside(axis, 1.0, 0.0));
            if (a - c).abs().max((b - d).abs()) < 16 * size as i32 {
                continue;
            }
            labels.push(text("name", beside(axis, 0.5, 0.22), 26, name));
            for (line, digit) in geometry.digits().enumerate() {
                let label = match axis {
                    0 => voice.notation().row_label(line + 1),
                    1 => (line + 1).to_string(),
                    _ => geometry.symbol(digit).to_owned(),
                };
                labels.push(text(
                    "",
                    beside(axis, (line as f64 + 0.5) / size as f64, 0.08),
                    22,
                    label,
                ));
            }
        }
        vec![strokes("floor", floor), strokes("edges", edges), group("axes", labels)]
    }
}
