//! `judge`.

use std::cell::OnceCell;

use hanbeon_sudoku::{Grid, Level, Mark, Position, Setup, Step, Technique};
use serde::{Deserialize, Serialize};

use super::mistakes::sift;
use crate::json::{Refusal, Triple, as_optional_text, read_mark, triples};
use crate::options::Options;

/// A move that someone proposes. In JSON it is `{"place": [1, 2, 3]}` or `{"eliminate": [1, 2, 3]}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Move {
    /// The digit goes in the cell.
    Place(Triple),
    /// It does not.
    Eliminate(Triple),
}

/// The result of [`judge`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Judgements {
    /// One for each move, in order.
    pub moves: Vec<Judgement>,
    /// The position's mistakes, as [`hint`](crate::hint) lists them. The moves are judged without them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub mistakes: Vec<Triple>,
}

/// What [`judge`] says of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Judgement {
    /// How the move stands.
    pub verdict: Standing,
    /// If it follows, the easiest technique that shows it in one step, or else the hardest on the way.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_optional_text")]
    pub technique: Option<Technique>,
}

/// How a move stands in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Standing {
    /// It follows now, as [`judge`] defines that.
    Follows,
    /// It is true, but does not follow yet.
    Early,
    /// It goes against the solution.
    Wrong,
    /// It is true and changes nothing: the digit is in the cell already, or is no candidate there.
    Known,
    /// Its row, column or digit is out of range.
    Invalid,
}

impl Standing {
    /// The standing as JSON spells it.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Follows => "follows",
            Self::Early => "early",
            Self::Wrong => "wrong",
            Self::Known => "known",
            Self::Invalid => "invalid",
        }
    }
}

/// Judges each move on its own, in a position with one solution. A true move *follows now* in three
/// cases, none of which assumes uniqueness:
///
/// 1. One step of the four levels, as [`steps`](crate::steps) lists them, makes the move or places a
///    digit that removes the candidate.
/// 2. It is a placement that eliminations lead to with no other cell filled first: those of the
///    [`hint`](crate::hint), or any of the level that the hint takes, up to very hard.
/// 3. The position is graded extreme, its hint takes more than the easy level, and one extreme step
///    makes the move or leaves it as a single. A forcing net counts only as the hint's first step, or
///    where no other technique has one.
pub fn judge(setup: &Setup, moves: &[Move], options: &Options) -> Result<Judgements, Refusal> {
    let (position, mistakes) = sift(setup, options)?;
    let solution = options.search(&position, Position::solve)??;
    let moves = options.search(&position, |position| {
        let judge = Judge::new(position, solution);
        moves.iter().map(|&proposed| judge.judgement(proposed)).collect()
    })?;
    Ok(Judgements { moves, mistakes: triples(position.geometry(), &mistakes) })
}

/// A position, and the searches that its moves share. Each runs when a move first needs it.
struct Judge<'a> {
    position: &'a Position,
    solution: Grid,
    instances: Vec<(Technique, OnceCell<Vec<Step>>)>,
    hint: OnceCell<Vec<Step>>,
    is_extreme: OnceCell<bool>,
}

impl<'a> Judge<'a> {
    fn new(position: &'a Position, solution: Grid) -> Self {
        let techniques = Level::Extreme.techniques_for(position.geometry());
        let instances = techniques.map(|technique| (technique, OnceCell::new())).collect();
        Self { position, solution, instances, hint: OnceCell::new(), is_extreme: OnceCell::new() }
    }

    fn judgement(&self, proposed: Move) -> Judgement {
        let (triple, holds) = match proposed {
            Move::Place(triple) => (triple, true),
            Move::Eliminate(triple) => (triple, false),
        };
        let Ok(mark) = read_mark(self.position.geometry(), triple) else {
            return Judgement { verdict: Standing::Invalid, technique: None };
        };
        let (verdict, technique) = if (self.solution.get(mark.cell) == Some(mark.digit)) != holds {
            (Standing::Wrong, None)
        } else if !self.position.is_candidate(mark) {
            (Standing::Known, None)
        } else {
            let technique = self.technique_for(mark, holds);
            (if technique.is_some() { Standing::Follows } else { Standing::Early }, technique)
        };
        Judgement { verdict, technique }
    }

    fn technique_for(&self, mark: Mark, holds: bool) -> Option<Technique> {
        let decides = |step: &&Step| !self.position.after(step).is_candidate(mark);
        let graded = || self.steps(|technique| technique.level() < Level::Extreme);
        if let Some(step) = graded().find(decides) {
            return Some(step.technique());
        }
        let hint = self.hint.get_or_init(|| self.position.hint().unwrap_or_default());
        let level = hardest(hint).map_or(Level::Extreme, Technique::level);
        if holds && let Some(route) = self.position.route_to(mark, level) {
            return hardest(&route);
        }
        if hint.last().is_some_and(|step| step.placements().contains(&mark)) {
            return hardest(hint);
        }
        // An explanation may pass over an easier digit that leads nowhere, but never over a single.
        let is_extreme = || self.position.grade().level() == Level::Extreme;
        (level > Level::Easy && *self.is_extreme.get_or_init(is_extreme)).then_some(())?;
        let leaves_single = |step: &&Step| {
            holds
                && step.placements().is_empty()
                && self.position.after(step).route_to(mark, Level::Easy).is_some()
        };
        let is_net = |technique| technique == Technique::ForcingNet;
        let has_others = self.steps(|technique| !is_net(technique)).next().is_some();
        let counts = |it: Technique| it.level() == Level::Extreme && !(is_net(it) && has_others);
        let mut steps = self.steps(counts).chain(hint.first());
        steps.find(|step| decides(step) || leaves_single(step)).map(Step::technique)
    }

    /// The instances of the wanted techniques, easiest first.
    fn steps(&self, is_wanted: impl Fn(Technique) -> bool) -> impl Iterator<Item = &Step> {
        let wanted = self.instances.iter().filter(move |(technique, _)| is_wanted(*technique));
        wanted.flat_map(|(technique, steps)| steps.get_or_init(|| self.position.steps(*technique)))
    }
}

fn hardest(route: &[Step]) -> Option<Technique> {
    route.iter().map(Step::technique).max()
}
