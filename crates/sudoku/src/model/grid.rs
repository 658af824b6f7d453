//! Digits on a geometry, and the clashes between them.

use std::fmt;
use std::str::FromStr;

use super::board::ByDigit;
use super::cells::Cells;
use super::geometry::Geometry;
use super::mark::{Cell, Digit, MAX_SIZE, Mark};
use super::primitives::Constraint;
use super::rules::{Naming, fill_in};
use super::symbols::Symbols;
use super::zone::Zone;

/// Digits on a geometry, which may still break its rules.
///
/// It prints as one line in its geometry's symbols, with `.` for a blank. A classic grid parses
/// from such a line.
///
/// ```
/// use hanbeon_sudoku::Grid;
///
/// let grid: Grid = format!("5.....5{}", "0".repeat(74)).parse()?;
/// let clash = grid.clash().expect("row 1 has two 5s");
/// assert_eq!(clash.to_string(), "two 5s in row 1: r1c1 and r1c7");
/// # Ok::<(), hanbeon_sudoku::BadLine>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Grid {
    geometry: Geometry,
    digits: Vec<Option<Digit>>,
}

impl Grid {
    /// A grid with no digits.
    pub fn empty(geometry: &Geometry) -> Self {
        Self { geometry: geometry.clone(), digits: vec![None; geometry.cells().len()] }
    }

    /// The rules that the grid is for.
    pub fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    /// The same digits on [`Geometry::written_in`]. It promises nothing.
    #[doc(hidden)]
    #[must_use]
    pub fn written_in(&self, symbols: Symbols) -> Self {
        Self { geometry: self.geometry.written_in(symbols), digits: self.digits.clone() }
    }

    /// The digit in a cell.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        self.digits.get(cell.index()).copied().flatten()
    }

    /// Writes a digit or a blank. A cell or digit that only a larger grid has is ignored.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        let fits = digit.is_none_or(|digit| digit.value() <= self.geometry.size());
        if let Some(slot) = self.digits.get_mut(cell.index()).filter(|_| fits) {
            *slot = digit;
        }
    }

    /// The filled cells with their digits, in reading order.
    pub fn marks(&self) -> impl Iterator<Item = Mark> + '_ {
        self.geometry.cells().filter_map(|cell| Some(Mark { cell, digit: self.get(cell)? }))
    }

    /// A cell that sees the mark's cell and holds its digit.
    pub fn blocker(&self, mark: Mark) -> Option<Cell> {
        let holds_it = |&cell: &Cell| self.get(cell) == Some(mark.digit);
        self.geometry.cells().filter(holds_it).find(|&cell| self.geometry.sees(mark.cell, cell))
    }

    /// The first two equal digits that see each other.
    pub fn clash(&self) -> Option<Clash> {
        self.marks().find_map(|mark| {
            let cells = [mark.cell, self.blocker(mark)?];
            let zone = self.geometry.zones_with(&cells).next()?;
            Some(Clash { geometry: self.geometry.clone(), cells, digit: mark.digit, zone })
        })
    }

    /// The cages whose digits already miss their sum: all filled in, or adding up to too much.
    pub fn broken_cages(&self) -> impl Iterator<Item = Zone> + '_ {
        let geometry = self.geometry();
        self.broken_constraints()
            .filter(|sum| sum.is_cage)
            .filter_map(|sum| geometry.cages().find(|&cage| geometry.cells_in(cage) == sum.cells))
    }

    /// The constraints that the digits break in plain sight; in a full grid, all that they break.
    /// For Hanbeon's own crates: it promises nothing.
    #[doc(hidden)]
    pub fn broken_constraints(&self) -> impl Iterator<Item = &Constraint> {
        let mut digits = Vec::new();
        self.geometry.constraints().iter().filter(move |constraint| {
            digits.clear();
            digits.extend(constraint.cells.iter().map(|&cell| self.get(cell)));
            constraint.relation.is_broken_by(&digits)
        })
    }

    /// The filled cells of each digit.
    pub(crate) fn by_digit<const W: usize>(&self) -> ByDigit<W> {
        // Blanks go to a spare set, as a branch on each cell would be hard to predict.
        let mut sets = [Cells::NONE; MAX_SIZE + 1];
        for cell in self.geometry().cells() {
            let set = &mut sets[self.get(cell).map_or(MAX_SIZE, Digit::index)];
            *set = *set | Cells::of(cell);
        }
        std::array::from_fn(|digit| sets[digit])
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = self.geometry.layout().symbols;
        let mut line = String::with_capacity(self.digits.len());
        for digit in &self.digits {
            if symbols == Symbols::Numbers && !line.is_empty() {
                line.push(' ');
            }
            line += digit.map_or(".", |digit| symbols.of(digit));
        }
        f.pad(&line)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}

/// A text is not 81 characters from `1`-`9`, `.` and `0`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadLine {
    /// The text has this many characters.
    #[error("{0} cells, expected 81")]
    Length(usize),
    /// The character at this place, from 1, is no cell.
    #[error("character {0} is {1:?}, expected a digit or `.`")]
    Symbol(usize, char),
}

impl FromStr for Grid {
    type Err = BadLine;

    fn from_str(line: &str) -> Result<Self, BadLine> {
        let geometry = Geometry::classic();
        let read = |(place, symbol): (usize, char)| match symbol.to_digit(10) {
            Some(value) => Ok(geometry.digit(value as usize)),
            None if symbol == '.' => Ok(None),
            None => Err(BadLine::Symbol(place, symbol)),
        };
        let digits: Vec<_> = (1..).zip(line.chars()).map(read).collect::<Result<_, _>>()?;
        if digits.len() != geometry.cells().len() {
            return Err(BadLine::Length(digits.len()));
        }
        Ok(Self { geometry, digits })
    }
}

/// Two equal digits that see each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clash {
    geometry: Geometry,
    cells: [Cell; 2],
    digit: Digit,
    zone: Zone,
}

impl Clash {
    /// The two cells, in reading order.
    pub fn cells(&self) -> [Cell; 2] {
        self.cells
    }

    /// The digit that both hold.
    pub fn digit(&self) -> Digit {
        self.digit
    }

    /// A zone that holds both.
    pub fn zone(&self) -> Zone {
        self.zone
    }
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = match self.zone.kind().naming() {
            Naming::Numbered { in_errors, .. } => {
                fill_in(in_errors, &|_| self.zone.number().to_string())
            }
            Naming::Move { piece: [english, _] } => format!("a {english}'s move apart"),
        };
        let name = |cell| format!("r{}c{}", self.geometry.row(cell), self.geometry.column(cell));
        write!(
            f,
            "two {}s {place}: {} and {}",
            self.geometry.symbol(self.digit),
            name(self.cells[0]),
            name(self.cells[1])
        )
    }
}

impl std::error::Error for Clash {}
