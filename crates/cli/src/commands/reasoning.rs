//! `hint`, `explain`, `steps` and `why`: the commands that answer with steps.

use std::sync::Arc;

use hanbeon_api::{self as api, Options, Refusal, Style, Triple};
use hanbeon_sudoku::Technique;
use serde::Serialize;

use crate::batch;
use crate::input::{Input, one_of, parse_triple};
use crate::output::{Answer, Status, numbered_steps};

#[derive(Debug, clap::Args)]
pub(crate) struct Hint {
    #[command(flatten)]
    input: Input,
}

impl Hint {
    pub(crate) fn run(self, options: Options, json: bool) -> anyhow::Result<Status> {
        batch::run(self.input, json, |setup| api::hint(setup, &options))
    }
}

impl Answer for api::Hint {
    fn text(&self) -> String {
        match &self.steps {
            Some(steps) => numbered_steps(String::new(), steps, self.text.as_deref()),
            None => self.text.clone().unwrap_or_default(),
        }
    }

    fn message(&self) -> Option<String> {
        let [row, column, digit] = self.mistakes.first()?;
        Some(format!("`hanbeon why --mark {row},{column},{digit}` gives the reason"))
    }
}

#[derive(Debug, clap::Args)]
struct Uniqueness {
    /// Allow the techniques that rest on the puzzle having one solution
    #[arg(long)]
    assume_unique: bool,
}

const GIVENS_NOT_UNIQUE: &str =
    "uniqueness techniques were left out: the givens alone have no single solution";
const UNIQUENESS_NOT_ASKED: &str = "uniqueness techniques were left out: they need --assume-unique";

#[derive(Debug, clap::Args)]
pub(crate) struct Explain {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    uniqueness: Uniqueness,
    /// Search for the path with the least reading, which takes longer
    #[arg(long)]
    short: bool,
    /// Sentences, or a forum post in Eureka notation
    #[arg(long, default_value = "words", value_parser = one_of(Style::ALL, Style::id))]
    style: Style,
}

impl Explain {
    pub(crate) fn run(self, mut options: Options, json: bool) -> anyhow::Result<Status> {
        options.short = self.short;
        options.style = self.style;
        options.assume_unique = self.uniqueness.assume_unique;
        let known = json.then(|| Arc::new(api::KnownSingles::new(options.voice)));
        batch::run(self.input, json, |setup| {
            let mut explanation = api::explain(setup, &options)?;
            known.iter().for_each(|known| explanation.steps.recall(known.clone()));
            Ok(explanation)
        })
    }
}

impl Answer for api::Explanation {
    fn text(&self) -> String {
        if let Some(post) = &self.eureka {
            return self.text.as_ref().map_or(post.clone(), |stuck| format!("{post}\n\n{stuck}"));
        }
        let (grid, level) = (self.steps.start().grid(), self.steps.voice().level(self.level));
        numbered_steps(format!("{grid} ({level})\n"), &self.steps, self.text.as_deref())
    }

    fn message(&self) -> Option<String> {
        match self.solved {
            true => self.uniqueness_left_out.then(|| GIVENS_NOT_UNIQUE.to_owned()),
            false => Some("no forcing net was found within the bounds".to_owned()),
        }
    }

    fn status(&self) -> Status {
        Status::success_if(self.solved)
    }
}

#[derive(Debug, clap::Args)]
pub(crate) struct Steps {
    #[command(flatten)]
    input: Input,
    /// The techniques, separated by commas
    #[arg(long, required = true, value_delimiter = ',', value_parser = one_of(Technique::ALL, Technique::id))]
    technique: Vec<Technique>,
    #[command(flatten)]
    uniqueness: Uniqueness,
}

impl Steps {
    pub(crate) fn run(self, mut options: Options, json: bool) -> anyhow::Result<Status> {
        options.assume_unique = self.uniqueness.assume_unique;
        let why_left_out =
            if options.assume_unique { GIVENS_NOT_UNIQUE } else { UNIQUENESS_NOT_ASKED };
        batch::run(self.input, json, |setup| {
            Ok(Listing { found: api::steps(setup, &self.technique, &options)?, why_left_out })
        })
    }
}

/// The instances, and what to say if uniqueness techniques were left out.
#[derive(Serialize)]
#[serde(transparent)]
struct Listing {
    found: api::Instances,
    #[serde(skip)]
    why_left_out: &'static str,
}

impl Answer for Listing {
    fn text(&self) -> String {
        numbered_steps(String::new(), &self.found.steps, self.found.text.as_deref())
    }

    fn message(&self) -> Option<String> {
        let left_out = || self.found.uniqueness_left_out.then(|| self.why_left_out.to_owned());
        self.found.flaw.as_ref().map(Refusal::to_string).or_else(left_out)
    }

    fn status(&self) -> Status {
        Status::success_if(self.found.flaw.is_none())
    }

    fn is_flawed(&self) -> bool {
        self.found.flaw.as_ref().is_some_and(Refusal::is_flawed)
    }
}

#[derive(Debug, clap::Args)]
pub(crate) struct Why {
    #[command(flatten)]
    input: Input,
    /// Row, column and digit, as numbers
    #[arg(long, value_name = "R,C,D", value_parser = parse_triple)]
    mark: Triple,
}

impl Why {
    pub(crate) fn run(self, options: Options, json: bool) -> anyhow::Result<Status> {
        batch::run_chunks(self.input, json, |records, printer| {
            for record in records {
                let mut is_off_grid = false;
                printer.answer(record, |setup| {
                    api::read_mark(setup.givens.geometry(), self.mark).map_err(|cause| {
                        is_off_grid = true;
                        Refusal::invalid(format!("--mark {cause}"))
                    })?;
                    api::why(setup, self.mark, &options)
                });
                // Then the flag is at fault, and not the puzzle.
                if is_off_grid {
                    printer.out.status = Status::Unusable;
                }
            }
        })
    }
}

impl Answer for api::Why {
    fn text(&self) -> String {
        numbered_steps(String::new(), &self.steps, Some(&self.text))
    }

    fn message(&self) -> Option<String> {
        let message = "the position has mistakes, which were left out; `hint` names them";
        self.has_mistakes.then(|| message.to_owned())
    }
}
