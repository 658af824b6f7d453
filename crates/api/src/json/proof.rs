//! A proof in JSON, where units and zones go by their names.

use hanbeon_sudoku::{ClueProof, Geometry, Proof, SumProof, Zone, hitting};
use serde::{Deserialize, Serialize};

use super::clues::{ClueJson, EquationJson};
use super::mark::{Triple, read_marks, triples};
use super::names::look_up;
use super::refusal::Refusal;

/// A [`Proof`]. Each kind has keys of its own, and leaves the others out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ProofJson {
    /// In a proof from uniqueness, the marks of the deadly pattern.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deadly: Option<Vec<Triple>>,
    /// The units that hold exactly one true mark, such as `R3N7`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub truths: Option<Vec<String>>,
    /// The units that hold at most one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub links: Option<Vec<String>>,
    /// Whether they are checked by counting. A unit of weight k is then listed k times.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub count: bool,
    /// The clues that act besides.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub clues: Vec<ClueJson>,
    /// Sums that act too. Each has to follow from its houses and `clues`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub equations: Vec<EquationJson>,
    /// The whole of a proof by the rule of 45.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sum: Option<SumJson>,
}

/// A [`SumProof`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SumJson {
    /// The houses whose digits are added up.
    pub houses: Vec<String>,
    /// The cages whose sums are taken from that.
    pub cages: Vec<String>,
}

impl ProofJson {
    /// Names the parts of a proof.
    pub fn new(geometry: &Geometry, proof: &Proof) -> Self {
        let with_clues = if let Proof::Clues(proof) = proof { Some(proof) } else { None };
        let (clues, equations) = with_clues
            .map_or_else(Default::default, |proof| (&proof.clues[..], &proof.equations[..]));
        let names = |units: &[hitting::Unit]| {
            let units = units.iter().filter_map(|&unit| geometry.unit(unit));
            let stated = units.filter(|&unit| !with_clues.is_some_and(|proof| proof.implies(unit)));
            Some(stated.map(|unit| geometry.unit_name(unit)).collect())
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
                count: matches!(proof, Proof::Count(_)),
                clues: clues.iter().map(|&clue| ClueJson::new(geometry, clue)).collect(),
                equations: equations.iter().map(|each| EquationJson::new(geometry, each)).collect(),
                sum: None,
            },
        }
    }

    /// The proof that the names stand for. Nothing about it is checked yet.
    pub fn read(&self, geometry: &Geometry) -> Result<Proof, Refusal> {
        let zones = |names| look_up(names, "zone", |name| geometry.zone_named(name));
        let units = |names| {
            look_up(names, "unit", |name| Some(geometry.unit_id(geometry.unit_named(name)?)))
        };
        let Self { deadly, truths, links, count, clues, equations, sum } = self;
        let has_clues = !clues.is_empty() || !equations.is_empty();
        let listed = |names| {
            Ok::<_, Refusal>(Option::as_deref(names).map(units).transpose()?.unwrap_or_default())
        };
        let both = || Ok::<_, Refusal>(hitting::Proof::new(listed(truths)?, listed(links)?));
        match (truths, deadly, count, has_clues, sum) {
            (Some(_), None, false, false, None) => Ok(Proof::Units(both()?)),
            (Some(_), Some(deadly), false, false, None) => {
                Ok(Proof::Unique { units: both()?, deadly: read_marks(geometry, deadly)? })
            }
            (Some(_), None, true, false, None) => {
                Ok(Proof::Count(hitting::Count::new(listed(truths)?, listed(links)?)))
            }
            (_, None, false, true, None) => {
                let clues = clues.iter().map(|clue| clue.read(geometry));
                let mut proof = ClueProof::new(both()?, clues.collect::<Result<_, _>>()?);
                proof.equations =
                    equations.iter().map(|each| each.read(geometry)).collect::<Result<_, _>>()?;
                Ok(Proof::Clues(proof))
            }
            (None, None, false, false, Some(SumJson { houses, cages })) if links.is_none() => {
                Ok(Proof::Sum(SumProof { houses: zones(houses)?, cages: zones(cages)? }))
            }
            _ => Err(Refusal::invalid("the proof is of no known kind")),
        }
    }
}
