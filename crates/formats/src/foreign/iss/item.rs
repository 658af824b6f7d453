//! One item, `.Type~argument~argument`, and the forms of its arguments.

use hanbeon_sudoku::Clue;

use crate::foreign::sketch::ray;
use crate::model::error::{Cause, Wanted, excerpt};

/// The most bytes that a clue's label may have.
const LONGEST_LABEL: usize = 200;

#[derive(Clone, Copy, Debug)]
pub(super) struct Item<'a> {
    /// Empty for givens.
    pub(super) name: &'a str,
    /// Those that have not been taken yet.
    pub(super) arguments: &'a [&'a str],
    /// Its place in the text, from 1.
    pub(super) number: usize,
    pub(super) size: usize,
    /// How far down and to the right a `Replicate` moves its cells.
    pub(super) shift: [isize; 2],
}

/// `RaCg` is row 10, column 16.
pub(super) fn cell_name(cell: usize, size: usize) -> String {
    let symbol = |line: usize| char::from_digit(line as u32 + 1, 17).unwrap_or_default();
    format!("R{}C{}", symbol(cell / size), symbol(cell % size))
}

impl<'a> Item<'a> {
    pub(super) fn fault(self, wanted: Wanted, found: &str) -> Cause {
        wanted.instead(&format!("`.{}` {}", excerpt(self.name), self.number), &found.into())
    }

    /// The next argument, which is empty if there is none.
    pub(super) fn take(&mut self) -> &'a str {
        let (first, rest) = self.arguments.split_first().unwrap_or((&"", &[]));
        self.arguments = rest;
        first
    }

    pub(super) fn take_number(&mut self) -> Result<i64, Cause> {
        let text = self.take();
        self.number_in(text)
    }

    pub(super) fn number_in(self, text: &str) -> Result<i64, Cause> {
        text.parse::<i32>().map(i64::from).map_err(|_| self.fault(Wanted::Number, text))
    }

    pub(super) fn digit(self, text: &str) -> Result<usize, Cause> {
        let digit = text.parse().ok().filter(|digit| (1..=self.size).contains(digit));
        digit.ok_or_else(|| self.fault(Wanted::Digit, text))
    }

    pub(super) fn cell(self, name: &str) -> Result<usize, Cause> {
        let line = |symbol: u8, shift: isize| {
            let line = (char::from(symbol).to_digit(17)? as usize).checked_sub(1)?;
            line.checked_add_signed(shift).filter(|&moved| line.max(moved) < self.size)
        };
        let cell = match *name.as_bytes() {
            [b'R' | b'r', row, b'C' | b'c', column] => {
                line(row, self.shift[0]).zip(line(column, self.shift[1]))
            }
            _ => None,
        };
        cell.map(|(row, column)| row * self.size + column)
            .ok_or_else(|| self.fault(Wanted::Cell, name))
    }

    /// The remaining arguments, of which there is at least one.
    pub(super) fn cells(self) -> Result<Vec<usize>, Cause> {
        match self.arguments {
            [] => Err(self.fault(Wanted::Cell, "")),
            names if names.len() > Clue::MOST_CELLS => Err(Cause::TooComplex(excerpt(self.name))),
            names => names.iter().map(|name| self.cell(name)).collect(),
        }
    }

    /// Lists of cells, each after an empty argument or a `_label` that holds from there on.
    pub(super) fn groups(self) -> Result<Vec<(Vec<usize>, String)>, Cause> {
        let (mut groups, mut label) = (Vec::new(), String::new());
        let is_break = |argument: &str| argument.is_empty() || argument.starts_with('_');
        for run in self.arguments.chunk_by(|a, b| !is_break(a) && !is_break(b)) {
            match run[0].strip_prefix('_') {
                Some(encoded) => label = decoded(encoded),
                None if run[0].is_empty() => {}
                None => groups.push((Self { arguments: run, ..self }.cells()?, label.clone())),
            }
        }
        if groups.is_empty() { Err(self.fault(Wanted::Cell, "")) } else { Ok(groups) }
    }

    /// The row `R3` from the left, or the column `C12` from the top.
    pub(super) fn take_line(&mut self) -> Result<Vec<usize>, Cause> {
        let name = self.take();
        let (letter, number) = name.split_at_checked(1).unwrap_or_default();
        let number = number.parse::<u8>().ok().map_or(-1, |number| isize::from(number) - 1);
        let cells = match letter {
            "R" | "r" => ray(self.size, [number, 0], [0, 1]),
            "C" | "c" => ray(self.size, [0, number], [1, 0]),
            _ => Vec::new(),
        };
        if cells.is_empty() { Err(self.fault(Wanted::Line, name)) } else { Ok(cells) }
    }

    /// A line with a number at either end or both: the cells as each number sees them.
    pub(super) fn both_ends(mut self) -> Result<Vec<(Vec<usize>, i64)>, Cause> {
        let (mut cells, mut ends) = (self.take_line()?, Vec::new());
        for text in [self.take(), self.take()] {
            if !text.is_empty() {
                ends.push((cells.clone(), self.number_in(text)?));
            }
            cells.reverse();
        }
        self.end().map(|()| ends)
    }

    /// Refuses arguments that are left over.
    pub(super) fn end(self) -> Result<(), Cause> {
        let extra = self.arguments.iter().find(|argument| !argument.is_empty());
        extra.map_or(Ok(()), |extra| Err(self.fault(Wanted::Nothing, extra)))
    }
}

/// Undoes JavaScript's `encodeURIComponent`, in which `+` is itself.
pub(super) fn percent_decoded(encoded: &str) -> String {
    let escaped = encoded.replace('+', "%2B").replace('&', "%26").replace('=', "%3D");
    let mut pairs = form_urlencoded::parse(escaped.as_bytes());
    pairs.next().map(|(text, _)| text.into_owned()).unwrap_or_default()
}

fn decoded(label: &str) -> String {
    let mut label = percent_decoded(label);
    label.truncate(label.floor_char_boundary(LONGEST_LABEL));
    label
}
