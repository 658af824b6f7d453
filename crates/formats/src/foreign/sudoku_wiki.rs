//! The `bd` parameter of a link to SudokuWiki.

use hanbeon_sudoku::Setup;

use crate::cells::{self, Token};
use crate::generic::list::ListReader;
use crate::model::error::Cause;

/// `page` is the link before its query, in lower case. A variant's page is refused unless the user
/// has given the rules, which the link does not hold.
pub(super) fn read(page: &str, board: &str, list: &ListReader) -> Result<Setup, Cause> {
    let variants = ["sudokux", "jigsaw", "killer", "windoku", "colour", "str8ts", "kenken"];
    match list.geometry.is_none() && variants.iter().any(|name| page.contains(name)) {
        true => Err(Cause::ForeignLink),
        false => read_board(board, list),
    }
}

/// 81 cells, or a position with two characters a cell.
fn read_board(board: &str, list: &ListReader) -> Result<Setup, Cause> {
    let (pairs, radix) = board.strip_prefix("S9B").map_or((board, 32), |pairs| (pairs, 36));
    if pairs.len() != 162 || !pairs.is_ascii() {
        return list.puzzle(board);
    }
    let cell = |index: usize| {
        let value = u16::from_str_radix(&pairs[2 * index..][..2], radix).ok()?;
        let digit = |set: u16| set.is_power_of_two().then(|| set.ilog2() as u8 + 1);
        Some(match (radix, value) {
            (_, 0) => Token::Candidates(0x1ff),
            (36, 1..=9) => Token::Given(value as u8),
            (36, 10..=18) => Token::Entry(value as u8 - 9),
            (36, _) => Token::Candidates(value - 18),
            // The lowest bit marks a given.
            _ if value & 1 == 1 => Token::Given(digit(value >> 1)?),
            _ => digit(value >> 1).map_or(Token::Candidates(value >> 1), Token::Entry),
        })
    };
    let cells: Vec<_> = (0..81).map(cell).collect::<Option<_>>().ok_or(Cause::ForeignLink)?;
    cells::to_setup(&cells, &list.rules())
}
