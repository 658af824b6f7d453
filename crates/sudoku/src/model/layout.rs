//! The rules of a Sudoku as a setter states them, and what can be wrong with them.

use std::fmt;

use super::cage::{Cage, combinations};
use super::mark::{Cell, MAX_SIZE};
use super::symbols::Symbols;
use super::zone::ZoneKind;

const MIN_SIZE: usize = 4;

/// A rule beyond "each digit once in every row and column".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Each box holds every digit. Boxes are as square as the size allows, and wider than high.
    Boxes,
    /// So do the two long diagonals.
    Diagonals,
    /// So do the windows: boxes that lie one cell from the edge and from each other.
    Windoku,
    /// So does each of [`Layout::regions`].
    Jigsaw,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells that touch at a corner differ.
    AntiKing,
    /// The digits in each of [`Layout::cages`] differ, and add up to its sum.
    Killer,
}

impl Rule {
    /// Every rule.
    pub const ALL: &[Self] = &[
        Self::Boxes,
        Self::Diagonals,
        Self::Windoku,
        Self::Jigsaw,
        Self::AntiKnight,
        Self::AntiKing,
        Self::Killer,
    ];

    /// The name in puzzle JSON and links, such as `antiknight`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Boxes => "boxes",
            Self::Diagonals => "diagonals",
            Self::Windoku => "windoku",
            Self::Jigsaw => "jigsaw",
            Self::AntiKnight => "antiknight",
            Self::AntiKing => "antiking",
            Self::Killer => "killer",
        }
    }

    /// The rule with this [`Self::id`].
    pub fn from_id(id: &str) -> Result<Self, BadLayout> {
        let found = Self::ALL.iter().copied().find(|rule| rule.id() == id);
        found.ok_or_else(|| BadLayout::UnknownRule(id.chars().take(40).collect()))
    }

    fn known() -> String {
        Self::ALL.iter().map(|rule| rule.id()).collect::<Vec<_>>().join(", ")
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

/// A size and rules, not yet checked. [`Geometry::new`](crate::Geometry::new) has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layout {
    /// The number of rows, of columns and of digits: 4 to 16.
    pub size: usize,
    /// The rules, in any order.
    pub rules: Vec<Rule>,
    /// For [`Rule::Jigsaw`]: a character per cell in reading order, the same within a region.
    pub regions: String,
    /// For [`Rule::Killer`]. Cages are numbered from 1 in this order, and may leave cells out.
    pub cages: Vec<Cage>,
    /// How the digits are written.
    pub symbols: Symbols,
}

/// Why a [`Layout`] describes no Sudoku.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message names its fields")]
pub enum BadLayout {
    #[error("size {0} is beyond Hanbeon's limit: grids go from 4x4 to 16x16")]
    Size(usize),
    #[error("unknown rule {0:?}; the rules are {known}", known = Rule::known())]
    UnknownRule(String),
    #[error("the rule `{rule}` does not fit a {size}x{size} grid")]
    RuleDoesNotFit { rule: Rule, size: usize },
    #[error("the rule `{rule}` needs `{part}`")]
    MissingPart { rule: Rule, part: &'static str },
    #[error("there are `{part}`, but `{rule}` is not among the rules")]
    MissingRule { rule: Rule, part: &'static str },
    #[error("`regions` has {found} characters, expected one for each of the {expected} cells")]
    RegionsLength { found: usize, expected: usize },
    #[error("region {label:?} has {found} cells, expected {expected}")]
    RegionSize { label: char, found: usize, expected: usize },
    #[error("cage {cage} has {found} cells, expected 1 to {size}")]
    CageSize { cage: usize, found: usize, size: usize },
    #[error("cage {cage} has cell {cell}, but cells go from 0 to {last}")]
    CageCell { cage: usize, cell: usize, last: usize },
    #[error("cage {cage} lists cell {cell} (r{row}c{column}) twice")]
    CageRepeats { cage: usize, cell: usize, row: usize, column: usize },
    #[error("cages {first} and {second} overlap in cell {cell} (r{row}c{column})")]
    CagesOverlap { first: usize, second: usize, cell: usize, row: usize, column: usize },
    #[error("cage {cage} has the impossible sum {sum}: its {cells} cells make {least} to {most}")]
    CageSum { cage: usize, sum: usize, cells: usize, least: usize, most: usize },
}

impl Layout {
    /// A layout with no regions or cages yet, in the usual symbols of its size.
    pub fn new(size: usize, rules: &[Rule]) -> Self {
        let (regions, cages, symbols) = (String::new(), Vec::new(), Symbols::usual(size));
        Self { size, rules: rules.to_vec(), regions, cages, symbols }
    }

    /// Whether the rule applies.
    pub fn has(&self, rule: Rule) -> bool {
        self.rules.contains(&rule)
    }

    /// The height and width of a box. A prime size has a height of 1, and no boxes.
    pub fn box_sides(&self) -> (usize, usize) {
        let divides = |height: &usize| self.size.is_multiple_of(*height);
        let height = (1..=self.size.isqrt()).rfind(divides).unwrap_or(1);
        (height, self.size / height)
    }

    /// Validates the layout and puts it in canonical form, so that equal rules compare as equal.
    pub(crate) fn checked(mut self) -> Result<Self, BadLayout> {
        let size = self.size;
        if !(MIN_SIZE..=MAX_SIZE).contains(&size) {
            return Err(BadLayout::Size(size));
        }
        let (height, width) = self.box_sides();
        for (rule, fits) in [(Rule::Boxes, height > 1), (Rule::Windoku, height == width)] {
            if self.has(rule) && !fits {
                return Err(BadLayout::RuleDoesNotFit { rule, size });
            }
        }
        for (rule, part, is_absent) in [
            (Rule::Jigsaw, "regions", self.regions.is_empty()),
            (Rule::Killer, "cages", self.cages.is_empty()),
        ] {
            match (self.has(rule), is_absent) {
                (true, true) => return Err(BadLayout::MissingPart { rule, part }),
                (false, false) => return Err(BadLayout::MissingRule { rule, part }),
                _ => {}
            }
        }
        self.rules = Rule::ALL.iter().copied().filter(|&rule| self.has(rule)).collect();
        if size <= 9 {
            self.symbols = Symbols::Digits;
        }
        if self.has(Rule::Jigsaw) {
            self.regions = self.checked_regions()?;
        }
        self.check_cages()?;
        Ok(self)
    }

    /// The regions, relabelled from `0` in reading order.
    fn checked_regions(&self) -> Result<String, BadLayout> {
        let cells = || self.regions.chars().filter(|symbol| !symbol.is_whitespace());
        let (found, expected) = (cells().count(), self.size * self.size);
        if found != expected {
            return Err(BadLayout::RegionsLength { found, expected });
        }
        let (mut labels, mut regions) = (Vec::new(), String::new());
        for label in cells() {
            if !labels.contains(&label) {
                let found = cells().filter(|&other| other == label).count();
                if found != self.size {
                    return Err(BadLayout::RegionSize { label, found, expected: self.size });
                }
                labels.push(label);
            }
            let index = labels.iter().take_while(|&&other| other != label).count();
            regions.extend(char::from_digit(index as u32, 16));
        }
        Ok(regions)
    }

    fn check_cages(&mut self) -> Result<(), BadLayout> {
        let (size, last) = (self.size, self.size * self.size - 1);
        let mut owners = vec![0; size * size];
        for (cage, Cage { sum, cells }) in (1..).zip(&mut self.cages) {
            if !(1..=size).contains(&cells.len()) {
                return Err(BadLayout::CageSize { cage, found: cells.len(), size });
            }
            for &cell in &*cells {
                let owner = owners.get_mut(cell).ok_or(BadLayout::CageCell { cage, cell, last })?;
                let (row, column) = (cell / size + 1, cell % size + 1);
                match std::mem::replace(owner, cage) {
                    0 => {}
                    first if first == cage => {
                        return Err(BadLayout::CageRepeats { cage, cell, row, column });
                    }
                    first => {
                        let second = cage;
                        return Err(BadLayout::CagesOverlap { first, second, cell, row, column });
                    }
                }
            }
            *cells = (0..=last).filter(|&cell| owners[cell] == cage).collect();
            let (sum, cells) = (*sum, cells.len());
            if combinations(size, cells, sum).is_empty() {
                let least = cells * (cells + 1) / 2;
                let most = cells * (size + 1) - least;
                return Err(BadLayout::CageSum { cage, sum, cells, least, most });
            }
        }
        Ok(())
    }

    /// The zones of a checked layout, kind by kind.
    pub(crate) fn zones(&self) -> Vec<(ZoneKind, Vec<Cell>)> {
        let (size, (height, width)) = (self.size, self.box_sides());
        let mut zones = Vec::new();
        let mut add = |kind, count, holds: &dyn Fn(usize, usize, usize) -> bool| {
            for zone in 0..count {
                let cells = (0..size * size).filter(|cell| holds(zone, cell / size, cell % size));
                zones.push((kind, cells.map(Cell::at).collect::<Vec<_>>()));
            }
        };
        add(ZoneKind::Row, size, &|zone, row, _| row == zone);
        add(ZoneKind::Column, size, &|zone, _, column| column == zone);
        if self.has(Rule::Boxes) {
            add(ZoneKind::Box, size, &|zone, row, column| {
                row / height * height + column / width == zone
            });
        }
        if self.has(Rule::Jigsaw) {
            add(ZoneKind::Region, size, &|zone, row, column| {
                char::from(self.regions.as_bytes()[row * size + column]).to_digit(16)
                    == Some(zone as u32)
            });
        }
        if self.has(Rule::Diagonals) {
            add(ZoneKind::Diagonal, 2, &|zone, row, column| {
                row == [column, size - 1 - column][zone]
            });
        }
        if self.has(Rule::Windoku) {
            let across = width - 1;
            let window =
                |line: usize| (!line.is_multiple_of(width + 1)).then(|| line / (width + 1));
            add(ZoneKind::Window, across * across, &|zone, row, column| {
                (window(row), window(column)) == (Some(zone / across), Some(zone % across))
            });
        }
        for cage in &self.cages {
            zones.push((ZoneKind::Cage, cage.cells.iter().copied().map(Cell::at).collect()));
        }
        self.add_moves(&mut zones);
        zones
    }

    /// A zone for each two cells that a move joins and no house does.
    fn add_moves(&self, zones: &mut Vec<(ZoneKind, Vec<Cell>)>) {
        let (size, listed) = (self.size, zones.len());
        for (rule, kind, steps) in [
            (Rule::AntiKnight, ZoneKind::KnightMove, &[(1, -2), (1, 2), (2, -1), (2, 1)][..]),
            (Rule::AntiKing, ZoneKind::KingMove, &[(1, -1), (1, 1)]),
        ] {
            for from in (0..size * size).filter(|_| self.has(rule)) {
                for &(down, right) in steps {
                    let (row, column) =
                        (from / size + down, (from % size).wrapping_add_signed(right));
                    if row >= size || column >= size {
                        continue;
                    }
                    let pair = [from, row * size + column].map(Cell::at);
                    let is_joined = zones[..listed].iter().any(|(_, cells)| {
                        cells.len() == size && pair.iter().all(|cell| cells.contains(cell))
                    });
                    zones.extend((!is_joined).then(|| (kind, pair.to_vec())));
                }
            }
        }
    }
}
