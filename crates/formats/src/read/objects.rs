//! Reads a puzzle that was found in a JSON object. Its cells may be a string in any format.

use hanbeon_sudoku::Geometry;
use serde_json::Value;

use crate::foreign::fpuzzles;
use crate::foreign::iss::blocks;
use crate::generic::list::ListReader;
use crate::model::error::Cause;
use crate::model::record::Content;
use crate::native::json::puzzle::JsonPuzzle;
use crate::text::limits::LONGEST_LINE;

/// The result for each puzzle in the cells. `read_text` runs the whole reader on embedded text.
pub(super) fn contents(
    puzzle: &JsonPuzzle,
    fallback: Option<&Geometry>,
    read_text: impl FnOnce(&str, Option<Geometry>) -> Vec<Content>,
) -> Result<Vec<Result<Content, Cause>>, Cause> {
    let Some(text) = puzzle.embedded_text() else { return Ok(vec![Ok(puzzle.content(fallback)?)]) };
    let geometry = puzzle.geometry(fallback)?;
    let mut contents = read_text(&text, geometry.clone());
    if puzzle.is_single() && contents.iter().all(|content| matches!(content, Content::Malformed(_)))
    {
        contents.truncate(1);
    }
    if contents.is_empty() {
        let start = &text[..text.floor_char_boundary(LONGEST_LINE)];
        contents.push(ListReader::new(geometry, None).puzzle(start)?.into());
    }
    Ok(contents.into_iter().map(|content| puzzle.complete(content)).collect())
}

/// The first value of the object that is a link to f-puzzles, or ISS text.
pub(super) fn with_clues(object: &Value) -> Option<Result<Content, Cause>> {
    let texts = || object.as_object().into_iter().flatten().filter_map(|(_, value)| value.as_str());
    let found =
        texts().find_map(|text| match text.lines().map(str::trim).any(blocks::starts_puzzle) {
            true => Some(blocks::whole(text)),
            // Beside a puzzle, a link that holds none only says where it came from.
            false => fpuzzles::link::read(text)
                .filter(|found| !matches!(found, Err(Cause::ShortLink | Cause::DrawnLink))),
        });
    found.or_else(|| texts().filter_map(fpuzzles::link::read).find(|f| *f == Err(Cause::DrawnLink)))
}
