//! Discovery, and the most useful of its shapes that no technique has.

use std::cmp::Reverse;

use hanbeon_sudoku::discovery::{
    Figures, Shape, Survey, named_shapes, solved_marks, techniques_with,
};
use hanbeon_sudoku::{Level, Position, PuzzleId};
use rayon::prelude::*;

use crate::atlas::data::{Find, Search};
use crate::atlas::specimen::Specimen;

/// How many extreme puzzles are searched, and for up to how many truths.
const SEARCHED: u32 = 10_000;
const MOST_TRUTHS: usize = 4;
/// More than the page shows, so that it can pass over those that get a name.
const FINDS: usize = 10;

pub(super) fn search() -> anyhow::Result<Search> {
    let empty = || Survey::new(MOST_TRUTHS).expect("it is within the limit");
    let walk = |mut survey: Survey<Position>, number: u32| {
        let puzzle = PuzzleId::new(Level::Extreme, number)?.generate();
        survey.walk(number.into(), &puzzle.start(), &solved_marks(puzzle.solution()));
        anyhow::Ok(survey)
    };
    let survey =
        (1..=SEARCHED).into_par_iter().try_fold(empty, walk).try_reduce(empty, |mut a, b| {
            a.merge(b);
            Ok(a)
        })?;
    let (mut shapes, totals) = survey.finish();
    let all = shapes.len() as u64;
    shapes.retain(|(shape, _)| techniques_with(shape).is_empty());
    shapes.sort_by_key(|(_, figures)| Reverse((figures.smallest, figures.count)));
    let find = |(shape, Figures { count, smallest, example, .. }): &(Shape, Figures<Position>)| {
        let specimen =
            Specimen { position: example.position().clone(), instance: example.instance() };
        // The table of names is a sample, so the finders are asked about the example itself.
        let is_unnamed = named_shapes(&specimen.position).iter().all(|(named, _)| named != shape);
        let example = specimen.link().to_string();
        is_unnamed.then_some(Find { count: *count, smallest: *smallest, example })
    };
    Ok(Search {
        puzzles: totals.walks,
        most_truths: MOST_TRUTHS,
        positions: totals.searched,
        shapes: all,
        unnamed: shapes.len() as u64,
        finds: shapes.iter().filter_map(find).take(FINDS).collect(),
    })
}
