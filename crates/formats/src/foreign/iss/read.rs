//! Reads the text of one puzzle: its shape, its rules for the whole grid, and its nested items.

use hanbeon_sudoku::{Clue, ClueKind, Rule, Setup};

use super::base64::{self, Order};
use super::item::Item;
use super::{clues, general};
use crate::foreign::sketch::{Added, Sketch, Table, groups_of, windows};
use crate::model::error::{Cause, Wanted};

const DEEPEST: usize = 16;
const WITH_MORE_CELLS: [&str; 3] = ["Var", "ChaosConstruction", "Doppelganger"];

pub(super) const FLAGS: [(&str, &[Rule]); 5] = [
    ("AntiKnight", &[Rule::AntiKnight]),
    ("AntiKing", &[Rule::AntiKing]),
    ("AntiConsecutive", &[Rule::Nonconsecutive]),
    ("StrictKropki", &[Rule::Nonconsecutive, Rule::NegativeRatio]),
    ("StrictXV", &[Rule::NegativeXv]),
];

/// The text has no whitespace.
pub(super) fn setup(text: &str) -> Result<Setup, Cause> {
    // A full stop may follow the last item.
    let parts =
        text.split('.').filter(|item| !item.is_empty()).map(|item| item.split('~').collect());
    let parts: Vec<Vec<_>> = parts.collect();
    let item = |(number, parts): (usize, _)| item_of(number, parts);
    let mut items: Vec<_> = (1..).zip(parts.iter().map(Vec::as_slice)).map(item).collect();
    // Other items name the cells that these add, which would be the fault reported otherwise.
    if let Some(item) = items.iter().find(|item| WITH_MORE_CELLS.contains(&item.name)) {
        return Err(Cause::unsupported(item.name));
    }
    let mut sketch = Sketch::new(size(&items)?)?;
    items.iter_mut().for_each(|item| item.size = sketch.size());

    // These hold wherever they stand, and decide how other items are read.
    let has = |name| items.iter().any(|item| item.name == name);
    if !has("NoBoxes") {
        sketch.add_boxes();
    }
    let flags = FLAGS.iter().filter(|(name, _)| has(name));
    flags.flat_map(|(_, rules)| *rules).for_each(|&rule| sketch.add_rule(rule));

    if let [end, ..] = add_until_end(&items, [0; 2], 0, &mut sketch)? {
        return Err(end.fault(Wanted::Nothing, end.name));
    }
    if has("AntiConsecutive") {
        keep_dots_nonconsecutive(&mut sketch)?;
    }
    sketch.finish()
}

fn item_of<'a>(number: usize, parts: &'a [&'a str]) -> Item<'a> {
    Item { name: parts[0], arguments: &parts[1..], number, size: 0, shift: [0; 2] }
}

/// Only a square with the digits from 1 is a Sudoku to Hanbeon.
fn size(items: &[Item]) -> Result<usize, Cause> {
    let mut size = None;
    for mut item in items.iter().copied().filter(|item| item.name == "Shape") {
        let unsupported = Cause::unsupported(&format!("Shape~{}", item.arguments.join("~")));
        let (sides, digits, kind) = (item.take(), item.take(), item.take());
        let (rows, columns) = sides.split_once(['x', 'X']).unwrap_or((sides, ""));
        let side = rows.parse().map_err(|_| item.fault(Wanted::Number, rows))?;
        let is_usual = ["", rows, &format!("1-{rows}")].contains(&digits);
        if columns != rows || !is_usual || !["", "Sudoku"].contains(&kind) {
            return Err(unsupported);
        }
        if *size.get_or_insert(side) != side {
            return Err(item.fault(Wanted::Nothing, sides));
        }
    }
    Ok(size.unwrap_or(9))
}

/// Returns the items from the `End` that closes this level, or none.
fn add_until_end<'a>(
    mut items: &'a [Item<'a>],
    shift: [isize; 2],
    depth: usize,
    sketch: &mut Sketch,
) -> Result<&'a [Item<'a>], Cause> {
    while let [item, rest @ ..] = items
        && item.name != "End"
    {
        let item = Item { shift, ..*item };
        sketch.spend(
            1 + item.arguments.iter().map(|text| 1 + text.len()).sum::<usize>(),
            item.name,
        )?;
        items = rest;
        let shifts = match item.name {
            "And" | "Replicate" if depth == DEEPEST => return Err(Cause::TooDeep(DEEPEST)),
            "And" => vec![shift],
            "Replicate" => copies(item)?,
            _ => {
                add(item, sketch)?;
                continue;
            }
        };
        for shift in shifts {
            let after = add_until_end(rest, shift, depth + 1, sketch)?;
            items = after.get(1..).ok_or_else(|| item.fault(Wanted::End, ""))?;
        }
    }
    Ok(items)
}

/// How far each copy of a `Replicate` is moved. Its bits count cells from its origin.
fn copies(mut item: Item) -> Result<Vec<[isize; 2]>, Cause> {
    let (code, origin, size) = (item.take(), item.take(), item.size);
    let origin = item.cell(if origin.is_empty() { "R1C1" } else { origin })?;
    let bits = base64::decode(code, Order::LowFirst).filter(|bits| bits.contains(&true));
    let bits = bits.ok_or_else(|| item.fault(Wanted::Code, code))?;
    let shift = |(target, _): (usize, bool)| {
        let down = (target / size) as isize - (origin / size) as isize;
        [item.shift[0] + down, item.shift[1] + (target % size) as isize - (origin % size) as isize]
    };
    Ok((origin..).zip(bits).filter(|&(_, is_set)| is_set).map(shift).collect())
}

fn add(mut item: Item, sketch: &mut Sketch) -> Added {
    let (size, has_boxes) = (item.size, sketch.layout.box_sides().0 > 1);
    let add_all = |sets: Vec<Vec<usize>>, sketch: &mut Sketch| {
        sets.into_iter().try_for_each(|cells| sketch.add(Clue::new(ClueKind::ExtraRegion, cells)))
    };
    match item.name {
        name if FLAGS.iter().any(|(flag, _)| *flag == name) => item.end(),
        // On a square with its own digits, the regions always have the same values.
        "NoBoxes" | "RegionSameValues" => item.end(),
        "Shape" | "SearchPriority" => Ok(()),
        "RegionSize" if item.arguments == [size.to_string()] => Ok(()),
        "Diagonal" => {
            sketch.add_rule(match item.take() {
                "1" | "+1" => Rule::RisingDiagonal,
                "-1" => Rule::FallingDiagonal,
                other => return Err(item.fault(Wanted::Direction, other)),
            });
            item.end()
        }
        "Windoku" | "DisjointSets" if !has_boxes => Ok(()),
        "Windoku" => add_all(windows(&sketch.layout), sketch),
        // Unlike Hanbeon's rule, these follow the usual boxes even where there are none.
        "DisjointSets" => {
            let (height, width) = sketch.layout.box_sides();
            let place = |cell| Some(cell / size % height * width + cell % size % width);
            add_all(groups_of(size, place), sketch)
        }
        "Jigsaw" => jigsaw(item, sketch),
        _ if clues::add(item, sketch)? => Ok(()),
        _ => general::add(item, sketch),
    }
}

/// A character a cell, after a shape in early texts. One label may stand for the cells in no region.
fn jigsaw(item: Item, sketch: &mut Sketch) -> Added {
    let (size, labels) = (item.size, item.arguments.last().copied().unwrap_or_default());
    let mut regions =
        groups_of(size, |cell| labels.as_bytes().get(cell).map(|&label| label.into()));
    let count = regions.len();
    regions.retain(|cells| cells.len() == size);
    match labels.len() == size * size && regions.len() + 1 >= count {
        true => sketch.add_regions(regions),
        false => Err(item.fault(Wanted::Regions, labels)),
    }
}

/// Hanbeon's rule exempts the edges with a dot, and `AntiConsecutive` does not.
fn keep_dots_nonconsecutive(sketch: &mut Sketch) -> Added {
    let table = Table::of(sketch.size(), |a, b| a.abs_diff(b) != 1);
    let is_dot = |clue: &&Clue| matches!(clue.kind, ClueKind::Difference | ClueKind::Ratio);
    let edges: Vec<_> =
        sketch.layout.clues.iter().filter(is_dot).map(|dot| dot.cells.clone()).collect();
    edges.iter().try_for_each(|edge| sketch.add_steps(edge, &table, "AntiConsecutive"))
}
