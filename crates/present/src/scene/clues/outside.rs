//! Clues in the margin. One whose spot is taken moves further out along its own line.

use hanbeon_sudoku::Clue;
use hanbeon_sudoku::rules::{Drawing, Frame};

use super::canvas::{Canvas, number};
use super::palette::INK;
use super::ways::{arrowhead, gap};
use crate::scene::Pen;
use crate::scene::legend::drawing;
use crate::scene::shape::{CELL, Item, Point, side};

/// From a number's middle to the edge of its frame, and of the room that it has to itself.
const FRAME: i32 = 26;
const REACH: i32 = 29;

/// Where a clue's cells begin at the grid's edge, and the step from each to the next.
#[derive(Clone, Copy)]
struct Entrance {
    at: Point,
    step: Point,
}

impl Entrance {
    fn out(self, length: i32) -> Point {
        [self.at[0] - self.step[0] * length, self.at[1] - self.step[1] * length]
    }
}

impl Canvas<'_> {
    pub(super) fn outside(&mut self) {
        let mut taken = Vec::new();
        // A row or column is plain to see from further out, so the diagonals choose first.
        for has_arrow in [true, false] {
            for (index, clue) in self.clues.iter().enumerate() {
                if let Drawing::Outside(frame) = drawing(clue)
                    && (frame == Frame::Arrow) == has_arrow
                    && !self.clues[..index].contains(clue)
                {
                    self.number_outside(clue, frame, &mut taken);
                }
            }
        }
    }

    fn entrance(&self, clue: &Clue) -> Entrance {
        let centres = self.centres(clue);
        let [x, y] = centres[0];
        let step = match centres.get(1) {
            Some(next) => [(next[0] - x) / CELL, (next[1] - y) / CELL],
            // A diagonal of one cell cuts off a corner.
            None => [1, if x == y { -1 } else { 1 }],
        };
        Entrance { at: [x - step[0] * CELL / 2, y - step[1] * CELL / 2], step }
    }

    /// Two diagonals can leave one spot. Each number then leans this way, towards its own arrow.
    fn lean(&self, own: Entrance) -> Point {
        let spot = own.out(CELL / 2);
        let diagonals =
            self.clues.iter().filter(|clue| drawing(clue) == Drawing::Outside(Frame::Arrow));
        let mut others = diagonals.map(|clue| self.entrance(clue));
        let other = others.find(|other| other.out(CELL / 2) == spot && other.step != own.step);
        other.map_or([0; 2], |other| [0, 1].map(|axis| (own.step[axis] - other.step[axis]) * 9))
    }

    fn number_outside(&mut self, clue: &Clue, frame: Frame, taken: &mut Vec<Point>) {
        let (entrance, text, pen) =
            (self.entrance(clue), number(clue), INK.with_pen(Pen::round(3)));
        let (mut length, lean, room) = match frame {
            Frame::Arrow => (43, self.lean(entrance), 46),
            _ => (35, [0; 2], 2 * REACH),
        };
        let spot = |length| [0, 1].map(|axis| entrance.out(length)[axis] + lean[axis]);
        while taken.iter().any(|&other| gap(other, spot(length)) < room) {
            length += 2 * REACH;
        }
        let at = spot(length);
        taken.push(at);
        match frame {
            Frame::None => {}
            Frame::Circle => self.over(Item::circle(pen, at, FRAME + 1)),
            Frame::Square => self.over(Item::around(pen, [at; 2], FRAME - 1, 0)),
            Frame::Arrow => {
                let [tail, tip] = [22, 37].map(|ahead| entrance.out(length - ahead));
                self.over(Item::line(pen, &[tail, tip]));
                self.over(Item::line(pen, &arrowhead(tip, tail, 10, 7)));
            }
        }
        let is_tight = matches!(frame, Frame::Circle | Frame::Square) || lean != [0; 2];
        let largest = if is_tight { 32 } else { 40 };
        self.write(INK, at, largest * 2 / (text.len() as i32).max(2), &text);
        let margin = &mut self.drawn.margin;
        margin.before = margin.before.max(REACH - at[0].min(at[1]));
        margin.after = margin.after.max(at[0].max(at[1]) + REACH - side(self.geometry));
    }
}
