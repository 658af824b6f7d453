//! A forcing chain or net as it is told: its moves and cases have numbers, and what has been shown
//! once is cited from then on.

use std::ops::Range;

use hanbeon_sudoku::hitting::{self, Method, Refutation};
use hanbeon_sudoku::rules::Narrowing;
use hanbeon_sudoku::{Geometry, Mark, Pattern, Step, Unit};

use crate::moves::{Move, length_of_case};
use crate::passages::{PASSAGES_OF_A_SMALL_STEP, SMALL_STEP, even_runs};

/// The mean load of a passage, where a move counts as 1.
const LOAD_OF_A_PASSAGE: usize = 7;

/// One thing that is told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Beat {
    /// A run of moves starts from any of `marks`, or for a placement from its absence. Each of them
    /// removes the `premise`, which is empty where it is not worth naming.
    Start { marks: Vec<Mark>, premise: Vec<Mark> },
    /// A supposition inside the first.
    Case(Case),
    /// The last mark of a truth.
    Force { number: usize, mark: hitting::Mark, truth: Unit },
    /// A clue removes candidates.
    Narrow(Narrowing),
    /// Moves that were told before, with their numbers.
    Again(Vec<(usize, hitting::Mark, Unit)>),
    /// A supposition that fails as it did in this earlier case.
    FailsAgain(Case),
    /// An empty truth, which ends a case or else the whole run.
    DeadEnd { truth: Unit, case: Option<Case> },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Case {
    /// As in an outline: 1, 1.1, 1.2, 2.
    pub(crate) label: String,
    pub(crate) mark: hitting::Mark,
}

pub(crate) struct Net {
    pub(crate) beats: Vec<Beat>,
    /// The beats of each passage. A dead end is the last of its own, as it takes moves off the board.
    pub(crate) passages: Vec<Range<usize>>,
    /// Eliminations whose moves are not told, as they only take the same truths in another order.
    pub(crate) untold: Vec<Mark>,
}

impl Net {
    /// The net of a step that has moves.
    pub(crate) fn of(geometry: &Geometry, step: &Step) -> Option<Self> {
        if let Pattern::Trial(trial) = step.pattern() {
            let start = Beat::Start { marks: step.eliminations().to_vec(), premise: Vec::new() };
            let mut teller = Teller { beats: vec![start], ..Teller::default() };
            teller.follow(&Move::of_trial(geometry, trial), None, 0);
            return Some(Self {
                passages: passages(&teller.beats),
                beats: teller.beats,
                untold: Vec::new(),
            });
        }
        let Pattern::General { deduction, .. } = step.pattern() else { return None };
        let (first, others) = deduction.refutations().split_first()?;
        let mut teller = Teller::default();
        teller.tell(geometry, first);
        let own = passages(&teller.beats).len();
        let is_small = deduction.method() == Method::ForcingChain
            && deduction.proof().truths().len() <= SMALL_STEP;
        let most = if is_small { PASSAGES_OF_A_SMALL_STEP } else { 2 * own };
        let mut untold = Vec::new();
        for (index, other) in others.iter().enumerate() {
            let told = teller.beats.len();
            if untold.is_empty() {
                teller.tell(geometry, other);
            }
            // If more follow, they may need the passage that sums up.
            let spare = usize::from(index + 1 < others.len());
            if !untold.is_empty() || passages(&teller.beats).len() + spare > most {
                teller.beats.truncate(told);
                untold.extend(other.marks.iter().filter_map(|&id| geometry.mark_of(id)));
            }
        }
        untold.sort_unstable();
        Some(Self { passages: passages(&teller.beats), beats: teller.beats, untold })
    }

    /// Whether a last passage follows those of the beats. A placement needs one, since its cell may
    /// hold a supposed digit until then.
    pub(crate) fn has_outcome(&self, step: &Step) -> bool {
        !self.untold.is_empty() || !step.placements().is_empty()
    }

    /// The marks that the run of this beat starts from.
    pub(crate) fn start_of(&self, index: usize) -> &[Mark] {
        let marks = self.beats[..=index].iter().rev().find_map(|beat| match beat {
            Beat::Start { marks, .. } => Some(&marks[..]),
            _ => None,
        });
        marks.unwrap_or_default()
    }
}

fn passages(beats: &[Beat]) -> Vec<Range<usize>> {
    let load = |beat: &Beat| match beat {
        Beat::Start { marks, .. } => marks.len().min(3),
        Beat::Case(_) | Beat::Force { .. } | Beat::Again(_) => 1,
        Beat::Narrow(Narrowing { left, .. }) => 1 + left.len().min(3),
        Beat::FailsAgain(_) | Beat::DeadEnd { .. } => 2,
    };
    let (mut passages, mut start) = (Vec::new(), 0);
    for branch in beats.split_inclusive(|beat| matches!(beat, Beat::DeadEnd { .. })) {
        let runs = even_runs(&branch.iter().map(load).collect::<Vec<_>>(), LOAD_OF_A_PASSAGE);
        passages.extend(runs.into_iter().map(|run| start + run.start..start + run.end));
        start += branch.len();
    }
    passages
}

#[derive(Default)]
struct Teller {
    beats: Vec<Beat>,
    /// The moves that have a number, from 1.
    numbered: Vec<(hitting::Mark, Unit)>,
    /// The cases that have failed, with their moves.
    lemmas: Vec<(Case, Vec<Move>)>,
    /// How many cases stand directly under the first supposition, in all runs so far.
    outer_cases: usize,
}

impl Teller {
    fn tell(&mut self, geometry: &Geometry, refutation: &Refutation) {
        let digits = |ids: &[hitting::Mark]| -> Option<Vec<Mark>> {
            ids.iter().map(|&id| geometry.mark_of(id)).collect()
        };
        let mut marks = digits(&refutation.marks).unwrap_or_default();
        marks.sort_unstable();
        let premise = digits(&refutation.premise).filter(|_| marks.len() > 1).unwrap_or_default();
        self.beats.push(Beat::Start { marks, premise });
        self.outer_cases =
            self.follow(&Move::of_refutation(geometry, refutation), None, self.outer_cases);
    }

    /// Tells moves up to their dead end. The cases among them are numbered on from `cases`, and the
    /// last such number is returned.
    fn follow(&mut self, mut moves: &[Move], own: Option<&Case>, mut cases: usize) -> usize {
        while let Some((made, rest)) = moves.split_first() {
            moves = rest;
            match *made {
                Move::Force(mark, truth) => self.force(mark, truth),
                Move::Narrow(ref narrowing) => self.beats.push(Beat::Narrow(narrowing.clone())),
                Move::DeadEnd(truth) => {
                    self.beats.push(Beat::DeadEnd { truth, case: own.cloned() })
                }
                Move::Suppose(mark) => {
                    let inner;
                    (inner, moves) = rest.split_at(length_of_case(rest));
                    if let Some(lemma) = self.lemma(mark, inner) {
                        self.beats.push(Beat::FailsAgain(lemma));
                        continue;
                    }
                    cases += 1;
                    let label =
                        own.map_or(cases.to_string(), |own| format!("{}.{cases}", own.label));
                    let case = Case { label, mark };
                    self.beats.push(Beat::Case(case.clone()));
                    self.follow(inner, Some(&case), 0);
                    self.lemmas.push((case, inner.to_vec()));
                }
            }
        }
        cases
    }

    /// An earlier case about the same mark that has all of these moves, and the same dead end.
    fn lemma(&self, mark: hitting::Mark, moves: &[Move]) -> Option<Case> {
        let covers = |(case, told): &&(Case, Vec<Move>)| {
            case.mark == mark
                && told.last() == moves.last()
                && moves.iter().all(|made| told.contains(made))
        };
        self.lemmas.iter().find(covers).map(|(case, _)| case.clone())
    }

    fn force(&mut self, mark: hitting::Mark, truth: Unit) {
        let next = self.numbered.len() + 1;
        let number = self
            .numbered
            .iter()
            .position(|&told| told == (mark, truth))
            .map_or(next, |place| place + 1);
        self.numbered.extend((number == next).then_some((mark, truth)));
        match self.beats.last_mut() {
            _ if number == next => self.beats.push(Beat::Force { number, mark, truth }),
            Some(Beat::Again(moves)) => moves.push((number, mark, truth)),
            _ => self.beats.push(Beat::Again(vec![(number, mark, truth)])),
        }
    }
}
