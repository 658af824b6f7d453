//! `prove`: all that follows from an `argument`.

mod argument;

use hanbeon_formats::ProofLink;
use hanbeon_present::{BadChain, TypedChain, Voice, say};
use hanbeon_sudoku::proving::{BadPremises, Claim, Finding, Findings, Premises};
use hanbeon_sudoku::{Mark, Position, Proof, Setup, Technique};
use serde::Serialize;

use crate::json::{
    ProofJson, Refusal, RefusalKind, StepJson, Triple, as_puzzle, read_mark, triples,
};
use crate::options::Options;
pub use argument::Argument;

/// The result of [`prove`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Consequences {
    /// All that follows, with a step for each set of links. The first removes the mark, if any does.
    pub steps: Vec<StepJson>,
    /// The named links, or else those of the first step, less the truths.
    pub rank: Option<i64>,
    /// Whether the mark is eliminated and the chain shows what it says, if either was asked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proved: Option<bool>,
    /// If not: a mark for each truth, and then for each cell of the clues, that can stand beside the
    /// opposite.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counterexample: Option<Vec<Triple>>,
    /// The chain's first link that does not hold. Then nothing is concluded.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bad_link: Option<BadLink>,
    /// The candidates for which the checker's budget ran out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub undecided: Vec<Triple>,
    /// The position after the steps.
    #[serde(serialize_with = "as_puzzle")]
    pub after: Setup,
    /// The argument in the workbench, relative to the game's address.
    pub link: String,
    /// What is not proved, and why.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

/// A link of a chain that does not hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct BadLink {
    /// Its place among the strong and weak links, from 1.
    pub number: usize,
    /// The candidates that escape a strong link, or two that a weak one does not keep apart.
    pub witnesses: Vec<Triple>,
}

/// What follows from some truths in a position, which may have any number of solutions. Only the
/// proof checks run. They have fixed bounds, so a budget plays no part.
pub fn prove(
    setup: &Setup,
    argument: &Argument,
    options: &Options,
) -> Result<Consequences, Refusal> {
    let (position, voice) = (setup.position()?, options.voice);
    let mut premises = argument.premises(position.geometry())?;
    let mark = argument.mark.map(|mark| candidate(&position, mark)).transpose()?;
    let chain = match argument.chain.as_deref().map(|text| voice.read_chain(&position, text)) {
        Some(Err(bad)) => return Consequences::of_bad_chain(&position, *bad),
        Some(Ok(chain)) => chain,
        None if premises.is_empty() => {
            return Err(Refusal::invalid("a proof needs truths, clues or a chain"));
        }
        None => TypedChain::default(),
    };
    premises.truths.retain(|truth| !chain.truths.contains(truth));
    premises.truths.extend(chain.truths);
    premises.links.iter_mut().for_each(|links| links.extend(&chain.links));
    let removals = mark.into_iter().chain(chain.eliminations).map(Claim::Eliminate);
    let claims = Vec::from_iter(removals.chain(chain.placements.into_iter().map(Claim::Place)));
    Consequences::of(&position, premises, &claims, voice)
}

fn candidate(position: &Position, triple: Triple) -> Result<Mark, Refusal> {
    let ([row, column, digit], mark) = (triple, read_mark(position.geometry(), triple)?);
    let absent = || Refusal::invalid(format!("[{row},{column},{digit}] is no candidate"));
    position.is_candidate(mark).then_some(mark).ok_or_else(absent)
}

impl Consequences {
    /// Nothing follows yet.
    fn none(link: ProofLink) -> Self {
        Self {
            steps: Vec::new(),
            rank: None,
            proved: None,
            counterexample: None,
            bad_link: None,
            undecided: Vec::new(),
            link: format!("{}?{link}", ProofLink::PAGE),
            after: link.setup,
            text: None,
        }
    }

    fn of_bad_chain(position: &Position, bad: BadChain) -> Result<Self, Refusal> {
        let Some(number) = bad.link else { return Err(Refusal::invalid(bad.message)) };
        let premises = Premises { truths: bad.so_far.truths, ..Premises::default() };
        let witnesses = triples(position.geometry(), &bad.witnesses);
        Ok(Self {
            proved: Some(false),
            bad_link: Some(BadLink { number, witnesses }),
            text: Some(bad.message),
            ..Self::none(ProofLink::new(position, premises))
        })
    }

    fn of(
        position: &Position,
        premises: Premises,
        claims: &[Claim],
        voice: Voice,
    ) -> Result<Self, Refusal> {
        let (geometry, first) = (position.geometry(), claims.first().map(|claim| claim.mark()));
        let Findings { list, rank, undecided } =
            premises.findings(position, first).map_err(|fault| refusal(position, &fault))?;
        let mut after = position.clone();
        for Finding { proof, placements, eliminations, .. } in &list {
            after.replay(proof, placements, eliminations).map_err(Refusal::invalid)?;
        }
        let open = claims.iter().copied().find(|&claim| !list.iter().any(|it| it.has(claim)));
        let choice = open.and_then(|claim| premises.counterexample(position, claim));
        let text = match (open, &choice) {
            (Some(claim), Some(choice)) => Some(voice.counterexample(geometry, claim, choice)),
            _ if !undecided.is_empty() => Some(say!(
                voice,
                "Some candidates take more cases than the checker tries, so more may follow.",
                "경우의 수가 너무 많아 다 따져 보지 못한 후보가 있습니다. 결론이 더 있을 수 있습니다."
            )),
            _ => {
                list.is_empty().then(|| say!(voice, "Nothing follows.", "나오는 결론이 없습니다."))
            }
        };
        let mark = open.map(Claim::mark).or(first);
        Ok(Self {
            steps: list.iter().map(|finding| step(position, finding, voice)).collect(),
            rank,
            proved: first.map(|_| open.is_none()),
            counterexample: choice.map(|choice| triples(geometry, &choice)),
            undecided: triples(geometry, &undecided),
            after: ProofLink::new(&after, Premises::default()).setup,
            text,
            ..Self::none(ProofLink { mark, ..ProofLink::new(position, premises) })
        })
    }
}

fn refusal(position: &Position, fault: &BadPremises) -> Refusal {
    let is_impossible = *fault == BadPremises::Impossible;
    let error = if is_impossible { RefusalKind::None } else { RefusalKind::Invalid };
    Refusal { error, message: Voice::default().bad_premises(position.geometry(), fault) }
}

fn step(position: &Position, finding: &Finding, voice: Voice) -> StepJson {
    let (geometry, Finding { placements, eliminations, proof, .. }) =
        (position.geometry(), finding);
    let is_count = matches!(proof, Proof::Count(_));
    StepJson {
        technique: if is_count { Technique::Counting } else { Technique::SetLogic }.id().to_owned(),
        place: triples(geometry, placements),
        eliminate: triples(geometry, eliminations),
        assumes_unique: false,
        proof: ProofJson::new(geometry, proof),
        text: voice.conclusions(geometry, placements, eliminations),
    }
}
