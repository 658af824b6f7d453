//! The cells of a grid of any size, in whichever symbols they are written.

use hanbeon_sudoku::{Geometry, Grid, Mark, Setup, Symbols};

use crate::model::error::BadPuzzle;

/// A cell as written: its symbol, and whether a `+` marks it as the player's entry.
type Word<'a> = (&'a str, bool);

/// Reads the cells of a grid with these rules. Spaces, `|` and `,` are passed over, and `+` stands
/// before a digit that the player entered. Above 9x9 the symbols are detected, and the result
/// prints in them.
///
/// ```
/// let geometry = hanbeon_sudoku::Variant::Sixteen.geometry().expect("one geometry for all");
/// let setup = hanbeon_formats::read_cells(&geometry, &format!("09F{}", ".".repeat(253)))?;
/// assert!(setup.givens.marks().map(|mark| mark.digit.value()).eq([1, 10, 16]));
/// assert!(setup.givens.to_string().starts_with("09F."));
/// # Ok::<(), hanbeon_formats::BadPuzzle>(())
/// ```
#[inline(never)]
pub fn read_cells(geometry: &Geometry, text: &str) -> Result<Setup, BadPuzzle> {
    let (written, expected) = (symbols_in(text, geometry.size()), geometry.cells().len());
    if written.len() != expected {
        return Err(BadPuzzle::Length { found: written.len(), expected });
    }
    let mut layout = geometry.layout().clone();
    layout.symbols = detect(&written, layout.size);
    let geometry = &match layout.symbols == geometry.layout().symbols {
        true => geometry.clone(),
        false => Geometry::new(layout)?,
    };

    let mut setup = Setup::from(Grid::empty(geometry));
    for (cell, (symbol, is_entry)) in geometry.cells().zip(written) {
        match geometry.digit_written(symbol) {
            Some(digit) if is_entry => setup.entries.push(Mark { cell, digit }),
            given @ Some(_) => setup.givens.set(cell, given),
            None if is_blank(symbol) && !is_entry => {}
            None => {
                let (first, last) = geometry.layout().symbols.range(geometry.size());
                return Err(BadPuzzle::Symbol {
                    row: geometry.row(cell),
                    column: geometry.column(cell),
                    found: is_entry
                        .then_some('+')
                        .into_iter()
                        .chain(symbol.chars().take(20))
                        .collect(),
                    first,
                    last,
                });
            }
        }
    }
    Ok(setup)
}

/// The cells as one line that [`read_cells`] takes back, with `+` before an entry. Above 9x9 it is
/// in letters from `A`, whatever the puzzle was written in.
pub fn write_cells(setup: &Setup) -> String {
    let grid = setup.grid();
    let first = if grid.geometry().size() <= 9 { b'1' } else { b'A' };
    let mut line = String::new();
    for cell in grid.geometry().cells() {
        line.extend(setup.entries.iter().find(|entry| entry.cell == cell).map(|_| '+'));
        line.push(grid.get(cell).map_or('.', |digit| char::from(first + digit.index() as u8)));
    }
    line
}

fn is_blank(symbol: &str) -> bool {
    matches!(symbol, "." | "0" | "00" | ".." | "_" | "*" | "-" | "x" | "X")
}

/// The words of the text if there is one for each cell, and otherwise its characters.
fn symbols_in(text: &str, size: usize) -> Vec<Word<'_>> {
    let is_spacing = |symbol: char| symbol.is_whitespace() || matches!(symbol, '|' | ',');
    let words = || text.split(is_spacing).filter(|word| !word.is_empty());
    let are_numbers = size > 9 && words().count() > size * 2 && words().all(|word| word.len() <= 3);
    if are_numbers || words().count() == size * size {
        let written: Vec<Word> = words()
            .map(|word| word.strip_prefix('+').map_or((word, false), |symbol| (symbol, true)))
            .collect();
        if written.len() == size * size || !text.bytes().any(|byte| byte.is_ascii_alphabetic()) {
            return written;
        }
    }
    let (mut written, mut is_entry) = (Vec::new(), false);
    for (start, symbol) in text.char_indices().filter(|&(_, symbol)| !is_spacing(symbol)) {
        match symbol {
            '+' if !is_entry => is_entry = true,
            _ => written.push((&text[start..][..symbol.len_utf8()], std::mem::take(&mut is_entry))),
        }
    }
    written
}

fn detect(written: &[Word], size: usize) -> Symbols {
    let count =
        |test: &dyn Fn(&str) -> bool| written.iter().filter(|(symbol, _)| test(symbol)).count();
    let within = |first: u8, last: u8| {
        count(
            &|symbol| matches!(symbol.as_bytes(), [only] if (first..=last).contains(&only.to_ascii_uppercase())),
        )
    };
    let (zeros, digits) = (within(b'0', b'0'), within(b'1', b'9'));
    let other_blanks = count(&is_blank) - zeros;
    let highest = b'A' + (size as u8).saturating_sub(10);
    if size <= 9 {
        Symbols::Digits
    } else if count(&|symbol| symbol.len() == 2 && symbol.starts_with('1')) > 0 {
        Symbols::Numbers
    } else if digits <= within(b'H', b'P') {
        Symbols::Letters
    } else if zeros > 0 && (other_blanks > 0 || zeros <= size) && within(highest, highest) == 0 {
        Symbols::Hexadecimal
    } else {
        Symbols::Digits
    }
}
