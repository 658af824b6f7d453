//! Drawings for the kinds of clue that f-puzzles and SudokuPad do not draw themselves.
//!
//! Each is marked with its clue's name, so that readers that know the clue leave the drawing out.

use hanbeon_sudoku::{Clue, ClueKind};
use serde_json::{Value, json};

use super::keys::cell_names;

/// Each with its top-level key. `entry` is the clue as it is written.
pub(super) fn of(clue: &Clue, entry: &Value, size: usize) -> Vec<(&'static str, Value)> {
    let Some((name, colour)) = style(clue.kind) else { return Vec::new() };
    let cells = cell_names(&clue.cells, size);
    let ends = [&cells[0], &cells[cells.len() - 1]];
    let line = ("line", json!({ "lines": [cells], "outlineC": colour, "width": 0.25 }));
    let shape = |key, cell: &String, fill: &str, width: f64, angle: u32| {
        let shape = json!({
            "cells": [cell], "baseC": fill, "outlineC": colour, "fontC": "#000000",
            "width": width, "height": width, "angle": angle,
        });
        (key, shape)
    };
    let text = |cell: &Value, text: &Value, size: f64| {
        ("text", json!({ "cells": [cell], "value": text, "fontC": "#000000", "size": size }))
    };
    let mut drawings = match clue.kind {
        ClueKind::SlowThermo => vec![line, shape("circle", ends[0], colour, 0.8, 0)],
        ClueKind::DoubleArrow => {
            [vec![line], ends.map(|end| shape("circle", end, "#FFFFFF", 0.85, 0)).into()].concat()
        }
        ClueKind::Lockout => {
            let diamonds = ends.map(|end| shape("rectangle", end, "#FFFFFF", 0.6, 45));
            [vec![line], diamonds.into()].concat()
        }
        ClueKind::XSum | ClueKind::Skyscraper => {
            let frame = json!(if clue.kind == ClueKind::XSum { "◯" } else { "▯" });
            vec![text(&entry["cell"], &frame, 1.2), text(&entry["cell"], &entry["value"], 0.7)]
        }
        ClueKind::RowIndexer | ClueKind::ColumnIndexer | ClueKind::BoxIndexer => {
            let letter = &name[..1];
            let cage =
                json!({ "cells": cells, "value": letter, "outlineC": colour, "fontC": "#000000" });
            vec![("cage", cage)]
        }
        _ => vec![line],
    };
    drawings.iter_mut().for_each(|(_, drawing)| drawing["fromConstraint"] = name.into());
    drawings
}

/// The name that f-puzzles' scripts know the kind by, and the colour that its statement names.
fn style(kind: ClueKind) -> Option<(&'static str, &'static str)> {
    Some(match kind {
        ClueKind::Renban => ("Renban", "#D08CF0"),
        ClueKind::Whispers => ("Whispers", "#67F067"),
        ClueKind::Nabner => ("Nabner", "#F0D050"),
        ClueKind::RegionSum => ("Region Sum Line", "#2ECBFF"),
        ClueKind::Entropic => ("Entropic Line", "#FFB680"),
        ClueKind::Modular => ("Modular Line", "#33BBBB"),
        ClueKind::Zipper => ("Zipper Line", "#CDB1EC"),
        ClueKind::SlowThermo => ("Slow Thermometer", "#9DB8E8"),
        ClueKind::DoubleArrow => ("Double Arrow", "#A0A0A0"),
        ClueKind::Lockout => ("Lockout", "#AABEEF"),
        ClueKind::XSum => ("X Sum", ""),
        ClueKind::Skyscraper => ("Skyscraper", ""),
        ClueKind::RowIndexer => ("Row Indexer", "#7CC77C"),
        ClueKind::ColumnIndexer => ("Column Indexer", "#C77C7C"),
        ClueKind::BoxIndexer => ("Box Indexer", "#7C7CC7"),
        _ => return None,
    })
}
