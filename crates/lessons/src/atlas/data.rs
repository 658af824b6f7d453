//! What `cargo xtask atlas` measured, as it is stored. A proof is stored as the query of its link to
//! the workbench, and techniques by their ids.

use std::collections::BTreeMap;

use hanbeon_sudoku::Technique;
use serde::{Deserialize, Serialize};

/// The file that holds the measurements.
pub const ATLAS: &str = "crates/lessons/atlas.json";

#[derive(Serialize, Deserialize)]
pub(super) struct Data {
    pub(super) tallies: BTreeMap<Sample, Tally>,
    pub(super) families: Vec<Family>,
    pub(super) search: Search,
}

/// The kinds of puzzle whose steps are counted apart.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Sample {
    Classic,
    OtherGrids,
    Killer,
    Clues,
}

/// What a proof needs besides truths and links.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Exception {
    Uniqueness,
    Sums,
    Clues,
}

/// The steps of named techniques in the solutions of some puzzles.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Tally {
    pub(super) puzzles: u64,
    pub(super) singles: u64,
    /// The other steps that truths and links alone prove.
    pub(super) cases: u64,
    pub(super) exceptions: BTreeMap<Exception, BTreeMap<String, u64>>,
}

/// The techniques whose commonest shape is the same.
#[derive(Serialize, Deserialize)]
pub(super) struct Family {
    pub(super) techniques: Vec<String>,
    pub(super) example: String,
}

/// The outcome of discovery.
#[derive(Serialize, Deserialize)]
pub(super) struct Search {
    pub(super) puzzles: u64,
    pub(super) most_truths: usize,
    /// Those without a single.
    pub(super) positions: u64,
    pub(super) shapes: u64,
    /// How many of the shapes no technique has.
    pub(super) unnamed: u64,
    /// The most useful of those.
    pub(super) finds: Vec<Find>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Find {
    /// Its proofs.
    pub(super) count: u64,
    /// The positions in which no proof has fewer truths.
    pub(super) smallest: u64,
    pub(super) example: String,
}

/// Whether the technique has a pattern of its own, unlike the general searches.
pub(super) fn is_named(technique: Technique) -> bool {
    use Technique::{ClueChain, Counting, ForcingChain, ForcingNet, SetLogic};
    ![SetLogic, Counting, ClueChain, ForcingChain, ForcingNet].contains(&technique)
}

/// Whether it needs no cage, no clue and no trust in a single solution.
pub(super) fn is_plain(technique: Technique) -> bool {
    !(technique.assumes_unique() || technique.needs_cages() || technique.needs_clues())
}
