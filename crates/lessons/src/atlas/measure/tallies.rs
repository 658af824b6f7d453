//! Which steps of real solutions are cases of the one argument.

use std::collections::BTreeMap;

use hanbeon_sudoku::{Pattern, Proof, Puzzle};
use rayon::prelude::*;

use super::walk::walk;
use crate::Example;
use crate::atlas::data::{Exception, Sample, Tally, is_named};

pub(super) fn tallies(puzzles: &[Puzzle]) -> anyhow::Result<BTreeMap<Sample, Tally>> {
    let sorted = |Example { position, step }: Example| {
        step.check(&position)?;
        let exception = match step.proof(position.geometry()) {
            Proof::Units(_) | Proof::Count(_) => None,
            Proof::Unique { .. } => Some(Exception::Uniqueness),
            Proof::Sum(_) => Some(Exception::Sums),
            _ => Some(Exception::Clues),
        };
        anyhow::Ok((step.technique(), matches!(step.pattern(), Pattern::Single { .. }), exception))
    };
    let solutions = puzzles.par_iter().map(|puzzle| {
        let steps = walk(puzzle.start().explain_assuming_unique(), &mut puzzle.start());
        steps.into_iter().filter(|it| is_named(it.step.technique())).map(sorted).collect()
    });
    let solutions: Vec<Vec<_>> = solutions.collect::<anyhow::Result<_>>()?;
    let mut tallies = BTreeMap::<Sample, Tally>::new();
    for (puzzle, steps) in puzzles.iter().zip(solutions) {
        let sample = match puzzle.givens().geometry() {
            geometry if geometry.is_classic() => Sample::Classic,
            geometry if geometry.has_cages() => Sample::Killer,
            geometry if geometry.has_clues() => Sample::Clues,
            _ => Sample::OtherGrids,
        };
        let Tally { puzzles, singles, cases, exceptions } = tallies.entry(sample).or_default();
        *puzzles += 1;
        for (technique, is_single, exception) in steps {
            *match exception {
                Some(why) => {
                    exceptions.entry(why).or_default().entry(technique.to_string()).or_default()
                }
                None if is_single => &mut *singles,
                None => &mut *cases,
            } += 1;
        }
    }
    Ok(tallies)
}
