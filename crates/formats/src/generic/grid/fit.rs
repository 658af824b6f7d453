//! Finds a grid among margins, labels and titles.
//!
//! Rows and columns pose the same question: which of those that may be left out are part of the
//! grid? Where several answers fit, the one that makes a puzzle with one solution is right, and
//! otherwise the text is refused.

use hanbeon_sudoku::{Geometry, Setup};

use super::row::{Certainty, Row, count_sure, counts_up, least_height, sure_range};
use crate::cells::{self, Token};
use crate::model::error::{Cause, Malformed};
use crate::model::setups::is_proper;

/// More ways to fit a grid than this are not tried.
const MOST_WAYS: usize = 48;

/// A grid with its first line.
pub(crate) type Found = Result<(u64, Setup), Malformed>;

type Reading = Result<Setup, Malformed>;

/// The grids of a run of rows.
pub(super) fn grids(rows: &[Row], rules: &Geometry) -> Vec<Found> {
    let size = rules.size();
    let rows = without_ruled_lines(rows);
    let sure_range = sure_range(&rows);
    let line = rows[sure_range.start].line;
    let is_needed = |(index, row): (usize, &Row)| {
        sure_range.contains(&index) && row.certainty != Certainty::Empty
    };
    let needed: Vec<_> = rows.iter().enumerate().map(is_needed).collect();
    let read = |kept: &[usize]| {
        grid(&kept.iter().map(|&index| rows[index].clone()).collect::<Vec<_>>(), rules)
    };
    if let Some(reading) = best_fit(&needed, size, line, read) {
        return vec![reading.map(|setup| (line, setup))];
    }
    if rows[sure_range.start].is_lone_number() && least_height(&rows) == size + 1 {
        let below = grids(&rows[sure_range.start + 1..], rules);
        if matches!(&below[..], [Ok((_, setup))] if is_proper(setup)) {
            return below;
        }
    }
    if let Some(grids) = stacked(&rows, rules).filter(|_| count_sure(&rows) > size) {
        return grids;
    }
    let damaged = rows[sure_range].iter().find(|row| row.certainty == Certainty::Damaged);
    let miscount = || Cause::rows(least_height(&rows).max(rows.len().min(size - 1)), size).at(line);
    vec![Err(damaged.map_or_else(miscount, |row| fault_of(row, size)))]
}

/// Nine dashes are an empty row only where a dash is the blank.
fn without_ruled_lines(rows: &[Row]) -> Vec<Row> {
    let is_blank_here = |symbol| {
        rows.iter().any(|row| row.certainty != Certainty::Empty && row.cells.contains(symbol))
    };
    let symbols = ['-', '_', '*'].map(Token::Blank);
    let unused: Vec<_> = symbols.iter().filter(|symbol| !is_blank_here(symbol)).collect();
    let is_ruled = |row: &Row| {
        row.certainty == Certainty::Empty && unused.iter().any(|symbol| row.cells.contains(symbol))
    };
    rows.iter().filter(|row| !is_ruled(row)).cloned().collect()
}

/// Several grids, with the same number of other rows between each and the next.
fn stacked(rows: &[Row], rules: &Geometry) -> Option<Vec<Found>> {
    let (size, sure_range) = (rules.size(), sure_range(rows));
    let mut fits: Vec<Vec<Found>> = Vec::new();
    for stride in size..size + 4 {
        for first in sure_range.start.saturating_sub(size - 1)..=sure_range.start {
            let blocks = || {
                (first..sure_range.end)
                    .step_by(stride)
                    .map(|start| &rows[start..rows.len().min(start + stride)])
            };
            if blocks().all(|block| block.len() >= size && count_sure(&block[size..]) == 0) {
                let read = |block: &[Row]| Ok((block[0].line, grid(&block[..size], rules)?));
                fits.push(blocks().map(read).collect());
            }
        }
    }
    if fits.len() > 1 {
        let is_right = |grid: &Found| grid.as_ref().is_ok_and(|(_, setup)| is_proper(setup));
        let line = rows[sure_range.start].line;
        fits.retain(|grids| grids.iter().all(is_right));
        if fits.len() != 1 {
            return Some(vec![Err(Cause::Margins.at(line))]);
        }
    }
    fits.pop()
}

/// The grid with exactly these rows.
pub(super) fn grid(rows: &[Row], rules: &Geometry) -> Reading {
    let size = rules.size();
    let mut table: Vec<_> = rows.iter().map(|row| row.cells.clone()).collect();
    if has_lost_its_last_tabs(rows, size) {
        table.iter_mut().for_each(|cells| cells.resize(size, Token::Empty));
    } else if let Some(row) = rows.iter().find(|row| row.certainty == Certainty::Damaged) {
        return Err(fault_of(row, size));
    }
    let written = |cells: &Vec<Token>| cells.iter().filter(|&cell| *cell != Token::Empty).count();
    if table.iter().all(|cells| written(cells) == size)
        && !counts_up(table.iter().map(|cells| &cells[0]))
        && !table.iter().flatten().any(Token::is_bad)
    {
        table.iter_mut().for_each(|cells| cells.retain(|cell| *cell != Token::Empty));
    }
    let width = table[0].len();
    if table.iter().any(|cells| cells.len() != width) {
        let peers =
            |cells: &Vec<Token>| table.iter().filter(|other| other.len() == cells.len()).count();
        let odd = (0..size).min_by_key(|&index| peers(&table[index])).unwrap_or(0);
        return Err(Cause::row_cells(table[odd].len(), size).at(rows[odd].line));
    }

    let column = |index: usize| table.iter().map(move |cells| &cells[index]);
    let is_text = |index| column(index).all(Token::is_bad);
    let columns: Vec<_> = (0..width).filter(|&index| width == size || !is_text(index)).collect();
    let is_needed = |&index: &usize| {
        // A `?` among empty cells is a remark.
        let has_gaps = column(index).any(|cell| *cell == Token::Empty);
        let is_remark =
            |cell: &Token| cell.is_bad() || has_gaps && matches!(cell, Token::Unusual(_));
        column(index).any(|cell| !is_remark(cell) && *cell != Token::Empty)
            && !(counts_up(column(index)) && column(index).all(|cell| *cell != Token::Empty))
    };
    let needed: Vec<_> = columns.iter().map(is_needed).collect();
    let read = |kept: &[usize]| {
        let row = |cells: &Vec<Token>| {
            kept.iter().map(|&index| cells[columns[index]].clone()).collect::<Vec<_>>()
        };
        let cells: Vec<_> = table.iter().flat_map(row).collect();
        match cells::fault(&cells, size) {
            Some((index, cause)) => Err(cause.at(rows[index / size].line)),
            None => cells::to_setup(&cells, rules).map_err(|cause| cause.at(rows[0].line)),
        }
    };
    let too_wide = || Err(Cause::row_cells(width, size).at(rows[0].line));
    best_fit(&needed, size, rows[0].line, read).unwrap_or_else(too_wide)
}

/// Editors and chat programs trim lines, which costs a spreadsheet's rows their last empty cells.
fn has_lost_its_last_tabs(rows: &[Row], size: usize) -> bool {
    let is_trimmed = |row: &Row| {
        (row.text.contains('\t') || row.cells.len() == 1)
            && row.cells.len() <= size
            && row.cells.last().is_some_and(Token::is_filled)
            && !row.cells.iter().any(|cell| {
                matches!(cell, Token::Blank(_) | Token::Unusual(_) | Token::Candidates(_))
            })
    };
    rows.iter().all(is_trimmed) && rows.iter().any(|row| row.cells.contains(&Token::Empty))
}

pub(super) fn fault_of(row: &Row, size: usize) -> Malformed {
    let miscount = Cause::row_cells(row.cells.len(), size);
    cells::fault(&row.cells, size).map_or(miscount, |(_, cause)| cause).at(row.line)
}

/// Chooses `size` rows or columns that include all the `needed` ones, and has `read` read them.
/// Adjacent choices are tried first, and a proper puzzle wins. `None` if no choice exists.
fn best_fit(
    needed: &[bool],
    size: usize,
    line: u64,
    read: impl Fn(&[usize]) -> Reading,
) -> Option<Reading> {
    let ways = ways_to_keep(needed, size);
    if ways.len() <= 1 {
        return ways.first().map(|kept| read(kept));
    }
    let (adjacent, scattered): (Vec<_>, Vec<_>) =
        ways.iter().partition(|kept| kept[size - 1] - kept[0] < size);
    let readings = |ways: &[&Vec<usize>]| {
        let mut distinct = Vec::new();
        for reading in ways.iter().map(|kept| read(kept)) {
            if !distinct.contains(&reading) {
                distinct.push(reading);
            }
        }
        distinct
    };
    let mut tiers = vec![readings(&adjacent)];
    for is_last in [false, true] {
        let mut proper = tiers.iter().flatten().flatten().filter(|setup| is_proper(setup));
        match (proper.next(), proper.next()) {
            (Some(only), None) => return Some(Ok(only.clone())),
            (Some(_), Some(_)) => return Some(Err(Cause::Margins.at(line))),
            _ if is_last => {}
            _ => tiers.push(readings(&scattered)),
        }
    }
    let likeliest = tiers.into_iter().find(|tier| !tier.is_empty())?;
    Some(match &likeliest[..] {
        [only] => only.clone(),
        several => several
            .iter()
            .rfind(|reading| reading.is_err())
            .cloned()
            .unwrap_or(Err(Cause::Margins.at(line))),
    })
}

/// Sets of `size` indices with all the needed ones: the runs of neighbours, then some others.
fn ways_to_keep(needed: &[bool], size: usize) -> Vec<Vec<usize>> {
    let fixed: Vec<_> = (0..needed.len()).filter(|&index| needed[index]).collect();
    let Some(lacking) = size.checked_sub(fixed.len()) else { return Vec::new() };
    let (first, last) = (fixed.first().copied().unwrap_or(0), fixed.last().copied().unwrap_or(0));
    let near = first.saturating_sub(lacking)..needed.len().min(last + lacking + 1);
    let starts = (last + 1).saturating_sub(size)..=first;
    let mut ways: Vec<Vec<_>> = starts
        .filter(|start| start + size <= needed.len())
        .map(|start| (start..start + size).collect())
        .collect();

    let spare: Vec<_> = near.filter(|&index| !needed[index]).collect();
    let mut chosen: Vec<_> = (0..lacking).collect();
    while lacking <= spare.len() && ways.len() < MOST_WAYS {
        let is_kept =
            |index: &usize| needed[*index] || chosen.iter().any(|&place| spare[place] == *index);
        let way: Vec<_> = (0..needed.len()).filter(is_kept).collect();
        if !ways.contains(&way) {
            ways.push(way);
        }
        let Some(turn) = (0..lacking).rfind(|&turn| chosen[turn] + lacking - turn < spare.len())
        else {
            break;
        };
        let from = chosen[turn] + 1;
        chosen.splice(turn.., from..from + lacking - turn);
    }
    ways
}
