//! `generate`.

use hanbeon_sudoku::{
    BadDesign, Design, Grid, Level, PracticeId, Puzzle, PuzzleId, Symmetry, Technique, Variant,
};
use serde::{Serialize, Serializer};
use serde_json::json;

use crate::json::{as_optional_text, as_text};
use crate::options::Options;

/// The result of [`generate`], [`generate_designed`] and [`generate_needing`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Generated {
    /// In JSON, a classic puzzle is the line `puzzle`, and a variant has the keys of puzzle JSON.
    #[serde(flatten, serialize_with = "as_puzzle")]
    pub givens: Grid,
    /// The rules, unless they are classic.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_optional_text")]
    pub variant: Option<Variant>,
    /// The puzzle's level.
    #[serde(serialize_with = "as_text")]
    pub level: Level,
    /// The technique that was asked for.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_optional_text")]
    pub needs: Option<Technique>,
    /// The puzzle's number in its series.
    pub number: u32,
    /// Always given. Take it out for a document that does not give the answer away.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_optional_text")]
    pub solution: Option<Grid>,
}

impl Generated {
    fn new(puzzle: &Puzzle, variant: Variant, level: Level, number: u32) -> Self {
        let (givens, solution) = (puzzle.givens().clone(), Some(puzzle.solution().clone()));
        let variant = Some(variant).filter(|&variant| variant != Variant::Classic);
        Self { givens, variant, level, needs: None, number, solution }
    }
}

/// The puzzle of a variant, a level and a number.
pub fn generate(id: PuzzleId) -> Generated {
    Generated::new(&id.generate(), id.variant(), id.level(), id.number())
}

/// The series that a command's options name, if any. With no wish for the givens, that is the plain
/// numbered puzzles of a level or a technique. This promises nothing.
pub fn series(mut asked: Design) -> Option<Design> {
    if asked.symmetry.is_none() && asked.pattern.is_none() && !asked.minimal {
        (asked.level.is_some() || asked.needs.is_some()).then_some(())?;
        asked.symmetry = Some(Symmetry::HalfTurn);
    }
    Some(asked)
}

/// The numbered puzzle with a symmetry or a pattern, or with no given to spare.
pub fn generate_designed(
    design: &Design,
    number: u32,
    options: &Options,
) -> Result<Generated, BadDesign> {
    let puzzle = design.generate_within(number, &options.budget.clone().unwrap_or_default())?;
    let level = design.level.unwrap_or_else(|| puzzle.start().grade().level());
    Ok(Generated { needs: design.needs, ..Generated::new(&puzzle, design.variant, level, number) })
}

/// The numbered puzzle that needs a technique.
pub fn generate_needing(id: PracticeId) -> Generated {
    let plain = Generated::new(&id.generate(), Variant::Classic, id.level(), id.number());
    Generated { needs: Some(id.technique()), ..plain }
}

fn as_puzzle<S: Serializer>(givens: &Grid, out: S) -> Result<S::Ok, S::Error> {
    match givens.geometry().is_classic() {
        true => json!({ "puzzle": givens.to_string() }).serialize(out),
        false => hanbeon_formats::to_json(&givens.clone().into()).serialize(out),
    }
}
