//! Writes a puzzle as f-puzzles JSON.

use hanbeon_sudoku::rules::Shape;
use hanbeon_sudoku::{Cage, Clue, ClueKind, Geometry, Grid, Layout, Rule};
use serde_json::{Value, json};

use super::keys::{self, cell_names, place_name, place_of};
use super::{looks, ruleset};
use crate::foreign::sketch::{box_of, clue, diagonal_step, groups_of, windows};

/// `Err` is the id of a kind of clue that f-puzzles cannot hold as it is.
pub(super) fn object(givens: &Grid) -> Result<Value, &'static str> {
    let layout = givens.geometry().layout();
    let (size, preface) = (layout.size, &layout.preface);
    let clues = clues(givens)?;
    let rules_text = match preface.rules_text.is_empty() {
        true => ruleset::of(layout, &clues),
        false => preface.rules_text.clone(),
    };
    let mut object = json!({ "size": size });
    let texts = [("title", &preface.title), ("author", &preface.author), ("ruleset", &rules_text)];
    for (key, text) in texts.into_iter().filter(|(_, text)| !text.is_empty()) {
        object[key] = text.as_str().into();
    }
    object["grid"] = cells(givens).chunks(size).collect();
    let has_both = |rule| {
        layout.has(Rule::Diagonals) && matches!(rule, Rule::FallingDiagonal | Rule::RisingDiagonal)
    };
    for (key, _) in keys::FLAGS.into_iter().filter(|&(_, rule)| layout.has(rule) || has_both(rule))
    {
        object[key] = true.into();
    }
    let mut push = |key: &str, item: Value| match &mut object[key] {
        Value::Array(items) => items.push(item),
        other => *other = json!([item]),
    };
    for (name, _) in keys::NEGATIVES.into_iter().filter(|&(_, rule)| layout.has(rule)) {
        push("negative", name.into());
    }
    for clue in clues.iter().filter(|clue| clue.kind != ClueKind::Digits) {
        let entry = entry(clue, size);
        looks::of(clue, &entry, size).into_iter().for_each(|(key, drawing)| push(key, drawing));
        push(keys::name(&keys::CLUES, clue.kind).ok_or(clue.kind.id())?, entry);
    }
    Ok(object)
}

fn cells(givens: &Grid) -> Vec<Value> {
    let (geometry, layout) = (givens.geometry(), givens.geometry().layout());
    let cell = |cell: hanbeon_sudoku::Cell| {
        let (index, mut fields) = (cell.index(), json!({}));
        let allowed = allowed(layout, index);
        match givens.get(cell) {
            Some(digit) => fields = json!({ "value": digit.value(), "given": true }),
            None if allowed.len() < layout.size => fields["givenPencilMarks"] = allowed.into(),
            None => {}
        }
        let region = match (layout.has(Rule::Boxes), region_of(layout, index)) {
            (true, _) => box_of(layout, index),
            // Regions that repeat the rows are how f-puzzles has no boxes.
            (false, region) => region.unwrap_or(index / layout.size),
        };
        if region != box_of(layout, index) {
            fields["region"] = region.into();
        }
        fields
    };
    geometry.cells().map(cell).collect()
}

fn region_of(layout: &Layout, cell: usize) -> Option<usize> {
    char::from(*layout.regions.as_bytes().get(cell)?).to_digit(16).map(|region| region as usize)
}

/// The digits that the cell's lists of digits leave it.
fn allowed(layout: &Layout, cell: usize) -> Vec<usize> {
    let lists = layout.clues.iter().filter(|clue| clue.kind == ClueKind::Digits);
    let lists: Vec<_> = lists.filter(|clue| clue.cells == [cell]).collect();
    (1..=layout.size).filter(|digit| lists.iter().all(|list| list.digits.contains(digit))).collect()
}

/// The cages, the clues and the rules that f-puzzles lacks, each as a clue that it has.
fn clues(givens: &Grid) -> Result<Vec<Clue>, &'static str> {
    let layout = givens.geometry().layout();
    let mut regions = if layout.has(Rule::Windoku) { windows(layout) } else { Vec::new() };
    if layout.has(Rule::Boxes) {
        regions.extend(groups_of(layout.size, |cell| region_of(layout, cell)));
    }
    let regions = regions.into_iter().map(|cells| Clue::new(ClueKind::ExtraRegion, cells));
    let cage = |Cage { sum, cells }: &Cage| clue(ClueKind::Cage, &cells[..], Some(*sum as i64));
    let mut clues: Vec<_> = regions.chain(layout.cages.iter().map(cage)).collect();
    for clue in &layout.clues {
        clues.push(expressed(clue, givens).ok_or(clue.kind.id())?);
    }
    Ok(clues)
}

/// The clue, or another with exactly its meaning.
fn expressed(own: &Clue, givens: &Grid) -> Option<Clue> {
    let (geometry, cells) = (givens.geometry(), &own.cells[..]);
    let (layout, size) = (geometry.layout(), geometry.size());
    let digits_of = |cell| match geometry.cell(cell).and_then(|cell| givens.get(cell)) {
        Some(given) => vec![given.value()],
        None => allowed(layout, cell),
    };
    let is_plain_sum = own.weights.iter().all(|&weight| weight == 1) && own.value > Some(0);
    let holds = match own.kind {
        ClueKind::Greater => return Some(Clue::new(ClueKind::Thermo, [cells[1], cells[0]])),
        ClueKind::Sum if is_plain_sum && diagonal_step(cells, size).is_some() => {
            return Some(clue(ClueKind::LittleKiller, cells, own.value));
        }
        ClueKind::Sum if is_plain_sum && all_differ(own, geometry) => {
            return Some(clue(ClueKind::Cage, cells, own.value));
        }
        ClueKind::Digits => digits_of(cells[0]).first().is_some_and(|d| own.digits.contains(d)),
        ClueKind::Modular => own.value == Some(3),
        ClueKind::Lockout => own.value == Some(size as i64 / 2),
        ClueKind::Arrow => {
            let pill = &cells[..own.value? as usize];
            let is_one_place = |&cell: &usize| digits_of(cell).iter().all(|&digit| digit <= 9);
            pill.is_sorted() && pill[1..].iter().all(is_one_place)
        }
        kind => keys::name(&keys::CLUES, kind).is_some(),
    };
    holds.then(|| own.clone())
}

fn all_differ(clue: &Clue, geometry: &Geometry) -> bool {
    let cells = clue.path();
    let differ = |a, b| a != b && geometry.sees(a, b);
    (1..cells.len()).all(|at| cells[..at].iter().all(|&other| differ(other, cells[at])))
}

fn entry(clue: &Clue, size: usize) -> Value {
    let (kind, cells, names) = (clue.kind, &clue.cells, cell_names(&clue.cells, size));
    let [row, column] = place_of(cells[0], size);
    let outside = |[down, right]: [isize; 2]| place_name([row - down, column - right]);
    let mut entry = match (kind, kind.definition().shape) {
        (ClueKind::Arrow, _) => return arrow(clue, size),
        (ClueKind::Xv, _) => {
            return json!({ "cells": names, "value": if clue.value == Some(10) { "X" } else { "V" } });
        }
        (ClueKind::Clone, _) => {
            let (cells, copies) = names.split_at(names.len() / 2);
            json!({ "cells": cells, "cloneCells": copies })
        }
        (ClueKind::Quadruple, _) => json!({ "cells": names, "values": clue.digits }),
        (ClueKind::Odd | ClueKind::Even | ClueKind::Maximum | ClueKind::Minimum, _) => {
            json!({ "cell": names[0] })
        }
        (_, Shape::Line(_) | Shape::ShortLine) => json!({ "lines": [names] }),
        (_, Shape::Straight) => {
            let [next_row, next_column] = place_of(cells[1], size);
            json!({ "cell": outside([next_row - row, next_column - column]) })
        }
        (_, Shape::Diagonal) => {
            let step = diagonal_step(cells, size).unwrap_or_default();
            let direction = keys::name(&keys::DIRECTIONS, step);
            json!({ "cell": outside(step), "cells": names, "direction": direction })
        }
        _ => json!({ "cells": names }),
    };
    // A dot shows any value that it has, so the usual one is left out.
    let is_usual = matches!(
        (kind, clue.value),
        (ClueKind::Difference, Some(1))
            | (ClueKind::Ratio, Some(2))
            | (ClueKind::Modular | ClueKind::Lockout, _)
    );
    if let Some(value) = clue.value.filter(|_| !is_usual) {
        entry["value"] = value.to_string().into();
    }
    entry
}

/// The line starts in the cell of the bulb that is nearest to the shaft.
fn arrow(clue: &Clue, size: usize) -> Value {
    let (bulb, shaft) = clue.cells.split_at(clue.value.unwrap_or(1) as usize);
    let distance = |cell: &&usize| {
        (*cell / size).abs_diff(shaft[0] / size) + (*cell % size).abs_diff(shaft[0] % size)
    };
    let line: Vec<_> = bulb.iter().min_by_key(distance).into_iter().chain(shaft).copied().collect();
    json!({ "lines": [cell_names(&line, size)], "cells": cell_names(bulb, size) })
}
