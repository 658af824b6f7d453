//! The wording of what `verify` finds.

use hanbeon_sudoku::hitting::Refusal;
use hanbeon_sudoku::{BadStep, Geometry, Mark, Rejection, Unit};

use crate::json::triple;

pub(super) fn bad_step(geometry: &Geometry, fault: &BadStep) -> String {
    let name = |&mark: &Mark| mark_name(geometry, mark);
    let reason = |rejection: &Rejection| match rejection {
        &Rejection::Units(Refusal::NotATruth(unit)) => {
            let name = geometry.unit(unit).map(|unit| geometry.unit_name(unit));
            format!("{} may stay empty, so it is no truth", name.unwrap_or_default())
        }
        &Rejection::Units(Refusal::Uncovered(id)) => match geometry.mark_of(id) {
            Some(mark) => format!("[{}] lies in more truths than links", name(&mark)),
            None => "a mark of a cage or clue lies in more truths than links".to_owned(),
        },
        other => other.to_string(),
    };
    match fault {
        BadStep::NoCandidate(mark) => format!("[{}] is no candidate at this point", name(mark)),
        BadStep::Placement(mark, why) => {
            format!("placing [{}] is not proved: {}", name(mark), reason(why))
        }
        BadStep::Elimination(mark, why) => {
            format!("eliminating [{}] is not proved: {}", name(mark), reason(why))
        }
        other => other.to_string(),
    }
}

/// What follows the message of [`bad_step`]. Without a truth there is nothing to show.
pub(super) fn counterexample(geometry: &Geometry, truths: &[Unit], choice: &[Mark]) -> String {
    let met = |(&truth, &mark)| {
        format!("[{}] for {}", mark_name(geometry, mark), geometry.unit_name(truth))
    };
    match Vec::from_iter(truths.iter().zip(choice).map(met)).join(", ") {
        list if list.is_empty() => list,
        list => format!("; counterexample: {list}"),
    }
}

fn mark_name(geometry: &Geometry, mark: Mark) -> String {
    triple(geometry, mark).map(|number| number.to_string()).join(",")
}

pub(super) fn bad_json(error: &serde_json::Error, lines_before: usize) -> String {
    let (line, column) = (lines_before.saturating_add(error.line().max(1)), error.column());
    match error.is_eof() {
        true => "the JSON is cut short".to_owned(),
        false => format!("bad JSON at line {line}, column {column}: {}", cause(error)),
    }
}

/// The error without its place, which counts from the start of a piece rather than of the file.
pub(super) fn cause(error: &serde_json::Error) -> String {
    let text = error.to_string();
    text.rsplit_once(" at line ").map_or(text.as_str(), |(cause, _)| cause).to_owned()
}

pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
