//! A grid drawn with box characters.

use anstyle::{AnsiColor, Style};
use hanbeon_sudoku::rules::Look;
use hanbeon_sudoku::{ClueKind, Geometry, Grid, Layout, Rule, Zone, ZoneKind};

const GIVEN: Style = Style::new().bold();
const FOUND: Style = AnsiColor::Cyan.on_default();
const BLANK: Style = Style::new().dimmed();

/// By the arms that meet: 1 up, 2 down, 4 left, 8 right.
const JUNCTIONS: [char; 16] =
    [' ', '│', '│', '│', '─', '┘', '┐', '┤', '─', '└', '┌', '├', '─', '┴', '┬', '┼'];

/// The grid `shown`, with the digits that are not `givens` in colour. Walls go round the cages, or
/// else the regions, or else the boxes. Cells on a line or in a shade are underlined, and a last
/// line names any clues.
pub(crate) fn draw(givens: &Grid, shown: &Grid) -> String {
    let geometry = shown.geometry();
    let (walls, size) = (Walls::of(geometry), geometry.size());
    let is_wide = geometry.digits().any(|digit| geometry.symbol(digit).len() > 1)
        || geometry.cages().any(|cage| geometry.sum(cage) > Some(99));
    let width = 1 + usize::from(is_wide);
    let mut underlined = geometry.markings();
    underlined.retain(|marking| matches!(marking.look, Look::Line | Look::Shaded));
    let symbol = |row, column| {
        let Some(cell) = geometry.cell_at(row, column) else { return String::new() };
        let (mut style, symbol) = match shown.get(cell) {
            Some(digit) if givens.get(cell).is_some() => (GIVEN, geometry.symbol(digit)),
            Some(digit) => (FOUND, geometry.symbol(digit)),
            None => (BLANK, "·"),
        };
        if underlined.iter().any(|marking| marking.cells.contains(&cell)) {
            style = style.underline();
        }
        format!(" {style}{symbol:>width$}{style:#}")
    };

    let mut text = String::new();
    for row in 1..=size + 1 {
        let (mut above, mut line) = (String::new(), String::new());
        for column in 1..=size + 1 {
            let flat = |is_wall| if is_wall { "─" } else { " " };
            let has_left_arm = walls.above(row, column - 1);
            if (1..=size).any(|row| walls.left_of(row, column)) {
                let arms = [
                    walls.left_of(row - 1, column),
                    walls.left_of(row, column),
                    has_left_arm,
                    walls.above(row, column),
                ];
                if column > 1 {
                    above += flat(has_left_arm);
                    line += " ";
                }
                above.push(
                    JUNCTIONS[arms.iter().rfold(0, |index, &arm| 2 * index + usize::from(arm))],
                );
                line += if walls.left_of(row, column) { "│" } else { " " };
            }
            if column <= size {
                let sum =
                    walls.sum_starting(row, column).map(|sum| sum.to_string()).unwrap_or_default();
                above += &(flat(walls.above(row, column)).repeat(width + 1 - sum.len()) + &sum);
                line += &symbol(row, column);
            }
        }
        if (1..=size).any(|column| walls.above(row, column)) {
            text += &(above + "\n");
        }
        if row <= size {
            text += &(line + "\n");
        }
    }
    text + &undrawn(geometry.layout())
}

/// A line that counts the clues of each kind, since box characters cannot show them.
fn undrawn(layout: &Layout) -> String {
    let count = |kind: &ClueKind| {
        let count = layout.clues.iter().filter(|clue| clue.kind == *kind).count();
        (count > 0).then(|| format!("{count} {kind}"))
    };
    match Vec::from_iter(ClueKind::ALL.iter().filter_map(count)).join(", ") {
        counts if counts.is_empty() => counts,
        counts => format!("Clues not shown: {counts}. `hanbeon print` draws them.\n"),
    }
}

/// Rows and columns count from 1, and reach one beyond the grid on each side.
struct Walls<'a> {
    geometry: &'a Geometry,
    kind: ZoneKind,
}

impl<'a> Walls<'a> {
    fn of(geometry: &'a Geometry) -> Self {
        let kinds = [(Rule::Killer, ZoneKind::Cage), (Rule::Jigsaw, ZoneKind::Region)];
        let found = kinds.into_iter().find(|&(rule, _)| geometry.layout().has(rule));
        Self { geometry, kind: found.map_or(ZoneKind::Box, |(_, kind)| kind) }
    }

    /// `None` outside the grid.
    fn owner(&self, row: usize, column: usize) -> Option<Option<Zone>> {
        let cell = [self.geometry.cell_at(row, column)?];
        Some(self.geometry.zones_with(&cell).find(|zone| zone.kind() == self.kind))
    }

    fn above(&self, row: usize, column: usize) -> bool {
        self.owner(row, column) != self.owner(row - 1, column)
    }

    fn left_of(&self, row: usize, column: usize) -> bool {
        self.owner(row, column) != self.owner(row, column - 1)
    }

    fn sum_starting(&self, row: usize, column: usize) -> Option<usize> {
        let cage = self.owner(row, column)?.filter(|zone| zone.kind() == ZoneKind::Cage)?;
        let is_first =
            self.geometry.cells_in(cage).first().copied() == self.geometry.cell_at(row, column);
        self.geometry.sum(cage).filter(|_| is_first)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn a_grid_is_drawn_in_boxes_with_found_digits_in_colour() {
        let grid = |start: &str| format!("{start:.<81}").parse().unwrap();
        let drawing = super::draw(&grid("1"), &grid("1..4"));
        assert!(drawing.contains("\x1b[1m1") && drawing.contains("\x1b[36m4"));
        let plain = anstream::adapter::strip_str(&drawing).to_string();
        assert!(plain.starts_with("┌───────┬───────┬───────┐\n│ 1 · · │ 4 · · │ · · · │\n"));
        assert_eq!(plain.lines().count(), 13);
    }

    #[test]
    fn clues_are_not_passed_over_in_silence() {
        let clues = json!([{ "kind": "odd", "cells": [0] }, { "kind": "thermo", "cells": [1, 2] }]);
        let grid =
            hanbeon_formats::from_json(&json!({ "size": 4, "clues": clues })).unwrap().givens;
        let last = "┘\nClues not shown: 1 thermo, 1 odd. `hanbeon print` draws them.\n";
        assert!(super::draw(&grid, &grid).ends_with(last));
    }

    #[test]
    fn cages_are_walled_and_bear_their_sums() {
        let object = json!({ "size": 4, "cages": [{ "sum": 10, "cells": [0, 1, 2, 4] }] });
        let grid = hanbeon_formats::from_json(&object).unwrap().givens;
        let plain = anstream::adapter::strip_str(&super::draw(&grid, &grid)).to_string();
        let expected = [
            "┌10───────┬───┐",
            "│ ·   · · │ · │",
            "│   ┌─────┘   │",
            "│ · │ · ·   · │",
            "├───┘         │",
        ];
        assert_eq!(plain.lines().take(5).collect::<Vec<_>>(), expected);
    }
}
