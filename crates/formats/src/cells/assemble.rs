//! Makes a puzzle of a token for each cell, or names the token at fault.

use hanbeon_sudoku::{Geometry, Grid, Mark, Setup};

use super::symbols::read_cells;
use super::token::Token;
use crate::model::error::Cause;
use crate::model::setups::{is_proper, keep_only};

/// The index of the first cell that cannot be one, and why. A grid that lists candidates has no
/// blanks, so a number of several digits beside a blank is a typo.
pub(crate) fn fault(cells: &[Token], size: usize) -> Option<(usize, Cause)> {
    let has_blank = cells.iter().any(Token::is_blank);
    let has_other_blank = |blank| {
        cells
            .iter()
            .any(|cell| matches!(cell, Token::Blank(_) | Token::Unusual(_)) && cell != blank)
    };
    let unusual = cells.iter().find(|cell| matches!(cell, Token::Unusual(_)));
    // `?` or `-1` is a typo beside another kind of blank, or if a whole grid has only one or two.
    let is_typo = unusual.is_some_and(|blank| {
        let count = cells.iter().filter(|&cell| cell == blank).count();
        let is_whole = cells.len() >= size * size;
        has_other_blank(blank) || is_whole && (count < 3 || cells.contains(&Token::Empty))
    });
    let index = cells.iter().position(|cell| match *cell {
        Token::Bad(_) => true,
        Token::Unusual(_) => is_typo,
        Token::Candidates(set) => has_blank || u32::from(set) >> size != 0,
        Token::Digit(value) | Token::Given(value) | Token::Entry(value) => {
            usize::from(value) > size
        }
        _ => false,
    })?;
    let word = cells[index].word();
    Some((index, if word == "+" { Cause::LonePlus } else { Cause::Symbol(word) }))
}

pub(crate) fn to_setup(cells: &[Token], geometry: &Geometry) -> Result<Setup, Cause> {
    let (size, found) = (geometry.size(), cells.len());
    // With the wrong number of cells, report that and not a digit that is too high.
    let is_fault = |&(index, _): &(usize, Cause)| {
        found == size * size || !matches!(cells[index], Token::Digit(_))
    };
    if let Some((index, cause)) = fault(cells, size).filter(is_fault) {
        return with_own_blank(cells, &cells[index], geometry).ok_or(cause);
    }
    if found != size * size {
        return Err(Cause::Cells { found, expected: size * size });
    }
    if size > 9 {
        let word = |cell: &Token| match cell {
            Token::Unusual(_) => ".".to_owned(),
            _ => cell.word(),
        };
        let words: Vec<_> = cells.iter().map(word).collect();
        return Ok(read_cells(geometry, &words.join(" "))?);
    }
    let marks_givens = cells.iter().any(|cell| matches!(cell, Token::Given(_)))
        && !cells.iter().any(Token::is_blank);
    let mut setup = Setup::from(Grid::empty(geometry));
    let mut open = Vec::new();
    for (cell, written) in geometry.cells().zip(cells) {
        let digit = |value: u8| geometry.digit(value.into());
        match *written {
            Token::Digit(value) if marks_givens => open.push((cell, 1 << (value - 1))),
            Token::Digit(value) | Token::Given(value) => setup.givens.set(cell, digit(value)),
            Token::Entry(value) => {
                setup.entries.extend(digit(value).map(|digit| Mark { cell, digit }))
            }
            Token::Candidates(set) => open.push((cell, set)),
            _ => {}
        }
    }
    keep_only(&mut setup, open);
    Ok(setup)
}

/// Takes an unknown token for the blank, if there is no other blank and the puzzle is then proper.
fn with_own_blank(cells: &[Token], blank: &Token, geometry: &Geometry) -> Option<Setup> {
    let cell = |cell: &Token| match cell {
        _ if cell == blank => Some(Token::Empty),
        Token::Digit(_) => Some(cell.clone()),
        _ => None,
    };
    let cells: Vec<_> = cells.iter().map(cell).collect::<Option<_>>().filter(|_| blank.is_bad())?;
    let blanks = cells.iter().filter(|cell| cell.is_blank()).count();
    let is_likely = blanks > geometry.size() && blanks + geometry.size() < cells.len();
    is_likely.then(|| to_setup(&cells, geometry).ok()).flatten().filter(is_proper)
}
