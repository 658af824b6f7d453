//! The items that are kinds of clue in Hanbeon too.

use hanbeon_sudoku::{Clue, ClueKind};

use super::item::Item;
use crate::foreign::sketch::{Added, Sketch, Table, clue, diagonal_step, each_once, is_edge, ray};
use crate::model::error::{Cause, Wanted};

/// The items that have only cells.
pub(super) const PLAIN: [(&str, ClueKind); 10] = [
    ("Thermo", ClueKind::Thermo),
    ("Arrow", ClueKind::Arrow),
    ("DoubleArrow", ClueKind::DoubleArrow),
    ("Renban", ClueKind::Renban),
    ("Palindrome", ClueKind::Palindrome),
    ("Between", ClueKind::Between),
    ("RegionSumLine", ClueKind::RegionSum),
    ("Entropic", ClueKind::Entropic),
    ("Zipper", ClueKind::Zipper),
    ("AllDifferent", ClueKind::ExtraRegion),
];

/// The items that join any two of their cells that share a side.
pub(super) const ON_EDGES: [(&str, ClueKind, Option<i64>); 5] = [
    ("WhiteDot", ClueKind::Difference, Some(1)),
    ("BlackDot", ClueKind::Ratio, Some(2)),
    ("X", ClueKind::Xv, Some(10)),
    ("V", ClueKind::Xv, Some(5)),
    ("GreaterThan", ClueKind::Greater, None),
];

/// Says whether the item is one of these.
pub(super) fn add(mut item: Item, sketch: &mut Sketch) -> Result<bool, Cause> {
    match item.name {
        name if let Some(&(_, kind)) = PLAIN.iter().find(|(known, _)| *known == name) => {
            // A line of one cell says nothing, but an arrow needs its shaft.
            let cells = item.cells()?;
            let cells = if kind == ClueKind::ExtraRegion { each_once(&cells) } else { cells };
            if cells.len() > 1 || matches!(kind, ClueKind::Arrow | ClueKind::DoubleArrow) {
                sketch.add(Clue::new(kind, cells))?;
            }
        }
        name if let Some(&(_, kind, value)) = ON_EDGES.iter().find(|known| known.0 == name) => {
            edges(item)?.into_iter().try_for_each(|edge| sketch.add(clue(kind, edge, value)))?;
        }
        "" | "Given" => givens(item, sketch)?,
        "Cage" => cage(item, sketch)?,
        "Whisper" => {
            // Early texts have no difference, and mean 5 at any size.
            let has_number = item.arguments.first().is_some_and(|gap| !gap.starts_with(['R', 'r']));
            let gap = if has_number { item.take_number()? } else { 5 };
            sketch.add(clue(ClueKind::Whispers, item.cells()?, Some(gap)))?;
        }
        "Lockout" => {
            // The ends always differ.
            let gap = item.take_number()?.max(1);
            sketch.add(clue(ClueKind::Lockout, item.cells()?, Some(gap)))?;
        }
        "Modular" => modular(item, sketch)?,
        "PillArrow" => pill_arrow(item, sketch)?,
        "Sum" => sum(item, sketch)?,
        "Quad" => {
            let (corner, size) = (item.take(), item.size);
            let first = item.cell(corner)?;
            let cells = [first, first + 1, first + size, first + size + 1];
            let mut quadruple = Clue::new(ClueKind::Quadruple, cells);
            quadruple.digits =
                item.arguments.iter().map(|digit| item.digit(digit)).collect::<Result<_, _>>()?;
            sketch.add(quadruple)?;
        }
        "LittleKiller" => {
            let (sum, start) = (item.take_number()?, item.take());
            let cells = diagonal_from(item.cell(start)?, item.size);
            let cells = cells.ok_or_else(|| item.fault(Wanted::Outside, start))?;
            item.end()?;
            sketch.add(clue(ClueKind::LittleKiller, cells, Some(sum)))?;
        }
        "Sandwich" => {
            let (sum, cells) = (item.take_number()?, item.take_line()?);
            item.end()?;
            sketch.add(clue(ClueKind::Sandwich, cells, Some(sum)))?;
        }
        "XSum" | "Skyscraper" => {
            let kind = if item.name == "XSum" { ClueKind::XSum } else { ClueKind::Skyscraper };
            for (cells, value) in item.both_ends()? {
                sketch.add(clue(kind, cells, Some(value)))?;
            }
        }
        "Indexing" => {
            let kind = match item.take() {
                "R" | "r" => ClueKind::RowIndexer,
                "C" | "c" => ClueKind::ColumnIndexer,
                other => return Err(item.fault(Wanted::Line, other)),
            };
            item.cells()?.into_iter().try_for_each(|cell| sketch.add(Clue::new(kind, [cell])))?;
        }
        _ => return Ok(false),
    }
    Ok(true)
}

/// The diagonal that a `LittleKiller` names by its first cell. They run clockwise.
pub(super) fn diagonal_from(cell: usize, size: usize) -> Option<Vec<usize>> {
    let (row, column, last) = (cell / size, cell % size, size - 1);
    let step = match () {
        _ if column == 0 && row < last => [1, 1],
        _ if row == 0 => [1, -1],
        _ if column == last && row < last => [-1, -1],
        _ if row == last && (1..last).contains(&column) => [-1, 1],
        _ => return None,
    };
    Some(ray(size, [row as isize, column as isize], step))
}

/// `R1C1_8`, or several digits as candidates.
fn givens(item: Item, sketch: &mut Sketch) -> Added {
    for argument in item.arguments {
        let mut parts = argument.split('_');
        let cell = item.cell(parts.next().unwrap_or_default())?;
        let digits = parts.map(|digit| item.digit(digit)).collect::<Result<Vec<_>, _>>()?;
        sketch.restrict(cell, |digit| digits.contains(&digit));
    }
    Ok(())
}

/// A cell that is listed twice counts twice in the sum.
fn cage(mut item: Item, sketch: &mut Sketch) -> Added {
    let sum = Some(item.take()).filter(|sum| !sum.is_empty());
    let sum = sum.map(|sum| item.number_in(sum)).transpose()?.filter(|&sum| sum != 0);
    let cells = item.cells()?;
    let area = each_once(&cells);
    if area.len() == cells.len() || sum.is_none() {
        return sketch.add_cage(area, sum);
    }
    sketch.add_cage(area, None)?;
    sketch.add(clue(ClueKind::Sum, cells, sum))
}

fn edges(item: Item) -> Result<Vec<[usize; 2]>, Cause> {
    let cells = item.cells()?;
    let pairs =
        cells.iter().enumerate().flat_map(|(at, &a)| cells[at..].iter().map(move |&b| [a, b]));
    let edges: Vec<_> = pairs.filter(|&[a, b]| is_edge(item.size, a, b)).collect();
    match edges.is_empty() {
        true => Err(item.fault(Wanted::Neighbours, &item.arguments.join("~"))),
        false => Ok(edges),
    }
}

fn modular(mut item: Item, sketch: &mut Sketch) -> Added {
    let (modulus, cells) = (item.take_number()?, item.cells()?);
    if modulus == 1 || cells.len() == 1 {
        return Ok(());
    }
    let Ok(modulus @ 7..) = usize::try_from(modulus) else {
        return sketch.add(clue(ClueKind::Modular, cells, Some(modulus)));
    };
    // Beyond the moduli of a modular line, each pair is stated.
    let table = Table::of(item.size, |a, b| a % modulus != b % modulus);
    for (at, &cell) in cells.iter().enumerate() {
        let mut later = cells[at + 1..].iter().take(modulus - 1);
        later.try_for_each(|&other| sketch.add_steps(&[cell, other], &table, item.name))?;
    }
    Ok(())
}

fn pill_arrow(mut item: Item, sketch: &mut Sketch) -> Added {
    let (places, mut cells) = (item.take_number()?, item.cells()?);
    if let Some(pill @ [_, _, ..]) = cells.get_mut(..places.clamp(0, 3) as usize) {
        pill.sort_unstable();
        pill[1..].iter().for_each(|&cell| sketch.restrict(cell, |digit| digit <= 9));
    }
    sketch.add(clue(ClueKind::Arrow, cells, Some(places)))
}

/// `23`, or a total and a weight for each cell: `0_=_1_1_-1`.
fn sum(mut item: Item, sketch: &mut Sketch) -> Added {
    let head = item.take();
    let (total, weights) = head.split_once("_=_").map_or((head, None), |(a, b)| (a, Some(b)));
    let mut sum = clue(ClueKind::Sum, item.cells()?, Some(item.number_in(total)?));
    for weight in weights.into_iter().flat_map(|weights| weights.split('_')) {
        sum.weights.push(item.number_in(weight)?);
    }
    if sum.weights.is_empty() && diagonal_step(&sum.cells, item.size).is_some() {
        sum.kind = ClueKind::LittleKiller;
    }
    sketch.add(sum)
}
