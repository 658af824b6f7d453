//! `discover`: the shapes of the proofs in Sudoku `puzzles`, or in exact cover `games`.

mod games;
mod puzzles;

use std::io::{self, BufWriter, Write};

use hanbeon_api::{Options, ShapeJson, surveying};
use hanbeon_sudoku::discovery::{Example, MOST_TRUTHS, Survey};
use rayon::prelude::*;
use serde::Serialize;

use crate::input::Input;
use crate::output::{Status, tell};

/// How many shapes are written out side by side.
const BATCH: usize = 1024;

#[derive(Debug, clap::Args)]
#[command(mut_arg("sources", |arg| arg.help(SOURCES)))]
pub(crate) struct Discover {
    #[command(flatten)]
    input: Input,
    /// The most truths in a proof, from 1 to 5
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = truths)]
    truths: usize,
}

const SOURCES: &str =
    "Files of puzzles or DLX games, puzzles typed out, or `-` [default: standard input]";

fn truths(text: &str) -> Result<usize, String> {
    let count = text.parse().ok().filter(|count| (1..=MOST_TRUTHS).contains(count));
    count.ok_or_else(|| format!("expected a number of truths from 1 to {MOST_TRUTHS}"))
}

impl Discover {
    pub(crate) fn run(self, options: Options, json: bool) -> anyhow::Result<Status> {
        let names_game =
            self.input.sources.iter().any(|it| games::has_dlx_name(&it.to_string_lossy()));
        let (run, mut sources) = (Run { truths: self.truths, options, json }, self.input.open());
        match names_game
            || sources.peek(games::HEAD).is_some_and(|head| games::starts_as_dlx(&head))
        {
            true => run.games(sources),
            false => run.puzzles(sources),
        }
    }
}

struct Run {
    truths: usize,
    options: Options,
    json: bool,
}

impl Run {
    fn survey<P>(&self) -> Survey<P> {
        Survey::new(self.truths).expect("the flag was checked")
    }

    fn print<P: Send + Sync, E: Serialize>(
        &self,
        survey: Survey<P>,
        example: impl Fn(&Example<P>) -> E + Sync,
    ) -> io::Result<()> {
        let ((shapes, totals), mut out) = (survey.finish(), BufWriter::new(io::stdout()));
        // Before the shapes, so that `| head` does not lose them.
        surveying::remarks(&totals, self.truths).iter().for_each(|remark| tell(remark));
        for batch in shapes.chunks(BATCH) {
            let lines = batch.par_iter().map(|(shape, it)| match self.json {
                true => serde_json::to_string(&ShapeJson::new(shape, it, example(&it.example))),
                false => Ok(line(&ShapeJson::new(shape, it, ()))),
            });
            for line in lines.collect::<Vec<_>>() {
                writeln!(out, "{}", line?)?;
            }
        }
        out.flush()
    }
}

fn line(
    ShapeJson { shape, truths, links, count, smallest, techniques, .. }: &ShapeJson<()>,
) -> String {
    let ids = Vec::from_iter(techniques.iter().map(|technique| technique.id())).join(" ");
    let names = if ids.is_empty() { "unnamed" } else { &ids };
    format!(
        "{shape:<24} truths {truths}  links {links}  count {count:<7} smallest {smallest:<6} {names}"
    )
}
