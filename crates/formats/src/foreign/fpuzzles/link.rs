//! The links of f-puzzles and SudokuPad. Only those that hold f-puzzles JSON can be read.

use hanbeon_sudoku::Grid;

use super::{payload, read, write};
use crate::model::error::Cause;
use crate::model::record::Content;
use crate::native::link::typed::is_punctuation;

pub(crate) const F_PUZZLES: &str = "https://f-puzzles.com/?load=";
pub(crate) const SUDOKU_PAD: &str = "https://sudokupad.app/fpuzzles";

/// How `{"` starts a payload.
const START: &str = "N4I";
const HOSTS: [&str; 4] =
    ["f-puzzles.com/", "sudokupad.app/", "crackingthecryptic.com/", "tinyurl.com/"];

/// `Err` names what f-puzzles cannot hold.
pub(crate) fn write(start: &str, givens: &Grid) -> Result<String, &'static str> {
    Ok(format!("{start}{}\n", payload::encode(&write::object(givens)?)))
}

/// The puzzle of the line's link, or why it has none. `None` if the line has no such link.
pub(crate) fn read(line: &str) -> Option<Result<Content, Cause>> {
    let line = line.trim();
    let id = HOSTS.iter().find_map(|host| Some(id_in(line.split_once(host)?.1)));
    let markers = ["load=", "fpuzzles", "fpuz"];
    let on_host = || markers.iter().find_map(|marker| id?.strip_prefix(marker));
    let anywhere = || {
        let after = |marker| Some(line.split_once(marker)?.1);
        markers.iter().filter_map(after).find(|text| text.starts_with(START))
    };
    let bare = || Some(line).filter(|line| line.starts_with("N4Ig") && line.len() > 40);
    if let Some(text) = anywhere().or_else(on_host).or_else(bare) {
        return Some(payload::decode(text).and_then(|object| read::content(&object)));
    }
    let id = id?;
    if ["scl", "ctc", "scf"].iter().any(|prefix| id.starts_with(prefix)) && id.len() > 40 {
        return Some(Err(Cause::DrawnLink));
    }
    // Beside other words, a short link is the source of a puzzle that stands there too.
    let is_alone = !line.contains([' ', '\t', ',', ';']);
    (is_alone && !id.trim_end_matches(is_punctuation).is_empty()).then_some(Err(Cause::ShortLink))
}

/// Without the ways in which these sites lead up to a puzzle's id.
fn id_in(mut path: &str) -> &str {
    for lead in ["sudoku/", "webapp/", "puzzle/", "index.html", "?", "puzzleid="] {
        path = path.strip_prefix(lead).unwrap_or(path);
    }
    path
}
