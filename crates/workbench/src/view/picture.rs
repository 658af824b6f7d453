//! The position and its proof as a scene. Every lens draws the same things at other places, so marks
//! can be watched on their way from one to the next.

use hanbeon_present::scene::{CELL, Item, Layers, Margin, Point, Role, Scene, Shape};
use hanbeon_sudoku::{Mark, Unit};

use super::ground::{AXES_ROOM, group, strokes, text};
use super::standing::{Standing, Standings};
use crate::lens::{Camera, Flat, Lens};
use crate::session::Workbench;

impl Workbench {
    /// The room around the grid, which is the same through every lens.
    pub fn margin(&self) -> Margin {
        let Margin { before, after } = Layers::new(self.geometry()).margin;
        Margin { before: before + AXES_ROOM, after: after + 4 }
    }

    /// The picture as SVG.
    pub fn picture(&self, camera: Camera) -> String {
        let leaving = camera.leaving.map(|(lens, done)| (Flat::new(self.geometry(), lens), done));
        let painter = Painter { bench: self, camera, leaving, standings: Standings::new(self) };
        let (margin, side) = (self.margin(), self.geometry().size() as i32 * CELL);
        let ground = painter.shown().ground(camera.turn, margin.before - AXES_ROOM, self.voice());
        let items =
            [ground, painter.selection(), painter.exercise(), painter.units(), painter.marks()]
                .concat();
        Scene { name: "proof", side, margin, items }.svg()
    }
}

struct Painter<'a> {
    bench: &'a Workbench,
    camera: Camera,
    leaving: Option<(Flat, f64)>,
    standings: Standings<'a>,
}

impl Painter<'_> {
    /// The lens whose ground and symbols show.
    fn shown(&self) -> &Flat {
        self.leaving.as_ref().filter(|(_, done)| *done < 0.5).map_or(&self.bench.flat, |it| &it.0)
    }

    /// The middle of a mark, and how near it is.
    fn place(&self, mark: Mark) -> (Point, f64) {
        let fills = self.bench.draft.position.digit(mark.cell) == Some(mark.digit);
        let turn = self.camera.turn;
        let (to, nearness) = self.bench.flat.place(mark, fills, turn);
        let Some((flat, done)) = &self.leaving else { return (to, nearness) };
        let from = flat.place(mark, fills, turn).0;
        ([0, 1].map(|axis| from[axis] + (f64::from(to[axis] - from[axis]) * done) as i32), nearness)
    }

    /// The square that holds just this unit, if one does and the marks are at rest.
    fn square(&self, class: &'static str, unit: Unit, marks: &[Mark], inset: i32) -> Option<Item> {
        let (flat, &mark) = (&self.bench.flat, marks.first()?);
        let is_still = self.leaving.is_none() && flat.lens != Lens::Cube;
        let spot = Some(flat.spot(mark)).filter(|_| is_still && flat.unit_of(mark) == unit)?;
        let corner = [spot.across, spot.down].map(|line| line as i32 * CELL + inset);
        let shape =
            Shape::Rectangle { corner, size: [CELL - 2 * inset; 2], corner_radius: 2 * inset };
        Some(Item { role: Role::class(class), shape })
    }

    fn selection(&self) -> Vec<Item> {
        let (cursor, flat) = (self.bench.cursor, &self.bench.flat);
        Vec::from_iter(
            cursor.and_then(|mark| self.square("selection", flat.unit_of(mark), &[mark], 0)),
        )
    }

    fn exercise(&self) -> Vec<Item> {
        let truths = self.bench.exercise.iter().flat_map(|exercise| &exercise.truths);
        let marks = truths.flat_map(|&truth| self.bench.draft.position.live_in(truth));
        let radius = self.shown().pitch() * 2 / 3;
        marks.map(|mark| Item::circle(Role::class("wanted"), self.place(mark).0, radius)).collect()
    }

    fn units(&self) -> Vec<Item> {
        let draw = |class, units: &[(Unit, Vec<Mark>)]| {
            let unit = |(unit, marks): &(Unit, Vec<Mark>)| {
                // One mark would not show which unit it is the last of.
                let whole = (marks.len() == 1).then(|| self.bench.geometry().marks_in(*unit));
                let points = whole
                    .as_ref()
                    .unwrap_or(marks)
                    .iter()
                    .map(|&mark| self.place(mark).0)
                    .collect();
                self.square("", *unit, marks, 4)
                    .unwrap_or_else(|| strokes("", shortest_tree(points)))
            };
            group(class, units.iter().map(unit).collect())
        };
        vec![draw("truths", &self.standings.truths), draw("links", &self.standings.links)]
    }

    /// From the farthest to the nearest.
    fn marks(&self) -> Vec<Item> {
        let position = &self.bench.draft.position;
        let marks = position.geometry().cells().flat_map(|cell| position.live_in(Unit::Cell(cell)));
        let mut marks = Vec::from_iter(marks.map(|mark| (mark, self.place(mark))));
        marks.sort_by(|(_, (_, a)), (_, (_, b))| a.total_cmp(b));
        let givens = position.givens();
        let draw = |(mark, (centre, nearness)): (Mark, (Point, f64))| {
            self.mark(mark, centre, nearness, givens.get(mark.cell).is_some())
        };
        marks.into_iter().flat_map(draw).collect()
    }

    fn mark(&self, mark: Mark, centre @ [x, y]: Point, nearness: f64, is_given: bool) -> Vec<Item> {
        let (bench, flat, standing) = (self.bench, self.shown(), self.standings.of(mark));
        let (radius, symbol) = (flat.pitch() / 2, flat.symbol(mark, bench.voice()));
        let disc = |class, radius| Item::circle(Role::class(class), centre, radius);
        let label = |class| text(class, centre, flat.pitch() * 9 / 10, symbol.clone());
        let badge = |class, mut items: Vec<Item>| {
            items.splice(0..0, [disc("", radius), label("")]);
            group(class, items)
        };
        let slash = strokes("", [[[x - radius, y + radius], [x + radius, y - radius]]]);
        let mut items = vec![match standing {
            Standing::Filled if flat.lens == Lens::Cube => disc("dot filled", 3),
            Standing::Idle if flat.lens == Lens::Cube => {
                disc(if nearness < 0.0 { "dot far" } else { "dot" }, (7.0 + 3.0 * nearness) as i32)
            }
            Standing::Filled => {
                text(if is_given { "given" } else { "entry" }, centre, 56, symbol.clone())
            }
            Standing::Idle => label("idle"),
            Standing::Eliminated => badge("eliminated", vec![slash]),
            Standing::Placed => badge("placed", vec![disc("ring", radius + 4)]),
            Standing::Chosen => badge("chosen", vec![disc("ring", radius + 4)]),
            Standing::Covered => badge("covered", Vec::new()),
            Standing::Linked => badge("linked", Vec::new()),
            Standing::Uncovered => badge("uncovered", Vec::new()),
        }];
        let is_blamed = bench.notice.as_ref().is_some_and(|notice| notice.marks.contains(&mark));
        items.extend(is_blamed.then(|| disc("blamed", radius + 5)));
        items.extend((bench.draft.asked == Some(mark)).then(|| disc("asked", radius + 9)));
        let is_cursor =
            bench.cursor == Some(mark) && (standing != Standing::Filled || flat.lens == Lens::Cube);
        items.extend(is_cursor.then(|| disc("cursor", radius + 3)));
        items
    }
}

/// The shortest lines that join the points, by Prim's method. One point gives a line of no length.
fn shortest_tree(mut outside: Vec<Point>) -> Vec<[Point; 2]> {
    let mut lines = Vec::from_iter(outside.pop().map(|first| [first; 2]));
    let length = |[[a, b], [c, d]]: [Point; 2]| (a - c).pow(2) + (b - d).pow(2);
    loop {
        let joins = lines.iter().flat_map(|&[_, from]| outside.iter().map(move |&to| [from, to]));
        let Some(line) = joins.min_by_key(|&line| length(line)) else { return lines };
        outside.retain(|&point| point != line[1]);
        lines.push(line);
    }
}
