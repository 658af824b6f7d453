//! What a person puts forward, in the names that they typed.

use hanbeon_formats::ProofLink;
use hanbeon_sudoku::proving::Premises;
use hanbeon_sudoku::{ClueName, Geometry, Unit};

use crate::json::{EquationJson, Refusal, Triple, look_up, triple};

/// What [`prove`](super::prove) is given. Start from the default and set what you need.
///
/// Units and clues have the names that proofs use, in either case. One text may hold several, with
/// commas or spaces between them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Argument {
    /// Units that hold exactly one true mark, such as `R3C7` or `R3N5`.
    pub truths: Vec<String>,
    /// Units that hold at most one. `None` asks for those that the conclusions need.
    pub links: Option<Vec<String>>,
    /// Clues that act besides, such as `0` or `K3`.
    pub clues: Vec<String>,
    /// Sums that act too. Each has to follow from its houses and the clues.
    pub equations: Vec<EquationJson>,
    /// A chain in Eureka notation. Its links are checked, and its truths join the others.
    pub chain: Option<String>,
    /// A candidate that should be eliminated.
    pub mark: Option<Triple>,
}

impl Argument {
    /// What a link to the workbench names. This is for the command line, and promises nothing.
    #[doc(hidden)]
    pub fn linked(ProofLink { setup, premises, mark, .. }: &ProofLink) -> Self {
        let geometry = setup.givens.geometry();
        let names = |units: &[Unit]| units.iter().map(|&unit| geometry.unit_name(unit)).collect();
        Self {
            truths: names(&premises.truths),
            links: premises.links.as_deref().map(names),
            clues: premises.clues.iter().map(|clue| clue.name(geometry)).collect(),
            equations: premises
                .equations
                .iter()
                .map(|it| EquationJson::new(geometry, it))
                .collect(),
            chain: None,
            mark: mark.map(|mark| triple(geometry, mark)),
        }
    }

    /// All but the chain and the mark.
    pub(super) fn premises(&self, geometry: &Geometry) -> Result<Premises, Refusal> {
        let unit = |name: &str| geometry.unit_named(&name.to_ascii_uppercase());
        let clue = |name: &str| {
            ClueName::named(geometry, &name.to_ascii_uppercase()).filter(|it| it.is_in(geometry))
        };
        let units = |texts: &[String]| {
            look_up(&names(texts), "unit", unit).map_err(|unknown| {
                Refusal::invalid(format!(
                    "{unknown}; a cell is like R3C2, a digit in a row like R3N4"
                ))
            })
        };
        let equations = self.equations.iter().map(|each| each.read(geometry));
        let premises = Premises {
            truths: units(&self.truths)?,
            links: self.links.as_deref().map(units).transpose()?,
            clues: look_up(&names(&self.clues), "clue", clue)?,
            equations: equations.collect::<Result<_, _>>()?,
        };
        Ok(premises.with_whole_cages())
    }
}

fn names(texts: &[String]) -> Vec<String> {
    let words = texts.iter().flat_map(|text| text.split(|c: char| c == ',' || c.is_whitespace()));
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}
