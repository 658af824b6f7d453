//! A `game` of OpenSudoku, from a collection or from an export.

use quick_xml::events::BytesStart;

use crate::cells::{self, Token};
use crate::generic::list::ListReader;
use crate::model::error::Cause;
use crate::model::notes;
use crate::model::record::Content;
use crate::text::xml::attribute;

pub(super) fn game(tag: &BytesStart, list: &ListReader) -> Result<Content, Cause> {
    let data = attribute(tag, "data").or_else(|| attribute(tag, "cells_data"));
    let data = data.ok_or(Cause::Game)?;
    match data.trim().strip_prefix("version:") {
        Some(saved) => {
            let ((cells, sets), rules) = (saved_cells(saved).ok_or(Cause::Game)?, list.rules());
            let notes = notes::of_sets(&rules, rules.cells().zip(sets));
            Ok(Content::noted(cells::to_setup(&cells, &rules)?, notes))
        }
        None => Ok(list.puzzle(&data.replace(['\n', '\r'], ""))?.into()),
    }
}

/// A game under way: a version and a line end, then `digit|notes|is editable|` for each cell.
/// Version 4 has a second set of notes before the last field, and version 5 a colour too.
/// Notes are `1,4,` in version 1, and the bits of a number from then on.
fn saved_cells(saved: &str) -> Option<(Vec<Token>, Vec<u16>)> {
    let set_in = |notes: &&str| match saved.trim_start().starts_with('1') {
        true => notes::set_in(notes),
        false => notes.parse().unwrap_or(0),
    };
    let notes =
        |cell: &[&str]| cell[1..cell.len() - 1].iter().take(2).map(set_in).fold(0, |a, b| a | b);
    let body = saved.trim_start().get(1..)?.trim_start();
    let fields: Vec<_> = body.split('|').filter(|field| !field.is_empty()).collect();
    let cell = |fields: &[&str]| match (Token::of_field(fields[0], 9), *fields.last()?) {
        (Token::Digit(digit), "1") => Some(Token::Entry(digit)),
        (written, "0" | "1") => Some(written),
        _ => None,
    };
    let per_cell = (3..=5).find(|count| fields.len() == count * 81)?;
    fields.chunks(per_cell).map(|fields| Some((cell(fields)?, notes(fields)))).collect()
}
