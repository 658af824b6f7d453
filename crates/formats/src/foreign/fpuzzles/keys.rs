//! The names that f-puzzles has for rules, clues and cells.

use hanbeon_sudoku::{ClueKind, Rule};

pub(super) const FLAGS: [(&str, Rule); 6] = [
    ("diagonal+", Rule::RisingDiagonal),
    ("diagonal-", Rule::FallingDiagonal),
    ("antiknight", Rule::AntiKnight),
    ("antiking", Rule::AntiKing),
    ("disjointgroups", Rule::DisjointGroups),
    ("nonconsecutive", Rule::Nonconsecutive),
];

/// The items of `negative`.
pub(super) const NEGATIVES: [(&str, Rule); 2] =
    [("ratio", Rule::NegativeRatio), ("xv", Rule::NegativeXv)];

/// A kind is written under the first of its keys.
pub(super) const CLUES: [(&str, ClueKind); 34] = [
    ("killercage", ClueKind::Cage),
    ("extraregion", ClueKind::ExtraRegion),
    ("thermometer", ClueKind::Thermo),
    ("slowthermometer", ClueKind::SlowThermo),
    ("arrow", ClueKind::Arrow),
    ("doublearrow", ClueKind::DoubleArrow),
    ("difference", ClueKind::Difference),
    ("ratio", ClueKind::Ratio),
    ("xv", ClueKind::Xv),
    ("odd", ClueKind::Odd),
    ("even", ClueKind::Even),
    ("maximum", ClueKind::Maximum),
    ("minimum", ClueKind::Minimum),
    ("whispers", ClueKind::Whispers),
    ("germanwhispers", ClueKind::Whispers),
    ("dutchwhispers", ClueKind::Whispers),
    ("renban", ClueKind::Renban),
    ("nabner", ClueKind::Nabner),
    ("palindrome", ClueKind::Palindrome),
    ("clone", ClueKind::Clone),
    ("betweenline", ClueKind::Between),
    ("lockout", ClueKind::Lockout),
    ("regionsumline", ClueKind::RegionSum),
    ("entropicline", ClueKind::Entropic),
    ("modularline", ClueKind::Modular),
    ("zipperline", ClueKind::Zipper),
    ("quadruple", ClueKind::Quadruple),
    ("littlekillersum", ClueKind::LittleKiller),
    ("sandwichsum", ClueKind::Sandwich),
    ("xsum", ClueKind::XSum),
    ("skyscraper", ClueKind::Skyscraper),
    ("columnindexer", ClueKind::ColumnIndexer),
    ("rowindexer", ClueKind::RowIndexer),
    ("boxindexer", ClueKind::BoxIndexer),
];

/// The directions of a little killer, each as a step down and to the right.
pub(super) const DIRECTIONS: [(&str, [isize; 2]); 4] =
    [("UL", [-1, -1]), ("UR", [-1, 1]), ("DL", [1, -1]), ("DR", [1, 1])];

pub(super) fn meaning<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
    table.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|&(_, meaning)| meaning)
}

pub(super) fn name<T: PartialEq>(table: &[(&'static str, T)], meaning: T) -> Option<&'static str> {
    table.iter().find(|(_, other)| *other == meaning).map(|&(key, _)| key)
}

/// The row and column of `R1C2`, from 0. They are -1 or the size just outside the grid.
pub(super) fn place(name: &str) -> Option<[isize; 2]> {
    let (row, column) = name.trim().strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    let line = |text: &str| text.parse::<u8>().ok().map(|line| isize::from(line) - 1);
    Some([line(row)?, line(column)?])
}

pub(super) fn place_name([row, column]: [isize; 2]) -> String {
    format!("R{}C{}", row + 1, column + 1)
}

pub(super) fn cell(name: &str, size: usize) -> Option<usize> {
    let [row, column] = place(name)?.map(|line| usize::try_from(line).ok().filter(|&at| at < size));
    Some(row? * size + column?)
}

pub(super) fn place_of(cell: usize, size: usize) -> [isize; 2] {
    [cell / size, cell % size].map(|line| line as isize)
}

pub(super) fn cell_names(cells: &[usize], size: usize) -> Vec<String> {
    cells.iter().map(|&cell| place_name(place_of(cell, size))).collect()
}
