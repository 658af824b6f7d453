//! The measurements, all on numbered puzzles.

// Each module uses only those in the groups above it.
mod walk;

mod families;
mod search;
mod tallies;

use hanbeon_sudoku::{Level, PuzzleId, Variant};
use rayon::prelude::*;

use super::data::Data;
use families::families;
use search::search;
use tallies::tallies;

/// How many puzzles of each level are solved, if classic and if not.
const CLASSIC: u32 = 1000;
const VARIANT: u32 = 20;

/// The text of [`ATLAS`](super::ATLAS).
pub fn measure_atlas() -> anyhow::Result<String> {
    let ids = Variant::ALL.iter().flat_map(|&variant| {
        let (levels, count) = match variant {
            Variant::Classic => (Level::ALL, CLASSIC),
            _ => (variant.levels(), VARIANT),
        };
        levels.iter().flat_map(move |&it| (1..=count).map(move |n| PuzzleId::of(variant, it, n)))
    });
    let ids: Vec<PuzzleId> = ids.collect::<Result<_, _>>()?;
    let puzzles = Vec::from_par_iter(ids.into_par_iter().map(PuzzleId::generate));
    let classic = Vec::from_iter(puzzles.iter().filter(|it| it.givens().geometry().is_classic()));
    let (tallies, families) = (tallies(&puzzles)?, families(&classic));
    Ok(serde_json::to_string_pretty(&Data { tallies, families, search: search()? })? + "\n")
}
