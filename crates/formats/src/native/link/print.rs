//! Writes a link's query.

use std::fmt;

use hanbeon_sudoku::{Cage, Layout, Variant};

use super::Link;
use crate::cells::symbols::write_cells;

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let variant = match self {
            Self::Numbered(id) => write!(f, "level={}&number={}", id.level(), id.number())
                .map(|()| Some(id.variant())),
            Self::Level(variant, level) => write!(f, "level={level}").map(|()| Some(*variant)),
            Self::Givens(grid) => {
                // Chat programs cut trailing dots off a link.
                let cells = write_cells(&grid.clone().into()).replace('.', "0");
                write!(f, "puzzle={cells}").map(|()| grid.geometry().variant())
            }
        }?;
        if let Some(variant) = variant.filter(|&variant| variant != Variant::Classic) {
            write!(f, "&variant={variant}")?;
        }
        let Self::Givens(grid) = self else { return Ok(()) };
        let Layout { size, rules, regions, cages, .. } = grid.geometry().layout();
        if variant.is_none() {
            let rules: Vec<_> = rules.iter().map(|rule| rule.id()).collect();
            write!(f, "&size={size}&rules={}", rules.join("-"))?;
        }
        if !regions.is_empty() {
            write!(f, "&regions={regions}")?;
        }
        for (index, Cage { sum, cells }) in cages.iter().enumerate() {
            write!(f, "{}{sum}", if index == 0 { "&cages=" } else { "-" })?;
            cells.iter().try_for_each(|cell| write!(f, ".{cell}"))?;
        }
        Ok(())
    }
}
