//! Clues that run through their cells.

use hanbeon_sudoku::Clue;
use hanbeon_sudoku::rules::{Drawing, Ends, Stroke};

use super::canvas::Canvas;
use super::lanes::Lanes;
use super::palette::{self, INK, PAPER};
use super::ways::{along, arrowhead, gap, halfway};
use crate::scene::legend::drawing;
use crate::scene::shape::{CELL, Item, Point, Segment, through};
use crate::scene::{Pen, Role};

/// The radius of what stands at an end.
const END: i32 = 39;
/// The width of a line that shares its way.
const NARROW: u8 = 13;

struct Line<'a> {
    clue: &'a Clue,
    letter: String,
    colour: Role,
    stroke: Stroke,
    ends: Ends,
    /// The middles of the cells that it runs through. Of a pill, that is only the nearest.
    stops: Vec<Point>,
}

impl Line<'_> {
    /// Lines from one bulb or circle are drawn as one that forks.
    fn is_branch_of(&self, other: &Self) -> bool {
        matches!(self.ends, Ends::Bulb | Ends::Arrow)
            && (self.clue.kind, self.stops[0]) == (other.clue.kind, other.stops[0])
    }
}

impl<'a> Canvas<'a> {
    /// Their letters avoid the spots that are `taken`.
    pub(super) fn lines(&mut self, mut taken: Vec<Point>) {
        let lines: Vec<Line> = (0..self.clues.len()).filter_map(|index| self.line(index)).collect();
        let trunk = |index: usize| {
            lines.iter().position(|other| lines[index].is_branch_of(other)).unwrap_or(index)
        };
        // The first round only counts the lanes.
        let mut lanes = Lanes::default();
        (0..lines.len()).for_each(|index| drop(lanes.course(&lines[index].stops, trunk(index))));
        // Thin lines lie on wide ones, and all bodies of hollow ones under their cores.
        for round in 0..4 {
            for (index, line) in lines.iter().enumerate() {
                let own_round = match (line.ends, line.stroke) {
                    (Ends::Bulb, Stroke::Hollow) if round == 1 => 1,
                    (Ends::Bulb, _) => 0,
                    (Ends::Plain, _) => 2,
                    _ => 3,
                };
                if own_round != round {
                    continue;
                }
                let (course, is_shared) = lanes.course(&line.stops, trunk(index));
                let pen = pen(line.stroke, is_shared);
                if round == 1 {
                    self.under(Item::line(PAPER.with_pen(Pen::round(pen.width / 2)), &course));
                    self.under(Item::circle(PAPER, line.stops[0], END - 8));
                    continue;
                }
                let meets = |other: &Line| other.stops.iter().any(|stop| line.stops.contains(stop));
                if line.ends == Ends::Plain && lines[..index].iter().any(meets) {
                    // A blank rim shows which line goes on where two meet.
                    self.under(Item::line(PAPER.with_pen(Pen::round(pen.width + 7)), &course));
                }
                self.letter(line, &course, &mut taken);
                self.body(line, course, pen);
            }
        }
    }

    fn line(&self, index: usize) -> Option<Line<'a>> {
        let clue = &self.clues[index];
        let Drawing::Line(hue, stroke, ends) = drawing(clue) else { return None };
        let mut stops = self.centres(clue);
        if ends == Ends::Arrow {
            let places = pill_length(clue);
            let nearest = stops[..places].iter().min_by_key(|stop| {
                (stop[0] - stops[places][0]).abs() + (stop[1] - stops[places][1]).abs()
            });
            stops[places - 1] = *nearest?;
            stops.drain(..places - 1);
        }
        let (letter, colour) = (self.letters[index].clone(), palette::of(hue));
        Some(Line { clue, letter, colour, stroke, ends, stops })
    }

    fn body(&mut self, line: &Line, mut course: Vec<Point>, pen: Pen) {
        let Line { colour, ref stops, ends, .. } = *line;
        let (thin, last) = (colour.with_pen(Pen::round(5)), course.len() - 1);
        // Each end: the middle of its cell, and its place and its neighbour's in the course.
        let both = [(stops[0], 0, 1), (stops[stops.len() - 1], last, last - 1)];
        let framed = match ends {
            Ends::Plain | Ends::Bulb => 0,
            Ends::Framed | Ends::Arrow => 1,
            Ends::Circles | Ends::PointedCircles | Ends::Diamonds => 2,
        };
        for &(middle, end, inner) in &both[..framed] {
            let inner = course[inner];
            let is_slanted = (inner[0] - middle[0]).abs().min((inner[1] - middle[1]).abs()) > END;
            let reach = match (ends, is_slanted) {
                (Ends::Diamonds, false) | (Ends::Framed, true) => 47,
                (Ends::Diamonds, true) | (Ends::Framed, false) => 35,
                _ => END,
            };
            course[end] = along(middle, inner, reach, 0);
            match ends {
                Ends::Arrow => self.pill(line.clue, thin),
                Ends::Framed => self.under(Item::around(thin, [middle; 2], 35, 6)),
                Ends::Diamonds => self.under(Item::path(thin, diamond(middle, 47))),
                _ => self.under(Item::circle(thin, middle, END)),
            }
            if ends == Ends::PointedCircles {
                self.under(Item::line(thin, &arrowhead(course[end], inner, 17, 15)));
            }
        }
        if ends == Ends::Arrow {
            // Past the middle, where a digit would hide it.
            course[last] = along(course[last], course[last - 1], -24, 0);
            self.under(Item::line(thin, &arrowhead(course[last], course[last - 1], 17, 15)));
        }
        self.under(Item::line(colour.with_pen(pen), &course));
        if ends == Ends::Bulb {
            self.under(Item::circle(colour, stops[0], END - 1));
        }
        // Beads tell the cells of a line that leaps from those that it only passes.
        if stops.len() == 1 || stops.windows(2).any(|step| gap(step[0], step[1]) > CELL) {
            for &stop in &stops[framed.min(1)..stops.len() - framed / 2] {
                self.under(Item::circle(colour, stop, i32::from(pen.width) / 2 + 9));
            }
        }
    }

    /// A pill reads to the right or downwards. Other cells get a circle each, and their worth.
    fn pill(&mut self, clue: &Clue, role: Role) {
        let (centres, places) = (self.centres(clue), pill_length(clue));
        let runs = |step| clue.cells[..places].windows(2).all(|two| two[1] == two[0] + step);
        let (first, last) = (centres[0], centres[places - 1]);
        if runs(1) && first[1] == last[1] || runs(self.geometry.size()) {
            return self.under(Item::around(role, [first, last], END, END));
        }
        for (place, worth) in ["×100", "×10", "×1"][3 - places..].iter().enumerate() {
            self.under(Item::circle(role, centres[place], END));
            self.label(clue.path()[place], worth);
        }
    }

    /// It stands between two cells, where it hides no digit.
    fn letter(&mut self, line: &Line, course: &[Point], taken: &mut Vec<Point>) {
        if line.letter.is_empty() {
            return;
        }
        let steps = course.windows(2).filter(|step| gap(step[0], step[1]) > CELL / 2);
        let mut spots = steps.map(|step| match gap(step[0], step[1]) > CELL {
            true => along(step[0], step[1], CELL / 2, 0),
            false => halfway(step[0], step[1]),
        });
        let is_free = |spot: &Point| taken.iter().all(|&other| gap(other, *spot) > 28);
        let at = spots.find(is_free).unwrap_or_else(|| {
            // The line has no room, so the letter goes by its start.
            let beside = |round: i32| {
                along(course[0], course[1], 28, 30 * (round % 2 * 2 - 1) * (round / 2 + 1))
            };
            (0..4).map(beside).find(is_free).unwrap_or(course[0])
        });
        taken.push(at);
        let stretch = 7 * (line.letter.len() as i32 - 1);
        let span = [[at[0] - stretch, at[1]], [at[0] + stretch, at[1]]];
        self.over(Item::around(PAPER, span, 14, 5));
        self.over(Item::around(line.colour.with_pen(Pen::solid(3)), span, 14, 5));
        self.write(INK, [at[0], at[1] - 1], 25, &line.letter);
    }
}

fn pen(stroke: Stroke, is_shared: bool) -> Pen {
    let (width, dashes) = match stroke {
        Stroke::Wide | Stroke::Hollow => (28, None),
        Stroke::Medium => (19, None),
        Stroke::Thin => (5, None),
        Stroke::Dotted => (9, Some([1, 16])),
        Stroke::Dashed => (7, Some([16, 17])),
    };
    Pen { dashes, ..Pen::round(if is_shared { NARROW.min(width) } else { width }) }
}

fn pill_length(arrow: &Clue) -> usize {
    arrow.value.unwrap_or(1) as usize
}

fn diamond([x, y]: Point, reach: i32) -> Vec<Segment> {
    let mut segments = through(&[[x - reach, y], [x, y - reach], [x + reach, y], [x, y + reach]]);
    segments.push(Segment::Close);
    segments
}
