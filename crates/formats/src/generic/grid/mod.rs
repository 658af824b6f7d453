//! Gathers rows into grids.
//!
//! A line alone does not show whether it is a row: `,,,,,,,,` may be a margin, and `1 2 3 4 5 6 7 8
//! 9` a heading. So rows wait until their run ends, unless they can only be one grid.
//! `row` reads one line, and `fit` finds the grids in a run of rows.

mod fit;
mod row;

use hanbeon_sudoku::Geometry;

use crate::cells::{Token, sizes};
use crate::model::error::Cause;
use crate::model::setups::is_proper;
pub(crate) use fit::Found;
use row::{Certainty, Row, count_sure, least_height};
pub(crate) use row::{counts_up, without_markup};

/// The most rows that wait for the end of their run.
const MOST_WAITING: usize = 10_000;

#[derive(Debug)]
pub(crate) struct GridReader {
    rules: Geometry,
    /// Whether a 16x16 grid is read as one although the rules are classic.
    detects_size: bool,
    rows: Vec<Row>,
    /// The index of the first row after each gap.
    gaps: Vec<usize>,
    sure_rows: usize,
    /// The lines of the rows that list candidates, until their grid is taken.
    with_candidates: Vec<u64>,
    pub(crate) found: Vec<Found>,
}

impl GridReader {
    pub(crate) fn new(geometry: Option<Geometry>) -> Self {
        Self {
            detects_size: geometry.is_none(),
            rules: geometry.unwrap_or_else(Geometry::classic),
            rows: Vec::new(),
            gaps: Vec::new(),
            sure_rows: 0,
            with_candidates: Vec::new(),
            found: Vec::new(),
        }
    }

    #[inline]
    pub(crate) fn is_idle(&self) -> bool {
        self.rows.is_empty()
    }

    /// Takes any line that is no puzzle of its own, and says whether it may be a row.
    pub(crate) fn take(&mut self, line: u64, text: &str) -> bool {
        if self.detects_size {
            self.follow_size(text);
        }
        let Some(row) = Row::read(line, text, self.rules.size()) else {
            self.gap();
            return false;
        };
        let is_sure = row.certainty == Certainty::Sure;
        self.sure_rows += usize::from(is_sure);
        if is_sure && row.cells.iter().any(|cell| matches!(cell, Token::Candidates(_))) {
            self.with_candidates.push(line);
        }
        self.rows.push(row);
        if self.rows.len() >= MOST_WAITING {
            self.end();
        } else if is_sure && self.sure_rows == self.rules.size() {
            self.take_plain_grid();
        }
        true
    }

    /// The finished grids, each with whether it lists its candidates.
    pub(crate) fn take_found(&mut self) -> Vec<(Found, bool)> {
        let start = |grid: &Found| grid.as_ref().map_or_else(|fault| fault.line, |(line, _)| *line);
        let (mut found, mut taken) =
            (std::mem::take(&mut self.found).into_iter().peekable(), Vec::new());
        while let Some(grid) = found.next() {
            let next = found.peek().map(start).or(self.rows.first().map(|row| row.line));
            let own =
                self.with_candidates.partition_point(|&line| next.is_none_or(|next| line < next));
            let lists_candidates =
                self.with_candidates.drain(..own).any(|line| line >= start(&grid));
            taken.push((grid, lists_candidates));
        }
        taken
    }

    /// Whether the line is a row that no one could take for anything else.
    pub(crate) fn is_row(&self, text: &str) -> bool {
        Row::read(0, text, self.rules.size()).is_some_and(|row| row.certainty == Certainty::Sure)
    }

    /// No further row can join those that wait.
    pub(crate) fn end(&mut self) {
        self.gap();
        self.resolve(self.rows.len());
    }

    /// Switches between 9x9 and 16x16 if the line can only be a row of the other size.
    fn follow_size(&mut self, text: &str) {
        let is_exact = |size| {
            Row::read(0, text, size).is_some_and(|row| {
                let written = row.cells.iter().filter(|&cell| *cell != Token::Empty);
                // A first letter may be the label of a 9x9 grid's row.
                let has_high_digit =
                    written.skip(usize::from(row.cells.len() > 16)).any(Token::is_above_nine);
                row.certainty == Certainty::Sure
                    && if size == 16 { has_high_digit } else { row.cells.len() < 16 }
            })
        };
        let starts_run = self.gaps.last().copied().unwrap_or(0) == self.rows.len();
        if self.rules.size() == 9 && text.len() >= 16 && !is_exact(9) && is_exact(16) {
            self.rules = sizes::sixteen();
            let rows = std::mem::take(&mut self.rows);
            self.rows = rows
                .into_iter()
                .map(|row| {
                    Row::read(row.line, &row.text, 16)
                        .unwrap_or(Row { certainty: Certainty::Damaged, ..row })
                })
                .collect();
            self.sure_rows = count_sure(&self.rows);
        } else if self.rules.size() == 16 && starts_run && is_exact(9) && !is_exact(16) {
            self.end();
            self.rules = Geometry::classic();
        }
    }

    /// Emits a grid without waiting for the run to end, if the last rows are all sure, evenly spaced
    /// and a proper puzzle.
    fn take_plain_grid(&mut self) {
        let size = self.rules.size();
        let first = self.rows.len() - size;
        let (titles, rows) = self.rows.split_at(first);
        let gaps: Vec<_> = self
            .gaps
            .iter()
            .filter_map(|gap| gap.checked_sub(first).filter(|&gap| gap > 0))
            .collect();
        let is_even = (1..).zip(&gaps).all(|(number, gap)| gap * (gaps.len() + 1) == number * size);
        if is_even
            && count_sure(rows) == size
            && titles.len() < 3
            && let Ok(setup) = fit::grid(rows, &self.rules)
            && is_proper(&setup)
        {
            let line = rows[0].line;
            self.rows.truncate(first);
            self.resolve(first);
            self.found.push(Ok((line, setup)));
        }
    }

    /// An empty line, a rule or words: these may stand between grids, or between the rows of one.
    fn gap(&mut self) {
        let (size, start) = (self.rules.size(), self.gaps.last().copied().unwrap_or(0));
        let last_run = self.rows.len() - start;
        if last_run == 0 {
            return;
        }
        if count_sure(&self.rows[..start]) > 0 && least_height(&self.rows) > size {
            self.resolve(start);
        }
        let is_hopeless =
            self.rows.iter().all(|row| row.certainty == Certainty::Damaged) && last_run == 1;
        if least_height(&self.rows) >= size
            || last_run >= size
            || is_hopeless
            || self.rows.len() > 4 * size
        {
            self.resolve(self.rows.len());
        } else {
            self.gaps.push(self.rows.len());
        }
    }

    /// Turns the first `count` waiting rows into grids or faults.
    fn resolve(&mut self, count: usize) {
        let rows: Vec<_> = self.rows.drain(..count).collect();
        self.gaps.clear();
        self.sure_rows = count_sure(&self.rows);
        let is_plausible =
            rows.iter().filter(|row| row.certainty == Certainty::Doubtful).count() > 2;
        if count_sure(&rows) > 0 || is_plausible {
            self.found.extend(fit::grids(&rows, &self.rules));
        } else {
            self.report_strays(&rows);
        }
    }

    /// Lines near no sure row: a grid of another size, cut-off puzzles, or titles.
    fn report_strays(&mut self, rows: &[Row]) {
        let size = self.rules.size();
        let rows: Vec<_> = rows.iter().filter(|row| row.certainty != Certainty::Empty).collect();
        for run in rows.chunk_by(|above, below| above.cells.len() == below.cells.len()) {
            let width = run[0].cells.len();
            let is_grid = run.len() > 3
                && width > 3
                && (width.abs_diff(size) < 3 || run.len().abs_diff(width) < 3);
            if matches!(width, 4 | 6 | 16)
                && width != size
                && run.len().is_multiple_of(width)
                && width < 16
            {
                let firsts = run.iter().step_by(width);
                self.found.extend(firsts.map(|row| Err(Cause::OtherSize(width).at(row.line))));
            } else if is_grid && width != 16 {
                self.found.push(Err(fit::fault_of(run[0], size)));
            } else {
                let cut_off = run.iter().filter(|row| !row.is_title());
                let cause =
                    |row: &Row| Cause::Cells { found: row.cells.len(), expected: size * size };
                self.found.extend(cut_off.map(|row| Err(cause(row).at(row.line))));
            }
        }
    }
}
