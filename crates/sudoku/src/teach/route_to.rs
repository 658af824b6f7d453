//! Whether a digit can be worked out before any other is placed.

use hanbeon_hitting::MarkSet;

use crate::route::{is_single, trim};
use crate::{Level, Mark, Position, Step};

impl Position {
    /// Eliminations and then a step that places the mark, if the level's techniques get there
    /// without filling another cell. Levels above very hard count as that.
    ///
    /// ```
    /// use hanbeon_sudoku::{Level, PuzzleId};
    ///
    /// let puzzle = PuzzleId::new(Level::Easy, 1)?.generate();
    /// let follows = |&mark: &_| puzzle.start().route_to(mark, Level::Easy).is_some();
    /// assert!((1..40).contains(&puzzle.solution().marks().filter(follows).count()));
    /// # Ok::<(), hanbeon_sudoku::BadPuzzleId>(())
    /// ```
    pub fn route_to(&self, mark: Mark, level: Level) -> Option<Vec<Step>> {
        self.is_candidate(mark).then_some(())?;
        let techniques = level.min(Level::VeryHard).techniques();
        let places_it = |step: &Step| step.placements() == [mark];
        let single = |position: &Self| {
            let mut singles = techniques.clone().filter(|&technique| is_single(technique));
            singles.find_map(|technique| position.find_step(technique, places_it))
        };
        let (mut position, mut route) = (self.clone(), Vec::new());
        while !route.last().is_some_and(places_it) {
            let is_allowed = |step: &Step| step.placements().is_empty() || places_it(step);
            let eliminations = || {
                let others = techniques.clone().filter(|&technique| !is_single(technique));
                let all = |technique| position.steps(technique).into_iter().filter(is_allowed);
                let mut steps =
                    others.map(|each| Vec::from_iter(all(each))).find(|steps| !steps.is_empty())?;
                let settles =
                    |step: &Step| places_it(step) || single(&position.after(step)).is_some();
                Some(steps.swap_remove(steps.iter().position(settles).unwrap_or(0)))
            };
            let step = single(&position).or_else(eliminations)?;
            position.apply(&step);
            route.push(step);
        }
        Some(trim(self, self.bearing_on_the_last(route)))
    }

    /// Drops the steps that touch no truth of a later one, which is far quicker than `trim`. A
    /// cage's steps rest on more than their truths.
    fn bearing_on_the_last(&self, route: Vec<Step>) -> Vec<Step> {
        let geometry = self.geometry();
        if geometry.has_cages() || route.len() == 1 {
            return route;
        }
        let (live, mut needed, mut kept) = (self.live_marks(), MarkSet::default(), Vec::new());
        for step in route.into_iter().rev() {
            let is_needed = |&mark| needed.contains(geometry.mark_id(mark));
            if kept.is_empty() || step.eliminations().iter().any(is_needed) {
                for &truth in step.proof(geometry).truths() {
                    geometry.game().live_in(truth, &live).for_each(|id| needed.insert(id));
                }
                kept.insert(0, step);
            }
        }
        kept
    }
}
