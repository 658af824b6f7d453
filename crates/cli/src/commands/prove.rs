//! `prove`.

use std::ffi::OsString;
use std::path::Path;

use hanbeon_api::{self as api, Argument, ClueJson, Options, RefusalKind, StepJson, Triple};
use hanbeon_formats::Record;
use hanbeon_present::{Voice, say};
use serde::Serialize;

use super::play::DEFAULT_PORT;
use crate::batch;
use crate::input::{Input, parse_triple};
use crate::output::{Answer, Status};

#[derive(Debug, clap::Args)]
pub(crate) struct Prove {
    #[command(flatten)]
    input: Input,
    /// Cells such as R3C7, and digits in houses such as R3N5, C7N5 or B3N5 [default: those of a link
    /// to the workbench]
    #[arg(long, value_name = "U,U", num_args = 1..)]
    truths: Vec<String>,
    /// Units that hold at most one true mark [default: those that are needed]
    #[arg(long, value_name = "U,U", num_args = 1..)]
    links: Option<Vec<String>>,
    /// Clues that act besides: places in the puzzle's `clues` from 0, or cages such as K3
    #[arg(long, value_name = "C,C", num_args = 1..)]
    clues: Vec<String>,
    /// Check a chain in Eureka notation, and take its truths
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, conflicts_with_all = ["truths", "links"])]
    chain: Option<String>,
    /// A candidate that should go; if it stays, a counterexample shows why
    #[arg(long, value_name = "R,C,D", value_parser = parse_triple)]
    mark: Option<Triple>,
    /// The game's address, for the link to the workbench
    #[arg(long, value_name = "URL", default_value_t = format!("http://127.0.0.1:{DEFAULT_PORT}/"))]
    site: String,
}

impl Prove {
    pub(crate) fn run(self, options: Options, json: bool) -> anyhow::Result<Status> {
        let Self { mut input, mut truths, mut links, mut clues, chain, mark, site } = self;
        // A flag takes every word up to the next flag, and the last of those may be the input.
        for values in [&mut truths, &mut clues].into_iter().chain(&mut links) {
            let others = values.extract_if(values.len().min(1).., |value| !is_names(value));
            input.sources.extend(others.map(OsString::from));
        }
        let mut typed = Argument::default();
        (typed.truths, typed.links, typed.clues) = (truths, links, clues);
        (typed.chain, typed.mark) = (chain, mark);
        batch::run_chunks(input, json, |records, printer| {
            for record in records {
                let mut is_misused = false;
                printer.answer(record, |setup| {
                    setup.position()?;
                    let mut found = api::prove(setup, &argument(&typed, record), &options)
                        .inspect_err(|refusal| {
                            is_misused = refusal.error == RefusalKind::Invalid
                        })?;
                    found.link = format!("{}/{}", site.trim_end_matches('/'), found.link);
                    Ok(Report { found, voice: options.voice, has_chain: typed.chain.is_some() })
                });
                // Then the flags are at fault, and not the puzzle.
                if is_misused {
                    printer.out.status = Status::Unusable;
                }
            }
        })
    }
}

/// Whether an argument is more like `R3N5,R3C7` than like a file or a puzzle.
fn is_names(value: &str) -> bool {
    let is_name = |word: &str| {
        word.len() < 16
            && word.contains(|c: char| c.is_ascii_digit())
            && word.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
    };
    value.split([',', ' ']).filter(|word| !word.is_empty()).all(is_name)
        && !Path::new(value).exists()
}

/// A link to the workbench gives what the flags leave open, unless they start an argument of their own.
fn argument(typed: &Argument, record: &Record) -> Argument {
    let is_own = !typed.truths.is_empty() || !typed.clues.is_empty() || typed.chain.is_some();
    let Some(link) = record.proof_link().filter(|_| !is_own) else { return typed.clone() };
    let mut linked = Argument::linked(link);
    linked.links = typed.links.clone().or(linked.links);
    linked.mark = typed.mark.or(linked.mark);
    linked
}

#[derive(Serialize)]
#[serde(transparent)]
struct Report {
    found: api::Consequences,
    #[serde(skip)]
    voice: Voice,
    #[serde(skip)]
    has_chain: bool,
}

impl Report {
    /// The conclusions, and under them the proof.
    fn paragraph(&self, number: usize, StepJson { text, proof, .. }: &StepJson) -> String {
        let voice = self.voice;
        let clues = proof.clues.iter().map(ClueJson::to_string).collect();
        let lists = [
            (say!(voice, "Truths", "트루스"), proof.truths.clone().unwrap_or_default()),
            (say!(voice, "Links", "링크"), proof.links.clone().unwrap_or_default()),
            (say!(voice, "Clues", "조건"), clues),
        ];
        let lines = (lists.iter().filter(|(_, names)| !names.is_empty()))
            .map(|(label, names)| format!("\n    {label} ({}): {}", names.len(), names.join(" ")));
        format!("{number}. {text}{}", String::from_iter(lines))
    }
}

impl Answer for Report {
    fn text(&self) -> String {
        let (voice, api::Consequences { steps, rank, text, link, .. }) = (self.voice, &self.found);
        let paragraphs = (1..).zip(steps).map(|(number, step)| self.paragraph(number, step));
        let rank = rank.map(|rank| say!(voice, "Rank: {rank}", "랭크: {rank}"));
        let after = (!steps.is_empty()).then(|| {
            say!(voice, "After it: ", "적용한 뒤: ") + &api::puzzle_line(&self.found.after)
        });
        let link = say!(voice, "In the workbench: ", "작업대에서 보기: ") + link;
        let closing = [rank, text.clone(), after, Some(link)].into_iter().flatten();
        Vec::from_iter(paragraphs.chain(closing)).join("\n")
    }

    /// A chain is put forward as right, as a step is for `verify`. A mark is only a question.
    fn status(&self) -> Status {
        Status::success_if(!self.has_chain || self.found.proved != Some(false))
    }
}
