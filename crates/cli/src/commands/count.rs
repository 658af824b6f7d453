//! `count`. Plain classic puzzles go to the batch solver, and the others one by one.

use hanbeon_api::{self as api, Options};

use super::batch_solver::{self, is_plain, plain_cells};
use crate::batch;
use crate::input::Input;
use crate::output::{Answer, Status, Style};

#[derive(Debug, clap::Args)]
pub(crate) struct Count {
    #[command(flatten)]
    input: Input,
    /// Stop counting here
    #[arg(long, value_name = "N", default_value_t = 100_000, value_parser = clap::value_parser!(u64).range(1..))]
    limit: u64,
}

impl Count {
    pub(crate) fn run(self, options: Options, json: bool) -> anyhow::Result<Status> {
        let (solver, limit) = (batch_solver::choose()?, self.limit);
        batch::run_chunks(self.input, json, |records, printer| {
            let puzzles = Vec::from_iter(records.iter().filter_map(plain_cells));
            let tallies = solver.tallies(&puzzles, limit);
            let mut counts = tallies.iter().map(|tally| tally.count);
            for record in records {
                match if is_plain(record) { counts.next() } else { None } {
                    // The usual answer needs no `Setup`, which would cost more than the counting.
                    Some(1) if limit > 1 && printer.style != Style::Json => printer.out.line(b"1"),
                    // The batch solver counts 0 for digits that clash, which are refused instead.
                    Some(count) => printer.answer(record, |setup| {
                        setup.position()?;
                        Ok(api::Count::new(count, limit))
                    }),
                    None => printer.answer(record, |setup| api::count(setup, limit, &options)),
                }
            }
        })
    }
}

impl Answer for api::Count {
    fn text(&self) -> String {
        self.count.to_string()
    }

    fn message(&self) -> Option<String> {
        let limit = self.limit_reached.then_some(self.count)?;
        Some(format!("counting stopped at the limit of {limit}; --limit raises it"))
    }

    fn status(&self) -> Status {
        Status::success_if(self.count == 1)
    }

    fn is_flawed(&self) -> bool {
        self.count != 1
    }
}
