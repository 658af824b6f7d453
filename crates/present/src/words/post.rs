//! A whole path as a forum post.

use hanbeon_sudoku::{Level, Pattern, Position, Step};

use super::voice::Voice;
use crate::forum::{Terms, joined, pencilmarks};

/// A line of basics is broken before it gets longer.
const WIDTH: usize = 100;

impl Voice {
    /// Steps that follow one another from `start`, in Eureka notation. A run of basics shares a
    /// paragraph. Every other step has a numbered line, with the pencilmarks before each run of
    /// them. `stte` stands for singles to the end. This is for `hanbeon-api`, and promises nothing.
    #[doc(hidden)]
    pub fn post(self, start: &Position, steps: &[Step]) -> String {
        let (terms, mut position) = (Terms(start.geometry()), start.clone());
        let mut end = start.clone();
        steps.iter().for_each(|step| end.apply(step));
        let last = steps.iter().rposition(|step| !is_single(step)).filter(|_| end.is_solved());
        let (mut paragraphs, mut numbers) = (Vec::new(), 1..);
        for run in steps[..last.map_or(steps.len(), |last| last + 1)]
            .chunk_by(|a, b| is_basic(a) == is_basic(b))
        {
            if is_basic(&run[0]) {
                paragraphs.push(basics(terms, run));
            } else {
                let line = |(step, number): (&Step, usize)| {
                    format!("{number}. {}: {}", self.technique(step.technique()), terms.line(step))
                };
                let lines = joined(run.iter().zip(&mut numbers).map(line), "\n");
                paragraphs.push(format!("[code]\n{}\n[/code]\n{lines}", pencilmarks(&position)));
            }
            run.iter().for_each(|step| position.apply(step));
        }
        paragraphs.join("\n\n")
            + if last.is_some() && !position.is_solved() { "; stte" } else { "" }
    }
}

fn is_single(step: &Step) -> bool {
    matches!(step.pattern(), Pattern::Single { .. })
}

/// Singles, intersections and subsets, a killer's sums, and what a single clue says.
fn is_basic(step: &Step) -> bool {
    let is_easy_fitting =
        step.technique().needs_clues() && step.technique().level() <= Level::Medium;
    is_easy_fitting
        || matches!(
            step.pattern(),
            Pattern::Single { .. }
                | Pattern::Cage { .. }
                | Pattern::Sum { .. }
                | Pattern::Intersection { .. }
                | Pattern::NakedSubset { .. }
                | Pattern::HiddenSubset { .. }
        )
}

fn basics(terms: Terms, run: &[Step]) -> String {
    let mut lines = vec!["basics:".to_owned()];
    for (index, step) in run.iter().enumerate() {
        let end = match run.get(index + 1) {
            Some(next) if is_single(step) && is_single(next) => ",",
            Some(_) => ";",
            None => "",
        };
        let item = format!(" {}{end}", terms.line(step));
        match lines.last_mut() {
            Some(line) if index == 0 || line.len() + item.len() <= WIDTH => *line += &item,
            _ => lines.push(format!(" {item}")),
        }
    }
    lines.join("\n")
}
