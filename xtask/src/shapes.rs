//! The table of which techniques have which shapes.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use hanbeon_sudoku::discovery::{Shape, named_shapes_along};
use hanbeon_sudoku::{Level, PracticeId, PuzzleId, Technique};
use rayon::prelude::*;

use crate::shell;

const TABLE: &str = "crates/sudoku/src/discover/names.txt";

/// How many puzzles are taken of those that need each technique.
const NEEDING: u32 = 24;

/// In how many numbered puzzles of the extreme level a technique is sought. Cheap finders get more.
fn sample(technique: Technique) -> u32 {
    match technique {
        Technique::SkLoop | Technique::Msls | Technique::MultiFish => 200,
        _ if technique.level() == Level::Extreme => 2000,
        _ => 20_000,
    }
}

pub(crate) fn write() -> anyhow::Result<()> {
    let needing = PracticeId::all_techniques()
        .flat_map(|technique| (1..=NEEDING).flat_map(move |it| PracticeId::new(technique, it)));
    let needing =
        Vec::from_iter(needing).into_par_iter().map(|id| (id.generate(), sample(Technique::Aic)));
    let extreme = (1..=sample(Technique::XWing))
        .into_par_iter()
        .flat_map(|it| PuzzleId::new(Level::Extreme, it));
    let puzzles = needing.chain(extreme.map(|id| (id.generate(), id.number())));
    let seen: BTreeSet<(Shape, Technique)> = puzzles
        .flat_map_iter(|(puzzle, number)| named_shapes_along(&puzzle, &|it| number <= sample(it)))
        .collect();

    let mut table = BTreeMap::<Shape, String>::new();
    for (shape, technique) in seen {
        write!(table.entry(shape).or_default(), " {technique}")?;
    }
    let text = String::from_iter(table.iter().map(|(shape, ids)| format!("{shape}{ids}\n")));
    Ok(std::fs::write(shell::root().join(TABLE), text)?)
}
