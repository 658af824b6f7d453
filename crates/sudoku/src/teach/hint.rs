//! The way to the next digit.

use std::collections::BTreeSet;

use hanbeon_hitting::Conclusion;

use crate::mark::sorted;
use crate::route::is_single;
use crate::{Level, Position, Step, Technique, route};

/// The most positions whose steps one hint lists while it looks for a shorter route. A count
/// rather than a time, so that a position gets the same hint on every machine.
const SEARCH_BUDGET: usize = 150;

impl Position {
    /// Steps that end by placing a digit, or none if the grid is full or nothing applies.
    ///
    /// The route stays within the easiest level that reaches a digit, is the shortest found there,
    /// and holds only the eliminations that its digit depends on. Where it takes a chain or a net,
    /// it aims that at a candidate whose loss leaves a single, so one is enough.
    ///
    /// ```
    /// use hanbeon_sudoku::{Level, PuzzleId};
    ///
    /// let position = PuzzleId::new(Level::Medium, 1)?.generate().start();
    /// let steps = position.hint().expect("a numbered puzzle needs no guess");
    /// assert_eq!(steps[steps.len() - 1].placements().len(), 1);
    /// # Ok::<(), hanbeon_sudoku::BadPuzzleId>(())
    /// ```
    pub fn hint(&self) -> Option<Vec<Step>> {
        let mut plain = Vec::new();
        for step in self.follow(Self::step_towards_a_digit) {
            let is_last = !step.placements().is_empty();
            plain.push(step);
            if is_last {
                // Each step was the easiest on offer, so no easier level reaches a digit.
                let level = plain.iter().map(|step| step.technique().level()).max()?;
                let plain = route::trim(self, plain);
                let searched = self.shortest_route(level.min(Level::VeryHard), plain.len() - 1);
                return Some(searched.map_or(plain, |steps| route::trim(self, steps)));
            }
        }
        None
    }

    fn step_towards_a_digit(&self) -> Option<Step> {
        let leaves_a_single = |mark| {
            let mut without = self.clone();
            without.eliminate(mark);
            without.single().is_some()
        };
        let for_a_digit = || {
            self.argue(&[Conclusion::Eliminate], leaves_a_single, |search| {
                search.shortest_chain().or_else(|| search.shortest_net())
            })
        };
        let step = self.step_with_a_name(false).or_else(|| self.first_step(Technique::SetLogic));
        step.or_else(for_a_digit).or_else(|| self.general_step())
    }

    fn single(&self) -> Option<Step> {
        let mut singles = Level::Easy.techniques().filter(|&technique| is_single(technique));
        singles.find_map(|single| self.first_step(single))
    }

    /// Breadth first: the easiest of the shortest routes with 1 to `depth` eliminating steps.
    fn shortest_route(&self, level: Level, depth: usize) -> Option<Vec<Step>> {
        let techniques = level.techniques().filter(|&technique| !is_single(technique));
        let mut frontier = vec![(self.clone(), Vec::<Step>::new())];
        let (mut seen, mut budget) = (BTreeSet::new(), SEARCH_BUDGET);
        for _ in 0..depth {
            frontier.truncate(budget);
            budget -= frontier.len();
            let (mut next, mut finished) = (Vec::new(), Vec::new());
            for (position, steps) in &frontier {
                for step in techniques.clone().flat_map(|technique| position.steps(technique)) {
                    let all = steps.iter().chain([&step]);
                    if !seen.insert(sorted(all.flat_map(Step::eliminations).copied().collect())) {
                        continue;
                    }
                    let (after, has_placed) =
                        (position.after(&step), !step.placements().is_empty());
                    let route = steps.iter().cloned().chain([step]);
                    match after.single() {
                        _ if has_placed => finished.push(route.collect()),
                        Some(single) => finished.push(route.chain([single]).collect::<Vec<_>>()),
                        None => next.push((after, route.collect())),
                    }
                }
            }
            if let Some(easiest) = finished.into_iter().min_by_key(|route| difficulty(route)) {
                return Some(easiest);
            }
            frontier = next;
        }
        None
    }
}

/// How often the route uses each technique, the hardest first, so that easier routes compare as less.
pub(crate) fn difficulty(route: &[Step]) -> Vec<usize> {
    let uses = |&technique| route.iter().filter(|step| step.technique() == technique).count();
    Technique::ALL.iter().rev().map(uses).collect()
}
