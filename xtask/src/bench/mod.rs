//! The benchmark: whole processes, timed by turns with the last release and with the peers that
//! the user names.

mod canonical;
mod clues;
mod discovering;
mod generating;
mod inputs;
mod paths;
mod printing;
mod program;
mod python;
mod rating;
mod reasoning;
mod release;
mod solving;
mod streaming;

use std::path::PathBuf;

use anyhow::Context;
use clap::ValueEnum;

use crate::shell::{command, run, target_folder};
use program::Program;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The folder of public puzzle collections, as for `corpus`
    folder: PathBuf,
    /// A solver that proves uniqueness on one thread. `{in}` stands for a file of puzzles and
    /// `{out}` for its answers, else they go to standard output. Each line ends in a solution
    #[arg(long, value_name = "NAME=COMMAND")]
    peer: Vec<Program>,
    /// A generator that makes `{count}` puzzles on one thread
    #[arg(long, value_name = "NAME=COMMAND")]
    generator: Option<Program>,
    /// A program that writes the steps of each puzzle of `{in}` to `{out}`, on one thread
    #[arg(long, value_name = "NAME=COMMAND")]
    explainer: Option<Program>,
    /// A program that rates the puzzles of `{in}` on one thread. Each gets a line, in which the
    /// rating is the first number with one decimal
    #[arg(long, value_name = "NAME=COMMAND")]
    rater: Option<Program>,
    /// A copy of Interactive Sudoku Solver's repository, which is run under Node.js
    #[arg(long, value_name = "FOLDER")]
    iss: Option<PathBuf>,
    /// The last release's optimised binary [default: built from its commit]
    #[arg(long, value_name = "FILE")]
    release_binary: Option<PathBuf>,
    /// Take the fastest of this many runs
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// Print only these tables [default: all]
    #[arg(long, value_delimiter = ',')]
    only: Vec<Table>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Table {
    Solve,
    Clues,
    Stream,
    Python,
    Canonical,
    Generate,
    Variants,
    Reason,
    Explained,
    Paths,
    Rating,
    Discover,
    Print,
    Release,
}

struct Bench {
    options: Options,
    scratch: tempfile::TempDir,
}

pub(crate) fn print_tables(options: Options) -> anyhow::Result<()> {
    run(&mut command(
        "cargo",
        "build --locked --release --bin hanbeon --example one_by_one --example time_each",
    ))?;
    let bench = Bench { options, scratch: tempfile::tempdir()? };
    println!("CPU: {}. The fastest of {} runs.", cpu(), bench.options.runs);
    for &table in Table::value_variants() {
        if bench.options.only.is_empty() || bench.options.only.contains(&table) {
            match table {
                Table::Solve => bench.solving(),
                Table::Clues => bench.solving_clues(),
                Table::Stream => bench.streaming(),
                Table::Python => bench.python(),
                Table::Canonical => bench.canonical_forms(),
                Table::Generate => bench.generating(),
                Table::Variants => bench.variants(),
                Table::Reason => bench.reasoning(),
                Table::Explained => bench.explaining_clues(),
                Table::Paths => bench.paths(),
                Table::Rating => bench.rating(),
                Table::Discover => bench.discovering(),
                Table::Print => bench.printing(),
                Table::Release => bench.against_release(),
            }?;
        }
    }
    Ok(())
}

impl Bench {
    /// Each program's fastest time on the input, in seconds. They take turns, so that a slow spell
    /// of the machine falls on all alike.
    fn race(&self, programs: &[Program], input: &inputs::Input) -> anyhow::Result<Vec<f64>> {
        let mut fastest = vec![f64::MAX; programs.len()];
        for _ in 0..self.options.runs {
            for (program, fastest) in programs.iter().zip(&mut fastest) {
                *fastest = fastest.min(program.time(input, &self.output_of(program))?);
            }
        }
        Ok(fastest)
    }

    fn output_of(&self, program: &Program) -> PathBuf {
        let name = program.name.replace(|symbol: char| !symbol.is_alphanumeric(), "_");
        self.scratch.path().join(format!("{name}.out"))
    }

    fn answers_of(&self, program: &Program) -> anyhow::Result<String> {
        let file = self.output_of(program);
        std::fs::read_to_string(file).with_context(|| format!("{} left no answers", program.name))
    }
}

fn built(name: &str) -> PathBuf {
    target_folder().join("release").join(name).with_extension(std::env::consts::EXE_EXTENSION)
}

fn cpu() -> String {
    let info = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let value =
        |key| info.lines().find_map(|line| Some(line.strip_prefix(key)?.split_once(": ")?.1));
    let model = match (value("model name"), value("cpu family"), value("model\t")) {
        (Some(name), Some(family), Some(model)) => {
            format!("{name} (family {family}, model {model})")
        }
        _ => std::env::consts::ARCH.to_owned(),
    };
    format!("{model}, {} cores", std::thread::available_parallelism().map_or(1, usize::from))
}

fn print_header(cells: &[String]) {
    println!("\n| {} |\n|{}", cells.join(" | "), " --- |".repeat(cells.len()));
}

fn print_row(cells: &[String]) {
    println!("| {} |", cells.join(" | "));
}

/// Three significant digits.
fn figure(value: f64) -> String {
    let decimals = (2.0 - value.log10().floor()).clamp(0.0, 6.0) as usize;
    format!("{value:.decimals$}")
}

/// Builds a row of cells from anything that prints.
macro_rules! cells {
    ($($cell:expr),* $(,)?) => { Vec::from([$($cell.to_string()),*]) };
}
use cells;
