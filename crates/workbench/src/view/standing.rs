//! What each mark is to the proof in sight.

use hanbeon_sudoku::{Mark, Unit};

use crate::session::Workbench;

/// The first that fits a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standing {
    /// It is a digit on the board.
    Filled,
    Eliminated,
    Placed,
    /// The counterexample takes it.
    Chosen,
    /// It is in a truth, and in a link or a second truth. Or clues act, which need no links.
    Covered,
    /// It is in a truth alone.
    Uncovered,
    /// It is in a link, but in no truth.
    Linked,
    Idle,
}

/// The proof in sight, by its live marks.
pub(super) struct Standings<'a> {
    bench: &'a Workbench,
    pub(super) truths: Vec<(Unit, Vec<Mark>)>,
    pub(super) links: Vec<(Unit, Vec<Mark>)>,
    placements: Vec<Mark>,
    eliminations: Vec<Mark>,
    chosen: Vec<Mark>,
}

impl<'a> Standings<'a> {
    pub(super) fn new(bench: &'a Workbench) -> Self {
        let (draft, geometry) = (&bench.draft, bench.geometry());
        let with_marks = |units: Vec<Unit>| {
            let mut found = Vec::new();
            for unit in units {
                // A weight repeats its unit.
                if found.iter().all(|(known, _)| *known != unit) {
                    found.push((unit, draft.position.live_in(unit)));
                }
            }
            found
        };
        let [placements, eliminations] = bench.conclusions();
        let chosen = bench.counterexample().map(|(asked, choice)| [vec![asked], choice].concat());
        let (truths, links) =
            (with_marks(draft.premises.to_meet(geometry)), with_marks(bench.links()));
        Self { bench, truths, links, placements, eliminations, chosen: chosen.unwrap_or_default() }
    }

    pub(super) fn of(&self, mark: Mark) -> Standing {
        let count =
            |units: &[(Unit, Vec<Mark>)]| units.iter().filter(|it| it.1.contains(&mark)).count();
        match count(&self.truths) {
            _ if !self.bench.draft.position.is_candidate(mark) => Standing::Filled,
            _ if self.eliminations.contains(&mark) => Standing::Eliminated,
            _ if self.placements.contains(&mark) => Standing::Placed,
            _ if self.chosen.contains(&mark) => Standing::Chosen,
            0 if count(&self.links) > 0 => Standing::Linked,
            0 => Standing::Idle,
            1 if count(&self.links) == 0 && self.bench.draft.premises.clues.is_empty() => {
                Standing::Uncovered
            }
            _ => Standing::Covered,
        }
    }
}

impl Workbench {
    /// The candidate that is asked about and a mark for each truth, if it does not fall.
    pub(super) fn counterexample(&self) -> Option<(Mark, Vec<Mark>)> {
        let asked = self.draft.asked.filter(|_| !self.draft.premises.is_empty())?;
        Some((asked, self.report.counterexample.as_ref()?.on(self.geometry())))
    }
}
