//! Why a digit does or does not go in a cell.

use crate::hint::difficulty;
use crate::techniques::general::BOTH_WAYS;
use crate::{Level, Mark, Pattern, Position, Step, route};

/// The shortest argument found for or against a mark.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// This digit is on the board: the mark itself, another in its cell, or its own in a peer.
    OnBoard(Mark),
    /// The position was set up without this candidate.
    Removed,
    /// The last of these steps places the mark, eliminates it, or places one of its rivals.
    Steps(Vec<Step>),
    /// The known techniques do not reach the mark.
    Unknown,
}

impl Position {
    /// Argues for or against a mark, from the position alone: the solution is never consulted.
    ///
    /// ```
    /// use hanbeon_sudoku::{Level, PuzzleId, Reason};
    ///
    /// let puzzle = PuzzleId::new(Level::Easy, 1)?.generate();
    /// let position = puzzle.start();
    /// let open = puzzle.solution().marks().find(|&mark| position.is_candidate(mark));
    /// assert!(matches!(position.why(open.expect("some cell is empty")), Reason::Steps(_)));
    /// # Ok::<(), hanbeon_sudoku::BadPuzzleId>(())
    /// ```
    pub fn why(&self, mark: Mark) -> Reason {
        if let Some(digit) = self.digit(mark.cell) {
            return Reason::OnBoard(Mark { digit, ..mark });
        }
        if !self.is_candidate(mark) {
            let blocker = self.grid().blocker(mark);
            return blocker.map_or(Reason::Removed, |cell| Reason::OnBoard(Mark { cell, ..mark }));
        }
        let shortest = |routes: Vec<Vec<Step>>| {
            routes.into_iter().map(|steps| route::trim(self, steps)).min_by_key(|steps| {
                let lengths = steps.iter().map(Step::length);
                (lengths.sum::<usize>(), difficulty(steps))
            })
        };
        let net =
            |position: &Self| position.argue(BOTH_WAYS, |each| each == mark, |s| s.shortest_net());
        // One net about the mark is shorter than the many that the ordinary solution would take.
        let any_step = |position: &Self| {
            let step = position.step_with_a_name(false).or_else(|| position.chain_deciding(mark));
            step.or_else(|| net(position)).or_else(|| position.general_step())
        };
        shortest(self.routes_deciding(mark, self.path()))
            .or_else(|| shortest(self.routes_deciding(mark, self.follow(any_step))))
            .map_or(Reason::Unknown, Reason::Steps)
    }

    fn chain_deciding(&self, mark: Mark) -> Option<Step> {
        self.argue(BOTH_WAYS, |each| each == mark, |search| search.shortest_chain())
    }

    /// Walks the path until it decides the mark, and tries a shortcut wherever the way ahead has
    /// changed: at the start, and after each run of eliminations.
    fn routes_deciding(&self, mark: Mark, mut path: impl Iterator<Item = Step>) -> Vec<Vec<Step>> {
        let (mut routes, mut walked, mut position) = (Vec::new(), Vec::<Step>::new(), self.clone());
        let mut shortest_chain = usize::MAX;
        loop {
            let next = path.next();
            let eliminates =
                |step: Option<&Step>| step.is_some_and(|step| step.placements().is_empty());
            if walked.is_empty() || (eliminates(walked.last()) && !eliminates(next.as_ref())) {
                let chain = position.chain_deciding(mark);
                if let Some(chain) = chain.filter(|chain| chain.length() < shortest_chain) {
                    shortest_chain = chain.length();
                    routes.push([walked.clone(), vec![chain]].concat());
                }
            }
            let direct = position
                .step_deciding(mark)
                .or_else(|| next.clone().filter(|step| position.decides(step, mark)));
            if let Some(step) = direct {
                let only_this = step.keeping(&position, |&other| other == mark);
                walked.push(only_this.unwrap_or(step));
                routes.push(walked);
                return routes;
            }
            let Some(step) = next else { return routes };
            position.apply(&step);
            walked.push(step);
        }
    }

    fn step_deciding(&self, mark: Mark) -> Option<Step> {
        let mut techniques = Level::VeryHard.techniques();
        techniques.find_map(|technique| self.find_step(technique, |step| self.decides(step, mark)))
    }

    fn decides(&self, step: &Step, mark: Mark) -> bool {
        !self.after(step).is_candidate(mark)
    }
}

impl Step {
    /// How many inferences a reader has to follow. A pattern of the four levels is seen at a glance.
    fn length(&self) -> usize {
        match self.pattern() {
            Pattern::General { deduction } => deduction.length(),
            _ => self.size(),
        }
    }
}
