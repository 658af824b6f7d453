//! Puzzles with clues: solving against Interactive Sudoku Solver (ISS), and how many are explained.

use std::fs;
use std::time::Duration;

use anyhow::{Context, ensure};
use serde_json::Value;

use super::inputs::Input;
use super::{Bench, Program, cells, figure, print_header, print_row};

/// The title of a puzzle that takes ISS several times as long as all the others together.
const NEEDS_SET: &str = "Solver needs SET";

const MOST_TIME: Duration = Duration::from_secs(10);
const MOST_WORDS: usize = 150;

impl Bench {
    /// The lines of `fpuzzles.jsonl`, and tarek's killers.
    fn clue_sets(&self) -> anyhow::Result<[Vec<Value>; 2]> {
        let lines = |name: &str| -> anyhow::Result<Vec<Value>> {
            let file = self.options.folder.join("clues").join(name);
            let text = fs::read_to_string(&file)
                .with_context(|| format!("cannot read {}", file.display()))?;
            Ok(text.lines().map(serde_json::from_str).collect::<Result<_, _>>()?)
        };
        let (fpuzzles, mut killers) = (lines("fpuzzles.jsonl")?, lines("iss.jsonl")?);
        killers.retain(|puzzle| puzzle["set"] == "tarek");
        Ok([fpuzzles, killers])
    }

    /// A file with one field of each puzzle.
    fn list(&self, puzzles: &[Value], field: &str) -> anyhow::Result<Input> {
        ensure!(!puzzles.is_empty(), "a set has no puzzle");
        let lines = puzzles.iter().map(|puzzle| Some(format!("{}\n", puzzle[field].as_str()?)));
        let text: String =
            lines.collect::<Option<_>>().with_context(|| format!("a puzzle has no `{field}`"))?;
        let file = self.scratch.path().join("input.txt");
        fs::write(&file, text)?;
        Ok(Input { file, count: puzzles.len() })
    }

    pub(super) fn solving_clues(&self) -> anyhow::Result<()> {
        let [fpuzzles, killers] = self.clue_sets()?;
        let without_set =
            fpuzzles.iter().filter(|puzzle| puzzle["name"] != NEEDS_SET).cloned().collect();
        let mut programs = vec![Program::own("Hanbeon", "examples/time_each", "{in}")];
        if let Some(folder) = &self.options.iss {
            let script = self.scratch.path().join("time_iss.mjs");
            fs::write(&script, include_str!("time_iss.mjs"))?;
            programs.push(Program::node("ISS", &script, folder));
        }
        print_header(&cells![
            "Milliseconds (speed against ISS)",
            "Solver",
            "In all",
            "Median",
            "Slowest",
            "One `solve` process"
        ]);
        for (name, puzzles) in [
            (format!("clues/fpuzzles.jsonl without \"{NEEDS_SET}\""), without_set),
            ("clues/fpuzzles.jsonl".to_owned(), fpuzzles),
            ("tarek's killers".to_owned(), killers),
        ] {
            let input = self.list(&puzzles, "iss")?;
            let times = self.time_each(&programs, &input, &puzzles)?;
            let process = self.race(&[Program::hanbeon("process", "solve {in}")], &input)?[0];
            let [total, median, slowest] = summary(&times[0]);
            let own = [total, median, slowest, process];
            let peer = times.get(1).map(|times| summary(times));
            let mut row = cells![format!("{} of {name}", puzzles.len()), "Hanbeon"];
            for (column, time) in own.into_iter().enumerate() {
                // A whole process is set against the peer's total.
                let ratio = peer
                    .map(|peer| format!(" ({:.1}x)", peer.get(column).unwrap_or(&peer[0]) / time));
                row.push(figure(1e3 * time) + &ratio.unwrap_or_default());
            }
            print_row(&row);
            print_row(&match peer.map(|peer| peer.map(|time| figure(1e3 * time))) {
                Some([total, median, slowest]) => cells!["", "ISS", total, median, slowest, ""],
                None => cells!["", "ISS", "skipped: no --iss", "", "", ""],
            });
        }
        Ok(())
    }

    /// By program, each puzzle's fastest time. A program prints a time and a solution a line.
    fn time_each(
        &self,
        programs: &[Program],
        input: &Input,
        puzzles: &[Value],
    ) -> anyhow::Result<Vec<Vec<f64>>> {
        let mut fastest = vec![vec![f64::MAX; puzzles.len()]; programs.len()];
        for _ in 0..self.options.runs {
            for (program, fastest) in programs.iter().zip(&mut fastest) {
                program.time(input, &self.output_of(program))?;
                let (answers, name) = (self.answers_of(program)?, &program.name);
                ensure!(answers.lines().count() == puzzles.len(), "{name} left out puzzles");
                for ((line, puzzle), fastest) in answers.lines().zip(puzzles).zip(fastest) {
                    let (seconds, solution) =
                        line.split_once(' ').context("a line has no solution")?;
                    let is_right = serde_json::from_str::<Value>(solution)? == puzzle["solution"];
                    ensure!(is_right, "{name} gave another solution for {}", puzzle["name"]);
                    *fastest = fastest.min(seconds.parse()?);
                }
            }
        }
        Ok(fastest)
    }

    pub(super) fn explaining_clues(&self) -> anyhow::Result<()> {
        let [fpuzzles, killers] = self.clue_sets()?;
        print_header(&cells![
            "Set",
            format!("Explained and verified within {} s", MOST_TIME.as_secs()),
            format!("And with no step over {MOST_WORDS} words")
        ]);
        for (name, puzzles, field) in
            [("clues/fpuzzles.jsonl", fpuzzles, "link"), ("tarek's killers", killers, "iss")]
        {
            let mut longest_steps = Vec::new();
            for puzzle in puzzles.chunks(1) {
                let longest = self.longest_step(&self.list(puzzle, field)?);
                longest_steps.extend(longest.with_context(|| puzzle[0]["name"].to_string())?);
            }
            let share = |count: usize| {
                format!("{count} ({:.0}%)", 100.0 * count as f64 / puzzles.len() as f64)
            };
            let short = longest_steps.iter().filter(|&&words| words <= MOST_WORDS).count();
            print_row(&cells![
                format!("{} of {name}", puzzles.len()),
                share(longest_steps.len()),
                share(short)
            ]);
        }
        Ok(())
    }

    /// The words of the longest step, if the puzzle is explained to the end and verified in time.
    /// A proof that `verify` rejects is an error.
    fn longest_step(&self, puzzle: &Input) -> anyhow::Result<Option<usize>> {
        let explain = Program::hanbeon("explain", "explain --json {in}");
        let verify = Program::own("verify", "hanbeon", "verify {in}");
        let output = Input { file: self.output_of(&explain), count: 1 };
        let Some((_, time_left)) = explain.run_within(puzzle, &output.file, MOST_TIME)? else {
            return Ok(None);
        };
        let explanation: Value = serde_json::from_str(&self.answers_of(&explain)?)?;
        let Some(steps) = explanation["steps"].as_array().filter(|_| explanation["solved"] == true)
        else {
            return Ok(None);
        };
        let Some((status, _)) = verify.run_within(&output, &self.output_of(&verify), time_left)?
        else {
            return Ok(None);
        };
        ensure!(
            status.success(),
            "`verify` rejects the explanation: {}",
            self.answers_of(&verify)?
        );
        let words =
            |step: &Value| step["text"].as_str().unwrap_or_default().split_whitespace().count();
        Ok(Some(steps.iter().map(words).max().unwrap_or(0)))
    }
}

/// The total, the median and the greatest of some times.
fn summary(times: &[f64]) -> [f64; 3] {
    let mut times = times.to_vec();
    times.sort_by(f64::total_cmp);
    [times.iter().sum(), times[times.len() / 2], times[times.len() - 1]]
}
