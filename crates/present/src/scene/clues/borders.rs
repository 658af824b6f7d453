//! Clues on the edge between two cells, or on the corner between four.

use hanbeon_sudoku::Clue;
use hanbeon_sudoku::rules::{Drawing, Shape, Value};

use super::canvas::{Canvas, number};
use super::palette::{BLACK, INK, PAPER, WHITE};
use super::ways::{along, arrowhead, halfway};
use crate::scene::legend::drawing;
use crate::scene::shape::{Item, Point};
use crate::scene::{Pen, Role};

const RIM: Role = INK.with_pen(Pen::solid(2));
const CORNER_RADIUS: i32 = 27;

impl Canvas<'_> {
    /// Returns the spots that are taken. Clues that share one stand side by side.
    pub(super) fn borders(&mut self) -> Vec<Point> {
        let (mut clues, mut spots) = (Vec::new(), Vec::new());
        for clue in self.clues {
            if matches!(clue.kind.definition().shape, Shape::Edge | Shape::Corner) {
                let centres = self.centres(clue);
                spots.push(halfway(centres[0], centres[centres.len() - 1]));
                clues.push(clue);
            }
        }
        for (index, (clue, &spot)) in clues.into_iter().zip(&spots).enumerate() {
            let count =
                |spots: &[Point]| spots.iter().filter(|&&other| other == spot).count() as i32;
            let (place, count) = (count(&spots[..index]), count(&spots));
            let pitch = if clue.cells.len() == 2 { 34 } else { 2 * CORNER_RADIUS };
            let shift = (2 * place + 1 - count) * pitch.min(100 / count) / 2;
            let is_upright = clue.cells.len() == 2 && clue.cells[0].abs_diff(clue.cells[1]) == 1;
            let at =
                if is_upright { [spot[0], spot[1] + shift] } else { [spot[0] + shift, spot[1]] };
            self.border(clue, at);
        }
        spots
    }

    fn border(&mut self, clue: &Clue, at: Point) {
        match drawing(clue) {
            Drawing::WhiteDot => self.dot(clue, at, [WHITE, BLACK]),
            Drawing::BlackDot => self.dot(clue, at, [BLACK, WHITE]),
            Drawing::Letter(letter) => {
                self.over(Item::circle(PAPER, at, 18));
                self.write(INK, at, 38, letter);
            }
            Drawing::Inequality => {
                let centres = self.centres(clue);
                let ahead = [0, 1].map(|axis| at[axis] + centres[1][axis] - centres[0][axis]);
                let sign = arrowhead(along(at, ahead, 7, 0), at, 14, 11);
                self.over(Item::circle(PAPER, at, 15));
                self.over(Item::line(INK.with_pen(Pen::round(4)), &sign));
            }
            _ => self.corner_circle(&clue.digits, at),
        }
    }

    fn dot(&mut self, clue: &Clue, at: Point, [ground, figure]: [Role; 2]) {
        let is_usual = matches!(clue.kind.definition().value, Value::Usually(usual, _)
            if clue.value == Some(usual(self.geometry.size() as i64)));
        let radius = if is_usual { 12 } else { 17 };
        self.over(Item::circle(ground, at, radius));
        self.over(Item::circle(RIM, at, radius));
        if !is_usual {
            let text = number(clue);
            self.write(figure, at, if text.len() == 1 { 27 } else { 21 }, &text);
        }
    }

    fn corner_circle(&mut self, digits: &[usize], [x, y]: Point) {
        self.over(Item::circle(PAPER, [x, y], CORNER_RADIUS));
        self.over(Item::circle(RIM, [x, y], CORNER_RADIUS));
        match digits.split_at_checked(2) {
            Some((upper, lower @ [_, ..])) => {
                self.write(INK, [x, y - 10], 23, &self.symbols(upper));
                self.write(INK, [x, y + 11], 23, &self.symbols(lower));
            }
            _ => self.write(INK, [x, y], 28, &self.symbols(digits)),
        }
    }
}
