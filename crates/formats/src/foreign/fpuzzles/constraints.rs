//! Reads one entry under the key of a clue, such as a `thermometer` with its branches.

use hanbeon_sudoku::rules::Shape;
use hanbeon_sudoku::{Clue, ClueKind, Rule};
use serde_json::Value;

use super::{drawings, keys};
use crate::foreign::sketch::{Added, Sketch, clue, ray};
use crate::model::error::{Cause, Wanted};
use crate::native::json::value::{integer, is_empty, numbers};

#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub(super) key: &'a str,
    /// Its place under the key, from 1.
    pub(super) number: usize,
    pub(super) fields: &'a Value,
    pub(super) size: usize,
}

impl<'a> Entry<'a> {
    fn fault(self, wanted: Wanted, found: &Value) -> Cause {
        wanted.instead(&format!("`{}` {}", self.key, self.number), found)
    }

    fn list(self, list: &'a Value) -> Result<&'a [Value], Cause> {
        list.as_array().map(Vec::as_slice).ok_or_else(|| self.fault(Wanted::List, list))
    }

    fn cell(self, name: &Value) -> Result<usize, Cause> {
        let cell = name.as_str().and_then(|name| keys::cell(name, self.size));
        cell.ok_or_else(|| self.fault(Wanted::Cell, name))
    }

    fn cells_in(self, list: &'a Value) -> Result<Vec<usize>, Cause> {
        match self.list(list)? {
            names if names.len() > Clue::MOST_CELLS => Err(Cause::TooComplex(self.key.to_owned())),
            names => names.iter().map(|name| self.cell(name)).collect(),
        }
    }

    /// Those of `cells`, or the one `cell`.
    fn cells(self) -> Result<Vec<usize>, Cause> {
        match self.fields.get("cells") {
            Some(cells) => self.cells_in(cells),
            None => Ok(vec![self.cell(&self.fields["cell"])?]),
        }
    }

    fn lines(self) -> Result<Vec<Vec<usize>>, Cause> {
        self.list(&self.fields["lines"])?.iter().map(|line| self.cells_in(line)).collect()
    }

    /// Setters write `?` for a number that they keep back.
    fn value(self) -> Result<Option<i64>, Cause> {
        match &self.fields["value"] {
            value if is_empty(value) || value == "?" => Ok(None),
            value => integer(value).map(Some).ok_or_else(|| self.fault(Wanted::Number, value)),
        }
    }

    /// The row or column that is seen from the `cell` outside the grid.
    fn straight(self) -> Result<Vec<usize>, Cause> {
        let (name, size) = (&self.fields["cell"], self.size as isize);
        let inwards = |line| isize::from(line == -1) - isize::from(line == size);
        let cells = name.as_str().and_then(keys::place).and_then(|[row, column]| {
            let step = [inwards(row), inwards(column)];
            let is_straight = step[0].abs() + step[1].abs() == 1;
            is_straight.then(|| ray(self.size, [row + step[0], column + step[1]], step))
        });
        cells.filter(|cells| !cells.is_empty()).ok_or_else(|| self.fault(Wanted::Outside, name))
    }

    fn diagonal(self) -> Result<Vec<usize>, Cause> {
        if !is_empty(&self.fields["cells"]) {
            return self.cells();
        }
        let Self { fields, size, .. } = self;
        let step = fields["direction"].as_str().and_then(|to| keys::meaning(&keys::DIRECTIONS, to));
        let from = fields["cell"].as_str().and_then(keys::place);
        let cells = from.zip(step).map(|([row, column], [down, right])| {
            ray(size, [row + down, column + right], [down, right])
        });
        cells.ok_or_else(|| self.fault(Wanted::Outside, &fields["cell"]))
    }
}

/// Says whether a part of the entry states nothing, and so is a mere drawing.
pub(super) fn add(
    kind: ClueKind,
    entry: Entry,
    regions: &[Option<usize>],
    sketch: &mut Sketch,
) -> Result<bool, Cause> {
    let Entry { fields, size, .. } = entry;
    let clue = match (kind, kind.definition().shape) {
        (ClueKind::Cage, _) if drawings::metadatum(fields).is_some() => return Ok(false),
        (ClueKind::Cage, _) => {
            sketch.add_cage(entry.cells()?, entry.value()?.filter(|&sum| sum != 0))?;
            return Ok(fields["value"] == "?");
        }
        (ClueKind::Arrow, _) => return arrows(entry, sketch),
        (ClueKind::Xv, _) => {
            let sum = match fields["value"].as_str().map(str::trim) {
                Some("X" | "x") => 10,
                Some("V" | "v") => 5,
                _ if is_empty(&fields["value"]) => return Ok(false),
                _ => return Err(entry.fault(Wanted::XOrV, &fields["value"])),
            };
            clue(kind, entry.cells()?, Some(sum))
        }
        (ClueKind::Clone, _) => {
            let (cells, copies) = (entry.cells()?, entry.cells_in(&fields["cloneCells"])?);
            if cells.len() != copies.len() {
                return Err(entry.fault(Wanted::AsMany, &fields["cloneCells"]));
            }
            let pairs = cells.into_iter().zip(copies).filter(|(cell, copy)| cell != copy);
            let (cells, copies): (Vec<_>, Vec<_>) = pairs.unzip();
            if cells.is_empty() {
                return Ok(true);
            }
            Clue::new(kind, [cells, copies].concat())
        }
        (ClueKind::Quadruple, _) if is_empty(&fields["values"]) => return Ok(true),
        (ClueKind::Quadruple, _) => {
            let (mut quadruple, digits) = (Clue::new(kind, entry.cells()?), &fields["values"]);
            quadruple.digits = numbers(digits).ok_or_else(|| entry.fault(Wanted::Digit, digits))?;
            quadruple
        }
        (_, Shape::Straight | Shape::Diagonal) if entry.value()?.is_none() => return Ok(true),
        (_, Shape::Straight) => clue(kind, entry.straight()?, entry.value()?),
        (_, Shape::Diagonal) => clue(kind, entry.diagonal()?, entry.value()?),
        (_, Shape::Cell) => {
            entry.cells()?.into_iter().try_for_each(|cell| sketch.add(Clue::new(kind, [cell])))?;
            return Ok(false);
        }
        (_, Shape::Line(_) | Shape::ShortLine) => {
            let is_dutch = entry.key.eq_ignore_ascii_case("dutchwhispers");
            let value = entry.value()?.or(is_dutch.then(|| size.div_ceil(2) as i64 - 1));
            let (lines, dots): (Vec<_>, _) = entry.lines()?.into_iter().partition(|l| l.len() > 1);
            for line in lines {
                match kind == ClueKind::RegionSum && !sketch.layout.has(Rule::Jigsaw) {
                    true => partial_region_sums(line, regions, sketch)?,
                    false => sketch.add(clue(kind, line, value))?,
                }
            }
            return Ok(!dots.is_empty());
        }
        _ => clue(kind, entry.cells()?, entry.value()?),
    };
    sketch.add(clue).map(|()| false)
}

/// Each line alone adds up to the bulb, in which it starts.
fn arrows(entry: Entry, sketch: &mut Sketch) -> Result<bool, Cause> {
    let mut bulb = entry.cells()?;
    // A pill is read as it stands on the grid, however it was drawn.
    bulb.sort_unstable();
    let lines = if is_empty(&entry.fields["lines"]) { Vec::new() } else { entry.lines()? };
    let shafts: Vec<_> =
        lines.iter().filter(|line| line.len() > 1).map(|line| &line[1..]).collect();
    for shaft in &shafts {
        if entry.size > 9 && bulb.len() > 1 {
            // A later digit above 9 would add a place to the number, which most shafts cannot reach.
            if shaft.len() * entry.size >= if bulb.len() == 2 { 110 } else { 1110 } {
                return Err(Cause::TooComplex(entry.key.to_owned()));
            }
            bulb[1..].iter().for_each(|&cell| sketch.restrict(cell, |digit| digit <= 9));
        }
        sketch.add(clue(ClueKind::Arrow, [&bulb, *shaft].concat(), Some(bulb.len() as i64)))?;
    }
    Ok(shafts.is_empty())
}

/// A region sum line where the regions do not fill the grid. Cells without one are passed over.
fn partial_region_sums(
    mut line: Vec<usize>,
    regions: &[Option<usize>],
    sketch: &mut Sketch,
) -> Added {
    line.retain(|&cell| regions[cell].is_some());
    let pieces: Vec<_> = line.chunk_by(|&a, &b| regions[a] == regions[b]).collect();
    pieces.windows(2).try_for_each(|two| sketch.add_equal_sums(two[0], two[1]))
}
