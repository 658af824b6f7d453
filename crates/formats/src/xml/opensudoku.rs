//! A `game` of OpenSudoku, from a collection or from an export.

use hanbeon_sudoku::Setup;
use quick_xml::events::BytesStart;

use super::stream::attribute;
use crate::Cause;
use crate::cells::{self, Written};
use crate::list::List;

pub(super) fn game(tag: &BytesStart, list: &List) -> Result<Setup, Cause> {
    let data = attribute(tag, "data").or_else(|| attribute(tag, "cells_data"));
    let data = data.ok_or(Cause::Game)?;
    match data.trim().strip_prefix("version:") {
        Some(saved) => cells::to_setup(&saved_cells(saved).ok_or(Cause::Game)?, &list.rules()),
        None => list.puzzle(&data.replace(['\n', '\r'], "")),
    }
}

/// A game under way: a version and a line end, then `digit|notes|is editable|` for each cell.
/// Version 4 has a second set of notes before the last field, and version 5 a colour too.
fn saved_cells(saved: &str) -> Option<Vec<Written>> {
    let body = saved.trim_start().get(1..)?.trim_start();
    let fields: Vec<_> = body.split('|').filter(|field| !field.is_empty()).collect();
    let cell = |fields: &[&str]| match (Written::of_field(fields[0], 9), *fields.last()?) {
        (Written::Digit(digit), "1") => Some(Written::Entry(digit)),
        (written, "0" | "1") => Some(written),
        _ => None,
    };
    let per_cell = (3..=5).find(|count| fields.len() == count * 81)?;
    fields.chunks(per_cell).map(cell).collect()
}
