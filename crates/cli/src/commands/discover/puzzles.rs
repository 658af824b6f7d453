//! A survey of a stream of puzzles, on all threads.

use std::sync::Mutex;

use hanbeon_api::surveying;
use serde::Serialize;

use super::Run;
use crate::batch;
use crate::input::Puzzles;
use crate::output::{Answer, Status, Style};

impl Run {
    pub(super) fn puzzles(&self, puzzles: Puzzles) -> anyhow::Result<Status> {
        let all = Mutex::new(self.survey());
        let status = batch::run_opened(puzzles, Some(Style::Silent), |records, printer| {
            let mut own = self.survey();
            for record in records {
                printer.answer(record, |it| {
                    surveying::walk(&mut own, it, &self.options).map(|()| Walked)
                });
            }
            all.lock().expect("no thread has panicked").merge(own);
        })?;
        let all = all.into_inner().expect("no thread has panicked");
        self.print(all, |example| surveying::example(example, self.options.voice))?;
        Ok(status)
    }
}

/// A puzzle gets no line of its own.
#[derive(Serialize)]
struct Walked;

impl Answer for Walked {
    fn text(&self) -> String {
        String::new()
    }
}
