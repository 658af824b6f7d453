//! What follows from a proof, as it travels from the worker to the page. Marks and units go by their
//! numbers in the hitting game.

use hanbeon_formats::ProofLink;
use hanbeon_present::{Language, Notation, Voice};
use hanbeon_sudoku::proving::{Claim, Premises};
use hanbeon_sudoku::{Geometry, Mark, Position, Unit, hitting};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Report {
    /// The one that removes the mark in question is first.
    pub(crate) findings: Vec<Found>,
    /// How many candidates took too long to decide.
    pub(crate) undecided: usize,
    /// The mark in question would fall with other links. Without one, nothing follows, but
    /// something would.
    pub(crate) lacks_links: bool,
    /// A mark for each truth, beside the mark in question.
    pub(crate) counterexample: Option<Marks>,
    /// Why nothing can be proved.
    pub(crate) fault: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Found {
    pub(crate) placements: Marks,
    pub(crate) eliminations: Marks,
    links: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Marks(Vec<usize>);

impl Marks {
    fn new(geometry: &Geometry, marks: &[Mark]) -> Self {
        Self(marks.iter().map(|&mark| geometry.mark_id(mark).index()).collect())
    }

    pub(crate) fn on(&self, geometry: &Geometry) -> Vec<Mark> {
        self.0.iter().filter_map(|&id| geometry.mark_of(hitting::Mark::new(id))).collect()
    }
}

impl Found {
    pub(crate) fn links(&self, geometry: &Geometry) -> Vec<Unit> {
        self.links.iter().filter_map(|&id| geometry.unit(hitting::Unit::new(id))).collect()
    }
}

/// The question that [`answer`] takes.
pub(crate) fn question(link: &ProofLink, voice: Voice) -> String {
    format!("{} {} {link}", voice.language().id(), voice.notation().id())
}

/// Works out what a [`Workbench::question`](crate::Workbench::question) asks. It is `None` for any
/// other text.
pub fn answer(question: &str) -> Option<String> {
    let [language, notation, query] =
        question.splitn(3, ' ').collect::<Vec<_>>().try_into().ok()?;
    let voice = Voice::new(Language::from_tag(language)?, Notation::from_id(notation)?);
    let ProofLink { setup, premises, mark, .. } = ProofLink::from_query(query).ok()??;
    serde_json::to_string(&report(&setup.position().ok()?, &premises, mark, voice)).ok()
}

fn report(position: &Position, premises: &Premises, mark: Option<Mark>, voice: Voice) -> Report {
    let geometry = position.geometry();
    let findings = match premises.findings(position, mark) {
        Ok(findings) => findings,
        Err(fault) => {
            return Report {
                fault: Some(voice.bad_premises(geometry, &fault)),
                ..Report::default()
            };
        }
    };
    let stays = mark.filter(|mark| findings.list.iter().all(|it| !it.eliminations.contains(mark)));
    let choice = stays.and_then(|mark| premises.counterexample(position, Claim::Eliminate(mark)));
    let with_any = Premises { links: None, ..premises.clone() };
    let lacks_links = premises.links.is_some()
        && match stays {
            Some(mark) => with_any.counterexample(position, Claim::Eliminate(mark)).is_none(),
            None => {
                findings.list.is_empty()
                    && with_any.findings(position, None).is_ok_and(|it| !it.list.is_empty())
            }
        };
    let found = findings.list.iter().map(|finding| Found {
        placements: Marks::new(geometry, &finding.placements),
        eliminations: Marks::new(geometry, &finding.eliminations),
        links: finding.links.iter().map(|&link| geometry.unit_id(link).index()).collect(),
    });
    Report {
        findings: found.collect(),
        undecided: findings.undecided.len(),
        lacks_links,
        counterexample: choice.map(|marks| Marks::new(geometry, &marks)),
        fault: None,
    }
}
