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

impl Canvas<'_> {
    pub(super) fn outside(&mut self) {
        let mut taken = Vec::new();
        // A number with an arrow can be read from further out, so the others choose first.
        for has_arrow in [false, true] {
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

    fn number_outside(&mut self, clue: &Clue, frame: Frame, taken: &mut Vec<Point>) {
        let centres = self.centres(clue);
        let [x, y] = centres[0];
        let [across, down] = match centres.get(1) {
            Some(next) => [(next[0] - x) / CELL, (next[1] - y) / CELL],
            // A diagonal of one cell cuts off a corner.
            None => [1, if x == y { -1 } else { 1 }],
        };
        let out = |length: i32| [x - across * (CELL / 2 + length), y - down * (CELL / 2 + length)];
        let mut length = if frame == Frame::Arrow { 42 } else { 35 };
        while taken.iter().any(|&other| gap(other, out(length)) < 2 * REACH) {
            length += 2 * REACH;
        }
        let (at, text, pen) = (out(length), number(clue), INK.with_pen(Pen::round(3)));
        taken.push(at);
        match frame {
            Frame::None => {}
            Frame::Circle => self.over(Item::circle(pen, at, FRAME + 1)),
            Frame::Square => self.over(Item::around(pen, [at; 2], FRAME - 1, 0)),
            Frame::Arrow => {
                let tip = out(length - 36);
                self.over(Item::line(pen, &[out(length - 21), tip]));
                self.over(Item::line(pen, &arrowhead(tip, at, 10, 7)));
            }
        }
        let largest = if matches!(frame, Frame::Circle | Frame::Square) { 32 } else { 40 };
        self.write(INK, at, largest * 2 / (text.len() as i32).max(2), &text);
        let margin = &mut self.drawn.margin;
        margin.before = margin.before.max(REACH - at[0].min(at[1]));
        margin.after = margin.after.max(at[0].max(at[1]) + REACH - side(self.geometry));
    }
}
