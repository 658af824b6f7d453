//! The table of which techniques have which shapes.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use hanbeon_sudoku::discovery::{Shape, Survey, named_shapes, solved_marks};
use hanbeon_sudoku::{Level, PracticeId, Puzzle, PuzzleId, Technique};
use rayon::prelude::*;

use crate::shell;

const TABLE: &str = "crates/sudoku/src/discover/names.txt";

/// How many numbered puzzles of the extreme level are walked, and how many that need each technique.
const EXTREME: u32 = 30;
const NEEDING: u32 = 2;

pub(crate) fn write() -> anyhow::Result<()> {
    let extreme = (1..=EXTREME).into_par_iter().flat_map(|it| PuzzleId::new(Level::Extreme, it));
    let needing = PracticeId::all_techniques()
        .flat_map(|technique| (1..=NEEDING).flat_map(move |it| PracticeId::new(technique, it)));
    let needing = Vec::from_iter(needing).into_par_iter().map(PracticeId::generate);
    let seen = extreme.map(PuzzleId::generate).chain(needing).flat_map_iter(seen_in);
    let mut table = BTreeMap::<Shape, BTreeSet<Technique>>::new();
    for (shape, technique) in seen.collect::<Vec<_>>() {
        table.entry(shape).or_default().insert(technique);
    }
    let mut text = String::new();
    for (shape, techniques) in table {
        writeln!(
            text,
            "{shape} {}",
            Vec::from_iter(techniques.iter().map(|it| it.id())).join(" ")
        )?;
    }
    Ok(std::fs::write(shell::root().join(TABLE), text)?)
}

fn seen_in(puzzle: Puzzle) -> BTreeSet<(Shape, Technique)> {
    let (mut survey, mut seen) = (Survey::new(3).expect("the limit"), BTreeSet::new());
    let (start, solution) = (puzzle.start(), solved_marks(puzzle.solution()));
    survey.walk_showing(0, &start, &solution, |position| seen.extend(named_shapes(position)));
    seen
}
