//! A step: a technique, its pattern and its conclusions.

use super::chain::Inference;
use super::pattern::Pattern;
use super::technique::Technique;
use crate::model::{Mark, Position, sorted, with_board};

/// One use of a technique: its pattern and what follows from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    technique: Technique,
    pattern: Pattern,
    conclusions: Conclusions,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Conclusions {
    Place(Mark),
    Eliminate(Vec<Mark>),
}

impl Step {
    pub(crate) fn placing(technique: Technique, pattern: Pattern, mark: Mark) -> Self {
        Self { technique, pattern, conclusions: Conclusions::Place(mark) }
    }

    pub(crate) fn eliminating(technique: Technique, pattern: Pattern, marks: Vec<Mark>) -> Self {
        let marks = sorted(marks);
        Self { technique, pattern, conclusions: Conclusions::Eliminate(marks) }
    }

    pub(crate) fn named(self, technique: Technique) -> Self {
        Self { technique, ..self }
    }

    /// The number of truths in the pattern of a named extreme technique; for any other, 1.
    pub(crate) fn size(&self) -> usize {
        match &self.pattern {
            Pattern::FinnedFish(fish) => fish.bases.len(),
            Pattern::MultiColoring(coloring) => coloring.trees.iter().map(Vec::len).sum(),
            Pattern::Chain(chain) => chain.links.iter().map(Inference::size).sum(),
            Pattern::Blossom(blossom) => {
                1 + blossom.petals.iter().map(Inference::size).sum::<usize>()
            }
            Pattern::SueDeCoq(sets) => sets.core.len() + sets.wings[0].len() + sets.wings[1].len(),
            Pattern::Template(template) => template.truths.len(),
            Pattern::Count(count) => count.truths.len(),
            Pattern::Tridagon(tridagon) => tridagon.truths().len(),
            Pattern::Deadly(deadly) => {
                deadly.strong.len() + deadly.set.as_ref().map_or(0, |set| set.len())
            }
            Pattern::Trial(trial) => trial.turns.len(),
            Pattern::Single { .. }
            | Pattern::Fitting(_)
            | Pattern::Cage { .. }
            | Pattern::Sum { .. }
            | Pattern::Intersection { .. }
            | Pattern::NakedSubset { .. }
            | Pattern::HiddenSubset { .. }
            | Pattern::Fish { .. }
            | Pattern::Wing { .. }
            | Pattern::TwoLinks { .. }
            | Pattern::WWing { .. }
            | Pattern::Coloring { .. }
            | Pattern::General { .. } => 1,
        }
    }

    /// The technique's name.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// What the step saw.
    pub fn pattern(&self) -> &Pattern {
        &self.pattern
    }

    /// The marks that the step proves true.
    pub fn placements(&self) -> &[Mark] {
        match &self.conclusions {
            Conclusions::Place(mark) => std::slice::from_ref(mark),
            Conclusions::Eliminate(_) => &[],
        }
    }

    /// The marks that the step proves false, in reading order.
    pub fn eliminations(&self) -> &[Mark] {
        match &self.conclusions {
            Conclusions::Place(_) => &[],
            Conclusions::Eliminate(marks) => marks,
        }
    }

    /// The constraints and equations that the step reads as a whole. This is for Hanbeon's own crates,
    /// and promises nothing.
    #[doc(hidden)]
    pub fn conditions(&self) -> Vec<usize> {
        match &self.pattern {
            Pattern::Fitting(fitting) => fitting.conditions(),
            Pattern::Trial(trial) => trial.conditions(),
            _ => Vec::new(),
        }
    }

    pub(crate) fn conclusions(&self) -> &[Mark] {
        if self.placements().is_empty() { self.eliminations() } else { self.placements() }
    }
}

impl Position {
    /// Draws the step's conclusions. Those that are about no candidate here are skipped.
    pub fn apply(&mut self, step: &Step) {
        for &mark in step.placements() {
            if self.is_candidate(mark) {
                with_board!(&mut self.board, board => board.place(mark));
            }
        }
        step.eliminations().iter().for_each(|&mark| self.rule_out(mark));
    }

    /// A copy with the step [applied](Self::apply). This is for Hanbeon's own crates, and promises
    /// nothing.
    #[doc(hidden)]
    #[must_use]
    pub fn after(&self, step: &Step) -> Self {
        let mut next = self.clone();
        next.apply(step);
        next
    }
}
