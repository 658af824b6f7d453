//! `verify`.

use std::path::PathBuf;

use hanbeon_api::{Options, Verdict};

use crate::batch::ordered;
use crate::input::documents::{self, Document};
use crate::output::{Answer, Printout, Progress, Status, Style};

#[derive(Debug, clap::Args)]
pub(crate) struct Verify {
    /// The output of `explain --json`, or `-`
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// Accept steps that leave cells empty, as those of `hint`, `why` and `prove` do
    #[arg(long)]
    partial: bool,
}

impl Verify {
    pub(crate) fn run(self, mut options: Options, json: bool) -> anyhow::Result<Status> {
        options.partial = self.partial;
        let (mut documents, style) = (documents::read(self.files), Style::choose(json, || false));
        let work = |document: Result<Document, String>, out: &mut Printout| match document {
            Ok(Document { source, line, text }) => {
                let mut options = options.clone();
                options.lines_before = line - 1;
                let verdict = hanbeon_api::verify(&text, &options);
                verdict.print(None, style, out);
                if let Some(message) = verdict.message {
                    out.tell(&format!("{source}, line {line}: {message}"));
                }
            }
            Err(failure) => out.fail(&failure),
        };
        Ok(ordered::run(&Progress::hidden(), |_| documents.next(), work)?)
    }
}

impl Answer for Verdict {
    fn text(&self) -> String {
        self.to_string()
    }

    fn status(&self) -> Status {
        Status::success_if(self.valid)
    }
}
