//! Clues that fill or outline their cells.

use hanbeon_sudoku::rules::Drawing;
use hanbeon_sudoku::{Cell, Clue};

use super::canvas::{Canvas, number};
use super::palette::{self, INK, PALE};
use super::ways::{along, arrowhead};
use crate::scene::legend::drawing;
use crate::scene::markings::{OUTLINE_INSET, SHADING_INSET};
use crate::scene::patch::Patch;
use crate::scene::shape::{Item, centre, squares};
use crate::scene::{Pen, Role};

/// From one outline to the next one inside it, and how many fit in a cell.
const NESTING: i32 = 6;
const MOST_NESTED: usize = 4;

impl Canvas<'_> {
    pub(super) fn areas(&mut self) {
        // Whole cells first, so that they cover no circle or square.
        for (index, clue) in self.clues.iter().enumerate() {
            let cells = clue.path();
            match drawing(clue) {
                Drawing::Lettered(hue, letter) => {
                    self.fill(palette::of(hue).faded(45), &cells, 0);
                    self.label(cells[0], letter);
                }
                Drawing::PointingOut => self.extreme(clue, [45, 0]),
                Drawing::PointingIn => self.extreme(clue, [36, 100]),
                Drawing::SmallDigits => {
                    self.label(cells[0], &format!("{{{}}}", self.symbols(&clue.digits)));
                }
                Drawing::Shade => {
                    self.shade(index, &cells);
                    self.name_pieces(index, "");
                }
                Drawing::Twins => self.twins(index, &cells),
                Drawing::Cage => self.name_pieces(index, &number(clue)),
                Drawing::Equation => self.equation(index, &cells),
                _ => {}
            }
        }
        for clue in self.clues {
            match drawing(clue) {
                Drawing::Disc => self.under(Item::circle(PALE, self.centres(clue)[0], 41)),
                Drawing::Square => self.fill(PALE, &clue.path(), 12),
                _ => {}
            }
        }
    }

    /// Outlines that overlap run one inside the other.
    pub(super) fn outline(&mut self, index: usize) {
        let (clue, cells) = (&self.clues[index], self.own_cells(index));
        let inset = OUTLINE_INSET + NESTING * self.depth(index);
        let outline = self.patch(&cells).outline(inset, &self.drawn.labels);
        let is_cage = drawing(clue) == Drawing::Cage;
        let role = if is_cage { Role::OUTLINE } else { INK.with_pen(Pen::round(2)).faded(70) };
        self.over(Item::path(role, outline));
    }

    fn patch<'a>(&'a self, cells: &'a [Cell]) -> Patch<'a> {
        Patch { geometry: self.geometry, cells }
    }

    /// The clue's cells in reading order, each once.
    fn own_cells(&self, index: usize) -> Vec<Cell> {
        let cells = self.geometry.cells();
        cells.filter(|cell| self.clues[index].cells.contains(&cell.index())).collect()
    }

    fn fill(&mut self, role: Role, cells: &[Cell], inset: i32) {
        self.under(Item::path(role, squares(self.geometry, cells, inset)));
    }

    /// The point and the tail of each arrowhead lie this far towards the neighbour.
    fn extreme(&mut self, clue: &Clue, [tip, tail]: [i32; 2]) {
        self.fill(PALE, &clue.path(), 0);
        let own = self.centres(clue)[0];
        for neighbour in clue.unlike_neighbours(self.geometry.layout()) {
            let towards = |length| along(own, centre(self.geometry, neighbour), length, 0);
            let head = arrowhead(towards(tip), towards(tail), 8, 12);
            self.over(Item::line(INK.with_pen(Pen::round(3)), &head));
        }
    }

    fn shade(&mut self, index: usize, cells: &[Cell]) {
        let is_shade = |clue: &&Clue| matches!(drawing(clue), Drawing::Shade | Drawing::Twins);
        let earlier = self.clues[..index].iter().filter(is_shade).count();
        self.fill(Role::region(earlier + 2).unwrap_or(Role::SHADING), cells, 0);
        let edge = self.patch(cells).outline(SHADING_INSET + NESTING * self.depth(index), &[]);
        self.under(Item::path(INK.with_pen(Pen::round(2)).faded(35), edge));
    }

    /// Halves of one shape bear the letter once. In others, each place has a number too.
    fn twins(&mut self, index: usize, cells: &[Cell]) {
        let (letter, centres) = (self.letters[index].clone(), self.centres(&self.clues[index]));
        let half = cells.len() / 2;
        let shift =
            |place: usize| [0, 1].map(|axis| centres[half + place][axis] - centres[place][axis]);
        let is_copy = (0..half).all(|place| shift(place) == shift(0));
        for cells in cells.chunks(half) {
            self.shade(index, cells);
            if is_copy && !self.patch(cells).is_scattered() {
                self.label(cells[0], &letter);
            } else {
                for (place, &cell) in (1_usize..).zip(cells) {
                    self.label(cell, &format!("{letter}{place}"));
                }
            }
        }
    }

    fn equation(&mut self, index: usize, cells: &[Cell]) {
        let (clue, letter) = (&self.clues[index], self.letters[index].clone());
        let own = self.own_cells(index);
        let starts = self.patch(&own).piece_starts();
        for &cell in &own {
            let places = (0..cells.len()).filter(|&place| cells[place] == cell);
            let weight: i64 = places.map(|place| clue.weights.get(place).unwrap_or(&1)).sum();
            let factor = if weight == 1 { String::new() } else { format!("×{weight}") };
            let text = match starts.iter().position(|&start| start == cell) {
                Some(0) => format!("{letter}={} {factor}", number(clue)),
                None if weight == 1 => continue,
                _ => format!("{letter}{factor}"),
            };
            self.label(cell, text.trim_end());
        }
    }

    /// Writes the text in an area, if possible where no other area is. The pieces of a scattered
    /// one each bear the text and a number.
    fn name_pieces(&mut self, index: usize, text: &str) {
        let cells = self.own_cells(index);
        let starts = self.patch(&cells).piece_starts();
        if starts.len() > 1 {
            let text = format!("{text}#{}", self.geometry.layout().cages.len() + index + 1);
            return starts.iter().for_each(|&cell| self.label(cell, &text));
        }
        let is_labelled = |cell: Cell| self.drawn.labels.iter().any(|label| label.cell == cell);
        let crowding = |cell: &&Cell| {
            2 * self.outlines_at(cell.index(), self.clues.len()) + usize::from(is_labelled(**cell))
        };
        self.label(*cells.iter().min_by_key(crowding).unwrap_or(&starts[0]), text);
    }

    /// How many outlines the clue's own has to keep inside of.
    fn depth(&self, index: usize) -> i32 {
        let depths = self.clues[index].cells.iter().map(|&cell| self.outlines_at(cell, index));
        (depths.max().unwrap_or(0) % MOST_NESTED) as i32
    }

    /// How many killer cages, and outlined clues among the first `count`, hold the cell.
    fn outlines_at(&self, cell: usize, count: usize) -> usize {
        let is_outlined = |clue: &Clue| {
            matches!(
                drawing(clue),
                Drawing::Cage | Drawing::Equation | Drawing::Shade | Drawing::Twins
            )
        };
        let cages = self.geometry.layout().cages.iter().filter(|cage| cage.cells.contains(&cell));
        let clues = self.clues[..count].iter().filter(|clue| clue.cells.contains(&cell));
        cages.count() + clues.filter(|clue| is_outlined(clue)).count()
    }
}
