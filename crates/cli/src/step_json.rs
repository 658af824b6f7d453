//! The JSON of a step, as the commands write it and `verify` reads it.

use hanbeon_sudoku::{Geometry, Mark, Position, Proof, Setup, Step, SumProof, Zone, hitting};
use serde::{Deserialize, Serialize};

/// Row, column and digit, from 1.
pub(crate) type Triple = [usize; 3];

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct StepJson {
    #[serde(skip_deserializing)]
    technique: &'static str,
    #[serde(default)]
    pub(crate) place: Vec<Triple>,
    #[serde(default)]
    pub(crate) eliminate: Vec<Triple>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) assumes_unique: bool,
    pub(crate) proof: ProofJson,
    #[serde(skip_deserializing)]
    text: String,
}

/// Each kind of proof has keys of its own.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct ProofJson {
    #[serde(skip_serializing_if = "Option::is_none")]
    deadly: Option<Vec<Triple>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    truths: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    links: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sum: Option<SumJson>,
}

#[derive(Debug, Serialize, Deserialize)]
struct SumJson {
    houses: Vec<String>,
    cages: Vec<String>,
}

/// The moves of the input that some steps do not start from.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct SetAside {
    entries: Vec<Triple>,
    removed: Vec<Triple>,
}

impl SetAside {
    /// The moves of `input` that `start` lacks, if there are any.
    pub(crate) fn between(input: &Setup, start: &Position) -> Option<Self> {
        let (mut entries, mut removed) = (input.entries.clone(), input.removed.clone());
        entries.retain(|entry| start.digit(entry.cell).is_none());
        removed.retain(|&mark| start.is_candidate(mark));
        let [entries, removed] = [entries, removed].map(|marks| triples(start.geometry(), &marks));
        (entries.len() + removed.len() > 0).then_some(Self { entries, removed })
    }

    pub(crate) fn take_from(&self, setup: &mut Setup) {
        let geometry = setup.givens.geometry();
        setup.entries.retain(|&mark| !self.entries.contains(&triple(geometry, mark)));
        setup.removed.retain(|&mark| !self.removed.contains(&triple(geometry, mark)));
    }
}

impl StepJson {
    pub(crate) fn new(geometry: &Geometry, step: &Step, text: String) -> Self {
        Self {
            technique: step.technique().id(),
            place: triples(geometry, step.placements()),
            eliminate: triples(geometry, step.eliminations()),
            assumes_unique: step.technique().assumes_unique(),
            proof: ProofJson::new(geometry, &step.proof(geometry)),
            text,
        }
    }
}

impl ProofJson {
    fn new(geometry: &Geometry, proof: &Proof) -> Self {
        let names = |units: &[hitting::Unit]| {
            let units = units.iter().filter_map(|&unit| geometry.unit(unit));
            Some(units.map(|unit| geometry.unit_name(unit)).collect())
        };
        let zones = |zones: &[Zone]| zones.iter().map(|&zone| geometry.zone_name(zone)).collect();
        match proof {
            Proof::Sum(SumProof { houses, cages }) => {
                let sum = SumJson { houses: zones(houses), cages: zones(cages) };
                Self { sum: Some(sum), ..Self::default() }
            }
            _ => Self {
                deadly: match proof {
                    Proof::Unique { deadly, .. } => Some(triples(geometry, deadly)),
                    _ => None,
                },
                truths: names(proof.truths()),
                links: names(proof.links()),
                sum: None,
            },
        }
    }

    /// The proof that the names stand for. Nothing about it is checked yet.
    pub(crate) fn read(&self, geometry: &Geometry) -> Result<Proof, String> {
        let zones = |names| look_up(names, "zone", |name| geometry.zone_named(name));
        let units = |names| {
            look_up(names, "unit", |name| Some(geometry.unit_id(geometry.unit_named(name)?)))
        };
        match self {
            Self { deadly, truths: Some(truths), links, sum: None } => {
                let links = links.as_deref().unwrap_or_default();
                let units = hitting::Proof::new(units(truths)?, units(links)?);
                Ok(match deadly {
                    Some(deadly) => Proof::Unique { deadly: marks(geometry, deadly)?, units },
                    None => Proof::Units(units),
                })
            }
            Self {
                deadly: None,
                truths: None,
                links: None,
                sum: Some(SumJson { houses, cages }),
            } => Ok(Proof::Sum(SumProof { houses: zones(houses)?, cages: zones(cages)? })),
            _ => Err("the proof is of no known kind".to_owned()),
        }
    }
}

fn look_up<T>(
    names: &[String],
    kind: &str,
    find: impl Fn(&str) -> Option<T>,
) -> Result<Vec<T>, String> {
    let one =
        |name: &String| find(name).ok_or_else(|| format!("this puzzle has no {kind} {name:?}"));
    names.iter().map(one).collect()
}

pub(crate) fn triple(geometry: &Geometry, mark: Mark) -> Triple {
    [geometry.row(mark.cell), geometry.column(mark.cell), mark.digit.value()]
}

pub(crate) fn triples(geometry: &Geometry, marks: &[Mark]) -> Vec<Triple> {
    marks.iter().map(|&mark| triple(geometry, mark)).collect()
}

pub(crate) fn mark(geometry: &Geometry, [row, column, digit]: Triple) -> Result<Mark, String> {
    geometry
        .mark(row, column, digit)
        .ok_or_else(|| format!("[{row},{column},{digit}] is off the grid"))
}

pub(crate) fn marks(geometry: &Geometry, triples: &[Triple]) -> Result<Vec<Mark>, String> {
    triples.iter().map(|&triple| mark(geometry, triple)).collect()
}
