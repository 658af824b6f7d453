//! A position as something that a survey can walk, and the way back from its proofs to steps.

use hanbeon_hitting::discover::{Instance, Shapeless, Walker};
use hanbeon_hitting::{self as hitting, Conclusion, Game, MarkSet};

use crate::model::{Grid, Mark, Position, with_board};
use crate::step::{Step, Technique};
use crate::techniques::step_of;

/// Proofs use cells, zones and cages. A clue has no units that a proof could name, so it acts only
/// between the searches, each clue by itself.
impl Walker for Position {
    fn game(&self) -> &Game {
        self.geometry().zone_game()
    }

    fn live(&self) -> MarkSet {
        self.zone_marks()
    }

    fn is_open(&self, mark: hitting::Mark) -> bool {
        self.has_candidate(mark)
    }

    fn conclude(&mut self, conclusion: Conclusion) {
        let mark = self.geometry().mark_of(conclusion.mark());
        let Some(mark) = mark.filter(|&mark| self.is_candidate(mark)) else { return };
        match conclusion {
            Conclusion::Place(_) => with_board!(&mut self.board, board => board.place(mark)),
            Conclusion::Eliminate(_) => self.rule_out(mark),
        }
    }

    fn follow_other_rules(&mut self) -> bool {
        let steps =
            [Technique::CageCombination, Technique::OneClue].map(|it| self.graded_steps(it));
        steps.iter().flatten().map(|step| self.apply(step)).count() > 0
    }

    fn may_spend(&self, work: u64) -> bool {
        self.spend(work)
    }
}

/// A solution, as a survey takes it.
pub fn solved_marks(solution: &Grid) -> MarkSet {
    Position::unchecked(solution).zone_marks()
}

/// For [`discovery`](crate::discovery). These promise nothing.
#[doc(hidden)]
impl Position {
    /// The minimal proof that the truths of a step give of one of its conclusions, with its shape.
    pub fn instance_of(&self, step: &Step, target: Mark) -> Result<Instance, Shapeless> {
        let places = step.placements().contains(&target);
        let claim = if places { Conclusion::Place } else { Conclusion::Eliminate };
        let mut truths = step.proof(self.geometry()).truths().to_vec();
        // A count lists a truth as often as its weight.
        truths.dedup();
        Instance::new(self.game(), &self.live(), &truths, claim(self.geometry().mark_id(target)))
    }

    /// A proof about a candidate, as a step of set logic.
    pub fn step_of(&self, instance: &Instance) -> Option<Step> {
        step_of(self.geometry(), instance.deduction())
    }
}
