//! Writes a puzzle as one line of ISS text.

use std::fmt::{Display, Write};

use hanbeon_sudoku::{Cage, Clue, ClueKind, Grid, Layout, Rule};

use super::clues::{ON_EDGES, PLAIN, diagonal_from};
use super::item::cell_name;
use super::{base64, nfa};
use crate::foreign::sketch::{Table, bare_edges, box_of, each_once, groups_of};

const DOTS: [ClueKind; 2] = [ClueKind::Difference, ClueKind::Ratio];
const HEAVIEST_WEIGHT: i64 = 100;

struct Writer<'a> {
    layout: &'a Layout,
    text: String,
    /// The lines and corners that have a clue. ISS keeps only the last of a kind at each.
    taken: Vec<String>,
}

/// `Err` is the id of a kind of clue that ISS cannot hold as it is.
pub(crate) fn line(givens: &Grid) -> Result<String, &'static str> {
    let layout = givens.geometry().layout();
    let size = layout.size;
    // With its shape, each line shows that it is a puzzle of its own.
    let mut writer = Writer { layout, text: format!(".Shape~{size}x{size}"), taken: Vec::new() };
    writer.rules();
    writer.negative_rules();
    for (index, mark) in givens.marks().enumerate() {
        let start = if index == 0 { "." } else { "" };
        let cell = cell_name(mark.cell.index(), size);
        let _ = write!(writer.text, "{start}~{cell}_{}", mark.digit.value());
    }
    for Cage { sum, cells } in &layout.cages {
        writer.item(format_args!("Cage~{sum}"), cells);
    }
    for clue in &layout.clues {
        writer.clue(clue).ok_or(clue.kind.id())?;
    }
    Ok(writer.text + "\n")
}

impl Writer<'_> {
    fn item(&mut self, head: impl Display, cells: &[usize]) {
        let _ = write!(self.text, ".{head}");
        self.text
            .extend(cells.iter().map(|&cell| format!("~{}", cell_name(cell, self.layout.size))));
    }

    /// A `Pair` or a `PairX`.
    fn pairs(
        &mut self,
        name: &str,
        label: &str,
        cells: &[usize],
        allows: impl Fn(usize, usize) -> bool,
    ) {
        let size = self.layout.size;
        let key = base64::key(&Table::of(size, allows), size);
        self.item(format_args!("{name}~{key}~_{}", escaped(label)), cells);
    }

    /// By cell: its box, or without boxes its region.
    fn region_of(&self, cell: usize) -> usize {
        match self.layout.regions.as_bytes().get(cell) {
            Some(&label) if !self.layout.has(Rule::Boxes) => label.into(),
            _ => box_of(self.layout, cell),
        }
    }

    fn region_around(&self, cell: usize) -> Vec<usize> {
        let cells = 0..self.layout.size.pow(2);
        cells.filter(|&other| self.region_of(other) == self.region_of(cell)).collect()
    }

    fn rules(&mut self) {
        let layout = self.layout;
        let has_diagonal = |rule| layout.has(rule) || layout.has(Rule::Diagonals);
        let flags = [
            (!layout.has(Rule::Boxes), "NoBoxes"),
            (layout.has(Rule::Jigsaw), &format!("Jigsaw~{}", layout.regions)),
            (has_diagonal(Rule::RisingDiagonal), "Diagonal~1"),
            (has_diagonal(Rule::FallingDiagonal), "Diagonal~-1"),
            (layout.has(Rule::Windoku), "Windoku"),
            (layout.has(Rule::AntiKnight), "AntiKnight"),
            (layout.has(Rule::AntiKing), "AntiKing"),
            (layout.has(Rule::DisjointGroups) && layout.has(Rule::Boxes), "DisjointSets"),
            (layout.has(Rule::NegativeXv), "StrictXV"),
        ];
        flags.iter().filter(|(is_on, _)| *is_on).for_each(|(_, flag)| self.item(flag, &[]));
        if layout.has(Rule::DisjointGroups) && !layout.has(Rule::Boxes) {
            let place = |cell| self.region_around(cell).iter().position(|&other| other == cell);
            groups_of(layout.size, place).iter().for_each(|cells| self.item("AllDifferent", cells));
        }
    }

    /// ISS has a flag for two cases. In any other, each bare edge is stated.
    fn negative_rules(&mut self) {
        let layout = self.layout;
        let dots = || layout.clues.iter().filter(|clue| DOTS.contains(&clue.kind));
        let has_gap = layout.has(Rule::Nonconsecutive);
        match (has_gap, layout.has(Rule::NegativeRatio)) {
            (false, false) => {}
            (true, false) if dots().next().is_none() => self.item("AntiConsecutive", &[]),
            (true, true) if dots().all(|dot| edge_name(dot).is_some()) => {
                self.item("StrictKropki", &[]);
            }
            (_, has_ratio) => {
                let black = dots().filter(|dot| dot.kind == ClueKind::Ratio);
                let mut ratios: Vec<_> =
                    black.filter_map(|dot| Some(dot.value? as usize)).collect();
                ratios.extend(ratios.is_empty().then_some(2));
                let is_ratio =
                    |a, b| has_ratio && ratios.iter().any(|by| a == by * b || b == by * a);
                let allows = |a: usize, b| !(has_gap && a.abs_diff(b) == 1 || is_ratio(a, b));
                for edge in bare_edges(layout, &DOTS) {
                    self.pairs("Pair", "no dot", &edge, allows);
                }
            }
        }
    }

    fn clue(&mut self, clue: &Clue) -> Option<()> {
        let (size, kind, cells) = (self.layout.size, clue.kind, &clue.cells[..]);
        let (value, label) = (clue.value.unwrap_or(0), kind.id());
        let number = value as usize;
        match kind {
            _ if let Some(name) = edge_name(clue) => self.item(name, cells),
            ClueKind::Difference => {
                self.pairs("Pair", label, cells, |a, b| a.abs_diff(b) == number)
            }
            ClueKind::Ratio => {
                self.pairs("Pair", label, cells, |a, b| a == number * b || b == number * a);
            }
            ClueKind::SlowThermo => self.pairs("Pair", label, cells, |a, b| a <= b),
            ClueKind::Pair => {
                self.pairs("Pair", &clue.label, cells, |a, b| clue.pairs.contains(&[a, b]));
            }
            ClueKind::Nabner => {
                self.pairs("PairX", label, &each_once(cells), |a, b| a.abs_diff(b) > 1)
            }
            // With no inner cell it says nothing, and ISS fails on it.
            ClueKind::Between if cells.len() == 2 => self.pairs("Pair", label, cells, |_, _| true),
            ClueKind::Renban => self.item("Renban", &each_once(cells)),
            ClueKind::Entropic if size != 9 => {
                let outer = self.layout.outer_third();
                let third = |digit| usize::from(digit > outer) + usize::from(digit > size - outer);
                for run in cells.windows(cells.len().min(3)) {
                    self.pairs("PairX", label, run, |a, b| third(a) != third(b));
                }
            }
            ClueKind::Whispers => self.item(format_args!("Whisper~{value}"), cells),
            ClueKind::Modular => self.item(format_args!("Modular~{value}"), cells),
            // ISS takes the ends to differ, whatever the least difference.
            ClueKind::Lockout if value > 0 => self.item(format_args!("Lockout~{value}"), cells),
            ClueKind::Cage => self.item(format_args!("Cage~{value}"), cells),
            ClueKind::Arrow if value > 1 => self.pill_arrow(cells, number),
            ClueKind::Sum => self.sum(cells, value, &clue.weights)?,
            ClueKind::Odd => self.candidates(cells[0], |digit| digit % 2 == 1),
            ClueKind::Even => self.candidates(cells[0], |digit| digit % 2 == 0),
            ClueKind::Digits => self.candidates(cells[0], |digit| clue.digits.contains(&digit)),
            ClueKind::Maximum | ClueKind::Minimum => {
                for other in clue.unlike_neighbours(self.layout) {
                    let mut edge = [cells[0], other.index()];
                    edge.rotate_left(usize::from(kind == ClueKind::Minimum));
                    self.item("GreaterThan", &edge);
                }
            }
            ClueKind::Clone => {
                let pairs = cells.iter().zip(&cells[cells.len() / 2..]).filter(|(a, b)| a != b);
                pairs.for_each(|(&a, &b)| self.item("SameValues~2", &[a, b]));
            }
            ClueKind::Quadruple => {
                let digits: Vec<_> = clue.digits.iter().map(usize::to_string).collect();
                let head = format!("Quad~{}", cell_name(cells[0], size));
                match self.claim(&head) {
                    true => self.item(format_args!("{head}~{}", digits.join("~")), &[]),
                    false => self.item(format_args!("ContainAtLeast~{}", digits.join("_")), cells),
                }
            }
            ClueKind::LittleKiller => self.little_killer(cells, value)?,
            ClueKind::Sandwich | ClueKind::XSum | ClueKind::Skyscraper => self.outside(clue)?,
            ClueKind::RowIndexer => self.item("Indexing~R", cells),
            ClueKind::ColumnIndexer => self.item("Indexing~C", cells),
            ClueKind::BoxIndexer => {
                let places = || (1..).zip(self.region_around(cells[0]));
                let (own, _) = places().find(|&(_, cell)| cell == cells[0])?;
                for (place, other) in places().filter(|&(place, _)| place != own) {
                    self.pairs("Pair", label, &[cells[0], other], |a, b| {
                        (a == place) == (b == own)
                    });
                }
            }
            ClueKind::Automaton => {
                let (code, label) = (nfa::encode(clue, size), escaped(&clue.label));
                self.item(format_args!("NFA~{code}~_{label}"), cells);
            }
            _ => self.item(PLAIN.iter().find(|(_, plain)| *plain == kind)?.0, cells),
        }
        Some(())
    }

    fn claim(&mut self, place: &str) -> bool {
        let is_free = !self.taken.iter().any(|taken| taken == place);
        self.taken.push(place.to_owned());
        is_free
    }

    fn candidates(&mut self, cell: usize, allows: impl Fn(usize) -> bool) {
        let size = self.layout.size;
        self.item("", &[cell]);
        self.text
            .extend((1..=size).filter(|&digit| allows(digit)).map(|digit| format!("_{digit}")));
    }

    /// ISS has no weight above 100.
    fn sum(&mut self, cells: &[usize], total: i64, weights: &[i64]) -> Option<()> {
        // A cell that comes twice is listed once, with both its weights.
        let weight_of = |cell: &usize| {
            let places = (0..cells.len()).filter(|&at| cells[at] == *cell);
            places.map(|at| weights.get(at).copied().unwrap_or(1)).sum::<i64>()
        };
        let cells = each_once(cells);
        let weights: Vec<_> = cells.iter().map(weight_of).collect();
        let mut head = format!("Sum~{total}");
        if weights.iter().any(|&weight| weight != 1) {
            head.push_str("_=");
            head.extend(weights.iter().map(|weight| format!("_{weight}")));
        }
        weights
            .iter()
            .all(|weight| weight.abs() <= HEAVIEST_WEIGHT)
            .then(|| self.item(head, &cells))
    }

    /// A `PillArrow` reads its pill to the right or down, and only with digits up to 9.
    fn pill_arrow(&mut self, cells: &[usize], places: usize) {
        let size = self.layout.size;
        let follows = |two: &[usize]| {
            two[1] == two[0] + size || two[1] == two[0] + 1 && !two[1].is_multiple_of(size)
        };
        if size <= 9 && cells[..places].windows(2).all(follows) {
            return self.item(format_args!("PillArrow~{places}"), cells);
        }
        let weights = ["_-100", "_-10", "_-1"][3 - places..].concat();
        self.item(format_args!("Sum~0_={weights}{}", "_1".repeat(cells.len() - places)), cells);
    }

    fn little_killer(&mut self, cells: &[usize], sum: i64) -> Option<()> {
        let size = self.layout.size;
        let is_named = |&end: &usize| {
            diagonal_from(end, size)
                .is_some_and(|named| named == cells || named.iter().rev().eq(cells))
        };
        match [cells[0], cells[cells.len() - 1]].into_iter().find(is_named) {
            Some(end) if self.claim(&format!("LittleKiller~{end}")) => {
                self.item(format_args!("LittleKiller~{sum}"), &[end]);
                Some(())
            }
            _ => self.sum(cells, sum, &[]),
        }
    }

    /// `None` if the same place has another number.
    fn outside(&mut self, clue: &Clue) -> Option<()> {
        let (size, first, second) = (self.layout.size, clue.cells[0], clue.cells[1]);
        let line = match first / size == second / size {
            true => format!("R{}", first / size + 1),
            false => format!("C{}", first % size + 1),
        };
        let name = if clue.kind == ClueKind::XSum { "XSum" } else { "Skyscraper" };
        let item = |value: &dyn Display| match clue.kind {
            ClueKind::Sandwich => format!("Sandwich~{value}~{line}"),
            _ if first < second => format!("{name}~{line}~{value}~"),
            _ => format!("{name}~{line}~~{value}"),
        };
        let (place, item) = (item(&"?"), item(&clue.value?));
        // The same number twice, as at both ends of a sandwich, is one clue.
        if self.claim(&item) {
            self.claim(&place).then(|| self.item(item, &[]))?;
        }
        Some(())
    }
}

fn edge_name(clue: &Clue) -> Option<&'static str> {
    let found = ON_EDGES.iter().find(|&&(_, kind, value)| (kind, value) == (clue.kind, clue.value));
    found.map(|&(name, ..)| name)
}

fn escaped(label: &str) -> String {
    let symbol = |byte: u8| match byte.is_ascii_alphanumeric() {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    label.bytes().map(symbol).collect()
}
