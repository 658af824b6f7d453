//! `cover`: solves, counts and explains any exact cover problem, which `dlx` reads.

mod dlx;
mod explain;

use std::io::{self, BufWriter, Read, Write};
use std::path::PathBuf;

use anyhow::Context;
use hanbeon_api::{Count, Refusal};
use hanbeon_present::Voice;
use hanbeon_sudoku::Flaw;
use hanbeon_sudoku::hitting::{Conclusion, Game, MarkSet};
use rayon::prelude::*;
use serde_json::json;

use crate::input::text;
use crate::output::{Progress, Status, tell, write_line};
pub(super) use dlx::Problem;
pub(super) use explain::Narrator;

const FOUND: &str = "found";

/// A count is split until it has about this many parts for each thread.
const PARTS_PER_THREAD: usize = 16;

/// Splitting pays only for a search that branches soon, and each level reads the whole game.
const MOST_SPLITS: usize = 4;

#[derive(Debug, clap::Args)]
pub(crate) struct Cover {
    /// A line of items, then an option a line, as for Knuth's DLX programs; or `-`
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Print only the number of solutions
    #[arg(long)]
    count: bool,
    /// Stop after this many solutions
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
    /// Print the deductions that lead to the solution, each with its proof
    #[arg(long, conflicts_with_all = ["count", "limit"])]
    explain: bool,
}

impl Cover {
    pub(crate) fn run(&self, voice: Voice, json: bool) -> anyhow::Result<Status> {
        let (name, mut input) = text::open(&self.file)?;
        let mut text = Vec::new();
        input.read_to_end(&mut text).with_context(|| name.clone())?;
        let Some(problem) = Problem::read_telling(&name, &text)? else {
            return Ok(Status::BadPuzzle);
        };
        let limit = self.limit.and_then(|limit| usize::try_from(limit).ok());
        if self.count {
            return Ok(print_count(&problem.game, limit, json)?);
        }
        let progress = Progress::counting(if self.explain { "steps done" } else { FOUND }, None);
        match self.explain {
            true => explain::print(&progress, &problem, voice, json),
            false => Ok(print_solutions(&progress, &problem, limit, json)?),
        }
    }
}

fn print_solutions(
    progress: &Progress,
    problem: &Problem,
    limit: Option<usize>,
    json: bool,
) -> io::Result<Status> {
    let (mut out, mut status) = (BufWriter::new(progress), Status::BadPuzzle);
    let solutions = problem.game.solutions(&problem.game.all_marks());
    for (index, solution) in solutions.take(limit.unwrap_or(usize::MAX)).enumerate() {
        let options = || solution.iter().map(|mark| problem.option(mark));
        let line = if json {
            let lines: Vec<_> = options().map(|option| option.line).collect();
            let items: Vec<_> = options().map(|option| &option.items).collect();
            json!({ "lines": lines, "options": items }).to_string()
        } else {
            Vec::from_iter(options().map(|option| option.items.join(" "))).join(" | ")
        };
        write_line(&mut out, line)?;
        progress.add(1, 0);
        status = Status::Success;
        // The first solutions may be far apart, and are the ones that someone waits for.
        if index < 100 {
            out.flush()?;
        }
    }
    if status == Status::BadPuzzle {
        let refusal = json!(Refusal::from(Flaw::NoSolution));
        write_line(&mut out, if json { refusal.to_string() } else { "none".to_owned() })?;
    }
    out.flush().map(|()| status)
}

fn count(game: &Game, limit: Option<usize>) -> usize {
    if let Some(limit) = limit {
        let progress = Progress::counting(FOUND, Some(limit as u64));
        let solutions = game.solutions(&game.all_marks()).take(limit);
        return solutions.inspect(|_| progress.add(1, 1)).count();
    }
    let parts = parts(game);
    let progress = Progress::counting(FOUND, Some(parts.len() as u64));
    let count_part = |part: &MarkSet| {
        let count = game.solutions(part).count();
        progress.add(count, 1);
        count
    };
    parts.par_iter().map(count_part).sum()
}

fn print_count(game: &Game, limit: Option<usize>, json: bool) -> io::Result<Status> {
    let (count, mut out) = (count(game, limit), io::stdout());
    let counted = Count::new(count as u64, limit.map_or(u64::MAX, |limit| limit as u64));
    match json {
        true => writeln!(out, "{}", json!(counted))?,
        false => writeln!(out, "{count}")?,
    }
    if counted.limit_reached {
        tell(&format!("counting stopped at the limit of {count}"));
    }
    Ok(Status::Success)
}

/// Puzzles that share out the game's solutions, among the threads and along the progress bar.
fn parts(game: &Game) -> Vec<MarkSet> {
    let (mut parts, threads) = (vec![game.all_marks()], rayon::current_num_threads());
    let split = |puzzle: MarkSet| -> Vec<MarkSet> {
        let truth = game.narrowest_choice(&puzzle);
        let is_narrow = |&truth: &_| game.live_in(truth, &puzzle).count() <= 1000;
        let Some(truth) = truth.filter(is_narrow) else { return vec![puzzle] };
        let with = |mark| {
            let mut part = puzzle.clone();
            game.apply(&mut part, Conclusion::Place(mark));
            part
        };
        game.live_in(truth, &puzzle).map(with).collect()
    };
    for _ in 0..MOST_SPLITS {
        if parts.len() < threads * PARTS_PER_THREAD {
            parts = parts.into_iter().flat_map(split).collect();
        }
    }
    parts
}
