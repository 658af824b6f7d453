//! `solve`. Plain classic puzzles go to the batch solver, and the others one by one.

use hanbeon_api::{Options, Refusal, Solution};
use hanbeon_formats::Record;
use hanbeon_solver::{Batch, Tally};
use hanbeon_sudoku::{Flaw, Grid, Setup};

use super::batch_solver::{self, is_plain, plain_cells};
use super::solve_all::Listing;
use crate::batch::{self, Printer};
use crate::input::Input;
use crate::output::{Answer, Status, Style};

#[derive(Debug, clap::Args)]
pub(crate) struct Solve {
    #[command(flatten)]
    input: Input,
    /// Print the first solution found, without proving it the only one
    #[arg(long)]
    first: bool,
    /// Print every solution, one a line, with an empty line between the lists of two puzzles
    #[arg(long, conflicts_with = "first")]
    all: bool,
    /// With --all, stop each list here [default: no limit]
    #[arg(long, value_name = "N", requires = "all", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
}

impl Solve {
    pub(crate) fn run(self, mut options: Options, json: bool) -> anyhow::Result<Status> {
        if self.all {
            return Listing { limit: self.limit, options, json }.run(self.input);
        }
        options.first = self.first;
        let solver = batch_solver::choose()?;
        batch::run_chunks(self.input, json, |records, printer| {
            solve(solver, &options, records, printer)
        })
    }
}

fn solve(solver: Batch, options: &Options, records: &[Record], printer: &mut Printer) {
    let puzzles = Vec::from_iter(records.iter().filter_map(plain_cells));
    let tallies = solver.tallies(&puzzles, if options.first { 1 } else { 2 });
    let mut tallies = tallies.iter();
    printer.out.text.reserve(82 * records.len());
    for record in records {
        let tally = if is_plain(record) { tallies.next() } else { None };
        let text = &mut printer.out.text;
        // The usual answers are written as bytes, as a document would cost more than the solving.
        match (tally, printer.style, record.digits()) {
            (Some(Tally { count: 1, solution }), Style::Lines, _) => {
                write_cells(text, solution);
                text.push(b'\n');
            }
            (Some(Tally { count: 1, solution }), Style::Json, Some(givens)) => {
                text.extend(b"{\"puzzle\":\"");
                write_cells(text, givens);
                text.extend(b"\",\"solution\":\"");
                write_cells(text, solution);
                text.extend(b"\"}\n");
            }
            _ => printer.answer(record, |setup| match tally {
                Some(Tally { count: 0, .. }) => {
                    Err(setup.position().map_or_else(Flaw::from, |_| Flaw::NoSolution).into())
                }
                Some(Tally { count: 1, solution }) => Ok(grid_of(setup, solution).into()),
                Some(_) => Err(Refusal::multiple()),
                None => hanbeon_api::solve(setup, options),
            }),
        }
    }
}

#[inline]
fn write_cells(text: &mut Vec<u8>, digits: &[u8; 81]) {
    let mut cells = *digits;
    cells.iter_mut().for_each(|cell| *cell = if *cell == 0 { b'.' } else { b'0' + *cell });
    text.extend_from_slice(&cells);
}

fn grid_of(setup: &Setup, digits: &[u8; 81]) -> Grid {
    let (geometry, mut grid) = (setup.givens.geometry(), setup.givens.clone());
    for (cell, &value) in geometry.cells().zip(digits) {
        grid.set(cell, geometry.digit(value.into()));
    }
    grid
}

impl Answer for Solution {
    fn text(&self) -> String {
        self.solution.to_string()
    }

    fn drawn(&self) -> Option<&Grid> {
        Some(&self.solution)
    }
}
