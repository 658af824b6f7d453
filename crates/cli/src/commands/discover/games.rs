//! A survey of exact cover problems, a DLX file each.

use std::io::Read;
use std::sync::Arc;

use anyhow::{Context, anyhow, ensure};
use hanbeon_sudoku::discovery::{Plain, Walker};
use serde_json::json;

use super::Run;
use crate::commands::cover::{Narrator, Problem};
use crate::input::{Puzzles, text};
use crate::output::{Progress, Status, tell};

/// How many bytes of a source tell what it holds.
pub(super) const HEAD: usize = 1 << 16;

pub(super) fn has_dlx_name(name: &str) -> bool {
    name.to_lowercase().ends_with(".dlx")
}

/// Whether it starts as a game with an option does, and as no puzzle does: a full grid can do both.
pub(super) fn starts_as_dlx(bytes: &[u8]) -> bool {
    let head = &bytes[..bytes.len().min(HEAD)];
    let mut text = Vec::new();
    let _ = text::decoded(head).read_to_end(&mut text);
    if head.len() == HEAD {
        text.truncate(text.iter().rposition(|byte| b"\n\r".contains(byte)).unwrap_or(0));
    }
    let has_puzzle = || hanbeon_formats::read(head).flatten().any(|it| it.setup().is_ok());
    Problem::has_option(&text) && !has_puzzle()
}

impl Run {
    pub(super) fn games(&self, mut sources: Puzzles) -> anyhow::Result<Status> {
        let mut files = Vec::new();
        while let Some(source) = sources.next_source() {
            let (source, mut text) = (source.map_err(|message| anyhow!(message))?, Vec::new());
            let name = source.name;
            text::decoded(source.bytes).read_to_end(&mut text).with_context(|| name.clone())?;
            ensure!(
                has_dlx_name(&name) || starts_as_dlx(&text),
                "{name}: this is no DLX game, and cannot be counted together with one"
            );
            files.push((name, text));
        }

        let (mut survey, mut problems, mut status) = (self.survey(), Vec::new(), Status::Success);
        for (name, text) in &files {
            let Some(problem) = Problem::read_telling(name, text)? else {
                status = Status::BadPuzzle;
                continue;
            };
            let (game, live) = (Arc::new(problem.game.clone()), problem.game.all_marks());
            let progress = Progress::counting("positions done", None);
            let Some(solution) = game.solutions(&live).next() else {
                drop(progress);
                tell(&format!("{name}: the game has no solution"));
                status = Status::BadPuzzle;
                continue;
            };
            let (number, start) = (problems.len() as u64, Plain::new(game, live));
            survey.walk_showing(number, &start, &solution, |_| progress.add(1, 0));
            problems.push((name, problem));
        }

        self.print(survey, |example| {
            let (name, problem) = &problems[example.walk() as usize];
            let (live, step) = (example.position().live(), example.instance().deduction());
            let narrator = Narrator { problem, voice: self.options.voice };
            let step = narrator.json(&step, &narrator.lines(&live, &step));
            let lines = Vec::from_iter(live.iter().map(|mark| problem.option(mark).line));
            json!({ "file": name, "live": lines, "steps": [step] })
        })?;
        Ok(status)
    }
}
