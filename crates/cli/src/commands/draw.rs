//! `draw`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, bail};
use hanbeon_api::{self as api, Drawing, Options, RefusalKind, Subject};
use hanbeon_packs::{picture_png, picture_svg};
use hanbeon_present::Picture;
use serde::Serialize;

use crate::batch::Printer;
use crate::input::Input;
use crate::output::{Answer, Output, Printout, Progress, Status, Style, steps_from};

#[derive(Debug, clap::Args)]
pub(crate) struct Draw {
    #[command(flatten)]
    input: Input,
    /// The file, ending in .svg or .png; it is written whole or not at all
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Show the candidates of every empty cell
    #[arg(long)]
    candidates: bool,
    /// Show what `hint` says: a board for each of its steps, or the mistakes
    #[arg(long, conflicts_with = "step")]
    hint: bool,
    /// Show this step of `explain`, from 1, on the board as it is then
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    step: Option<u32>,
}

impl Draw {
    pub(crate) fn run(self, mut options: Options, json: bool) -> anyhow::Result<Status> {
        options.candidates = self.candidates;
        let file = self.output.display().to_string();
        let is_png = match self.output.extension().map(|ending| ending.to_ascii_lowercase()) {
            Some(ending) if ending == "png" || ending == "svg" => ending == "png",
            _ => bail!("{file}: the file's name has to end in .svg or .png"),
        };
        let subject = match self.step {
            Some(number) => Subject::Step(number as usize),
            None if self.hint => Subject::Hint,
            None => Subject::Position,
        };
        let mut out = Output::create(Some(&self.output))?;
        let (source, record) =
            self.input.only_puzzle().with_context(|| format!("{file} was not written"))?;

        let (mut printout, mut bytes, mut is_past_the_end) = (Printout::default(), None, false);
        let style = Style::choose(json, || false);
        let progress = Progress::new(None);
        Printer::new(&source, style, &mut printout).answer(&record, |setup| {
            let drawing = api::draw(setup, subject, &options).inspect_err(|refusal| {
                is_past_the_end = self.step.is_some()
                    && refusal.error == RefusalKind::Invalid
                    && setup.position().is_ok();
            })?;
            let picture = &drawing.picture;
            bytes = Some(if is_png { picture_png(picture) } else { picture_svg(picture).into() });
            Ok(Drawn { file: &file, step: self.step, drawing })
        });
        drop(progress);
        match bytes {
            Some(bytes) => {
                out.write_all(&bytes).with_context(|| format!("cannot write {file}"))?;
                out.finish()?;
            }
            None => printout.tell(&format!("{file} was not written")),
        }
        printout.print()?;
        // Then the flag is at fault, and not the puzzle.
        Ok(if is_past_the_end { Status::Unusable } else { printout.status })
    }
}

#[derive(Serialize)]
struct Drawn<'a> {
    file: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<u32>,
    #[serde(flatten)]
    drawing: Drawing,
}

impl Answer for Drawn<'_> {
    fn text(&self) -> String {
        let api::Hint { steps, text, .. } = &self.drawing.hint;
        match steps {
            Some(steps) => {
                steps_from(self.step.unwrap_or(1) as usize, String::new(), steps, text.as_deref())
            }
            None => text.clone().unwrap_or_default(),
        }
    }

    fn is_silent(&self) -> bool {
        self.drawing.hint.steps.is_none() && self.drawing.hint.text.is_none()
    }

    fn message(&self) -> Option<String> {
        let (count, most) = (self.drawing.hint.steps.as_ref()?.len(), Picture::MOST_PANELS);
        (count > most)
            .then(|| format!("the picture has the first {most} of the hint's {count} steps"))
    }
}
