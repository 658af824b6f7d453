//! `grade`.

use std::io::{self, Write};

use anyhow::ensure;
use hanbeon_api::{self as api, Options, Refusal};
use hanbeon_formats::{to_json, to_line};
use hanbeon_sudoku::Setup;
use serde::Serialize;

use crate::batch;
use crate::input::Input;
use crate::output::{Answer, Status};

#[derive(Debug, clap::Args)]
pub(crate) struct Grade {
    #[command(flatten)]
    input: Input,
    /// Add the seconds that a typical player takes; classic puzzles only
    #[arg(long)]
    estimate: bool,
    /// Add the rating on Sudoku Explainer's scale, from 1.0 to about 12; classic puzzles only
    #[arg(long)]
    rating: bool,
    /// Print a table of comma-separated values, with the puzzles in its first column
    #[arg(long)]
    csv: bool,
}

impl Grade {
    pub(crate) fn run(self, mut options: Options, json: bool) -> anyhow::Result<Status> {
        (options.estimate, options.rating) = (self.estimate, self.rating);
        if !self.csv {
            return batch::run(self.input, json, |setup| api::grade(setup, &options));
        }
        ensure!(!json, "--csv cannot be used with --json");
        let header = ["puzzle", "level", "techniques", "seconds", "rating"].map(String::from);
        writeln!(io::stdout(), "{}", csv_line(header, &options))?;
        batch::run(self.input, false, |setup| Ok(Row::new(setup, &options)))
    }
}

impl Answer for api::Grade {
    fn text(&self) -> String {
        let [level, techniques, seconds, rating] = fields(self);
        let time = if seconds.is_empty() { seconds } else { seconds + "s" };
        let words = [level, techniques, time, rating].into_iter().filter(|word| !word.is_empty());
        Vec::from_iter(words).join(" ")
    }

    fn message(&self) -> Option<String> {
        let no_estimate = self.seconds.and_then(Result::err).map(|reason| reason.to_string());
        let unrated = self.rating.clone().and_then(Result::err);
        let reasons = no_estimate.into_iter().chain(unrated.map(|why| format!("no rating: {why}")));
        reasons.reduce(|first, second| format!("{first}; {second}"))
    }
}

/// The level, the techniques, the seconds and the rating. What the grade lacks is empty.
fn fields(grade: &api::Grade) -> [String; 4] {
    fn number<E>(value: &Option<Result<impl ToString, E>>) -> String {
        value.iter().flatten().map(ToString::to_string).collect()
    }
    let techniques = Vec::from_iter(grade.techniques.iter().map(|technique| technique.id()));
    [grade.level.id().into(), techniques.join(" "), number(&grade.seconds), number(&grade.rating)]
}

/// A puzzle's line of `--csv`. A refusal stands in the column of the level.
#[derive(Serialize)]
struct Row {
    line: String,
    message: Option<String>,
    #[serde(skip)]
    status: Status,
    #[serde(skip)]
    is_flawed: bool,
}

impl Row {
    fn new(setup: &Setup, options: &Options) -> Self {
        let refused = |refusal: &Refusal| [&refusal.text(), "", "", ""].map(String::from);
        let grade = api::grade(setup, options);
        let ([level, techniques, seconds, rating], message, status) = match &grade {
            Ok(grade) => (fields(grade), grade.message(), grade.status()),
            Err(refusal) => (refused(refusal), refusal.message(), refusal.status()),
        };
        let puzzle = match setup.givens.geometry().is_classic() {
            true => to_line(setup),
            false => format!("\"{}\"", to_json(setup).to_string().replace('"', "\"\"")),
        };
        let line = csv_line([puzzle, level, techniques, seconds, rating], options);
        Self { line, message, status, is_flawed: grade.is_err_and(|refusal| refusal.is_flawed()) }
    }
}

impl Answer for Row {
    fn text(&self) -> String {
        self.line.clone()
    }

    fn message(&self) -> Option<String> {
        self.message.clone()
    }

    fn status(&self) -> Status {
        self.status
    }

    fn is_flawed(&self) -> bool {
        self.is_flawed
    }
}

/// Leaves out the columns that were not asked for.
fn csv_line(fields: [String; 5], options: &Options) -> String {
    let wanted = fields.into_iter().zip([true, true, true, options.estimate, options.rating]);
    Vec::from_iter(wanted.filter_map(|(field, is_wanted)| is_wanted.then_some(field))).join(",")
}
