//! A diagram's annotations as a scene, to lay over a board.

use hanbeon_sudoku::Mark;

use super::annotation::Annotation;
use super::diagram::Diagram;
use super::spacing::{Spacing, Spot, beside, distance, towards, whole};
use crate::scene::shape::{centre, side, through};
use crate::scene::{Anchor, Item, Role, Scene, Segment, Shape};

impl Diagram {
    /// The candidates, links and strikes, to lay over a board of the same size. Digits and
    /// candidates keep below a cage's sum. Lines cannot, so the sums are written again on top.
    pub fn svg(&self) -> String {
        self.overlay().svg()
    }

    pub(super) fn overlay(&self) -> Scene {
        let mut overlay = Overlay { spacing: Spacing::new(self), items: Vec::new() };
        let is_line = |annotation: &&Annotation| annotation.mark().is_none();
        let lines = self.annotations.iter().filter(is_line);
        let digits = self.annotations.iter().filter(|annotation| !is_line(annotation));
        lines.chain(digits).for_each(|&annotation| overlay.draw(annotation));
        let Overlay { spacing, mut items } = overlay;
        if !items.is_empty() {
            for label in &spacing.labels {
                items.push(label.item(&self.geometry, Role::OUTLINE_LABEL_ON_TOP));
            }
        }
        Scene::new("argument", &self.geometry, items)
    }
}

struct Overlay<'a> {
    spacing: Spacing<'a>,
    items: Vec<Item>,
}

/// What stands around a candidate's digit.
#[derive(Clone, Copy, PartialEq)]
enum Ring {
    Round,
    Square,
    Slashed,
}

impl Overlay<'_> {
    fn draw(&mut self, annotation: Annotation) {
        let (spacing, geometry) = (&self.spacing, &self.spacing.diagram.geometry);
        let item = match annotation {
            Annotation::Candidate(mark) => self.candidate(Role::CANDIDATE, mark, Ring::Round),
            Annotation::OtherColour(mark) => self.candidate(Role::OTHER_COLOUR, mark, Ring::Square),
            Annotation::Quiet(mark) => self.candidate(Role::QUIET, mark, Ring::Round),
            Annotation::Struck(mark) => self.candidate(Role::STRUCK, mark, Ring::Slashed),
            Annotation::StruckEarlier(mark) => {
                self.candidate(Role::STRUCK_EARLIER, mark, Ring::Slashed)
            }
            Annotation::Placed(mark) => self.digit(Role::PLACED, mark, 60, Vec::new()),
            Annotation::Forced(mark, turn) => {
                // In a corner at the top it would be taken for a label.
                let corner = match spacing.labels.is_empty() {
                    true => [-29, -29],
                    false => [28, spacing.room(mark.cell) / 2 - 16],
                };
                let turn = Item::group(Role::TURN, corner, vec![text(&turn.to_string(), 27)]);
                self.digit(Role::FORCED, mark, 52, vec![turn])
            }
            Annotation::Supposed(mark) => self.tried(Role::SUPPOSED, mark, false),
            Annotation::Refuted(mark) => self.tried(Role::REFUTED, mark, true),
            Annotation::Implied(mark) => self.digit(Role::IMPLIED, mark, 52, Vec::new()),
            Annotation::StrongLink(from, to) => self.link(Role::STRONG, [from, to]),
            Annotation::WeakLink(from, to) => self.link(Role::WEAK, [from, to]),
            Annotation::StrongArrow(from, to) => return self.arrow(Role::STRONG, [from, to]),
            Annotation::WeakArrow(from, to) => return self.arrow(Role::WEAK, [from, to]),
            Annotation::Band(from, to) => {
                line(Role::BAND, [spacing.spot(from), spacing.spot(to)], [0, 0])
            }
            Annotation::Frame(cell, set) => {
                // Sets may share a cell, so each style has its own size.
                let style = set % Role::SETS.len();
                let frame = rectangle([47 - 2 * style as i32; 2], 10);
                Item::group(Role::SETS[style], centre(geometry, cell), vec![frame])
            }
            Annotation::Blocked(cell) => {
                let cross = [through(&[[-11, -11], [11, 11]]), through(&[[-11, 11], [11, -11]])];
                let cross = Item::path(Role::PART, cross.concat());
                Item::group(Role::BLOCKED, centre(geometry, cell), vec![cross])
            }
            Annotation::Ray(ends) => {
                let spots =
                    ends.map(|(cell, _)| centre(geometry, cell).map(|length| length as f32));
                line(Role::RAY, spots, ends.map(|(_, is_filled)| if is_filled { 32 } else { 0 }))
            }
        };
        self.items.push(item);
    }

    fn symbol(&self, mark: Mark, size: i32) -> Item {
        text(self.spacing.diagram.geometry.symbol(mark.digit), size)
    }

    /// A large digit, under its `extras`.
    fn digit(&self, role: Role, mark: Mark, size: i32, mut extras: Vec<Item>) -> Item {
        extras.insert(0, self.symbol(mark, size));
        Item::group(role, self.spacing.middle(mark.cell), extras)
    }

    fn tried(&self, role: Role, mark: Mark, is_slashed: bool) -> Item {
        let radius = (self.spacing.room(mark.cell) / 2 - 2).min(38);
        let mut ring =
            vec![Item { role: Role::PART, shape: Shape::Circle { centre: [0, 0], radius } }];
        ring.extend(is_slashed.then(|| slash(radius * 5 / 7)));
        self.digit(role, mark, 52, ring)
    }

    fn candidate(&self, role: Role, mark: Mark, ring: Ring) -> Item {
        let (across, down) = (self.spacing.radius(mark), self.spacing.half_height(mark));
        let mut parts = vec![
            rectangle([across, down], if ring == Ring::Square { down / 5 } else { down }),
            self.symbol(mark, (2 * across * 5 / 6).min(2 * down + 1)),
        ];
        parts.extend((ring == Ring::Slashed).then(|| slash(down * 5 / 6)));
        Item::group(role, whole(self.spacing.spot(mark)), parts)
    }

    fn link(&self, role: Role, ends: [Mark; 2]) -> Item {
        let spacing = &self.spacing;
        line(role, ends.map(|mark| spacing.spot(mark)), ends.map(|mark| spacing.radius(mark)))
    }

    /// An arrow bends a little, to pass the candidates and other arrows on its line.
    fn arrow(&mut self, role: Role, ends: [Mark; 2]) {
        let [from, to] = ends.map(|mark| self.spacing.spot(mark));
        let middle = [0, 1].map(|axis| (from[axis] + to[axis]) / 2.0);
        let bend = (distance(from, to) / 7.0).min(60.0);
        // Inwards, so that it stays on the board.
        let [left, right] = [bend, -bend].map(|bend| beside(middle, to, bend));
        let board_centre = [side(&self.spacing.diagram.geometry) as f32 / 2.0; 2];
        let is_left_inner = distance(left, board_centre) <= distance(right, board_centre);
        let control = if is_left_inner { left } else { right };
        let start = towards(from, control, self.spacing.radius(ends[0]) as f32);
        let tip = towards(to, control, self.spacing.radius(ends[1]) as f32 + 1.0);
        let neck = towards(tip, control, 19.0);
        let curve = Segment::Curve { control: whole(control), end: whole(neck) };
        self.items.push(Item::path(role, vec![Segment::Move(whole(start)), curve]));
        let mut head =
            through(&[beside(neck, tip, 10.0), tip, beside(neck, tip, -10.0)].map(whole));
        head.push(Segment::Close);
        self.items.push(Item::path(Role::ARROWHEAD, head));
    }
}

/// It reaches this far across and down from its group's origin.
fn rectangle([across, down]: [i32; 2], corner_radius: i32) -> Item {
    let (corner, size) = ([-across, -down], [2 * across, 2 * down]);
    Item { role: Role::PART, shape: Shape::Rectangle { corner, size, corner_radius } }
}

fn slash(reach: i32) -> Item {
    Item::line(Role::PART, &[[-reach, reach], [reach, -reach]])
}

fn text(content: &str, size: i32) -> Item {
    Item::text(Role::PART, [0, 0], Anchor::Centre, size, content)
}

/// A line that stops short of its two ends by `gaps`.
fn line(role: Role, [from, to]: [Spot; 2], gaps: [i32; 2]) -> Item {
    let ends = [towards(from, to, gaps[0] as f32), towards(to, from, gaps[1] as f32)];
    Item::line(role, &ends.map(whole))
}
