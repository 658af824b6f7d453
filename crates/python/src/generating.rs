//! Numbered puzzles.

use std::sync::OnceLock;

use hanbeon_api as api;
use hanbeon_sudoku::{Design, Level, PracticeId, Symmetry, Technique, Variant};
use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;

use crate::errors::{choose, exception, invalid};
use crate::puzzle::{Puzzle, digits_of};
use crate::work;

#[derive(FromPyObject)]
pub(crate) struct Order {
    level: Option<String>,
    variant: String,
    needs: Option<String>,
    symmetry: Option<String>,
    minimal: bool,
}

impl Order {
    fn design(&self) -> PyResult<Design> {
        let practised = Vec::from_iter(PracticeId::all_techniques());
        let level = |id| choose("level", id, Level::ALL, Level::id);
        let needs = |id| choose("needs", id, &practised, Technique::id);
        let symmetry = |id| choose("symmetry", id, Symmetry::ALL, Symmetry::id);
        let mut design = Design::default();
        design.variant = choose("variant", &self.variant, Variant::ALL, Variant::id)?;
        design.level = self.level.as_deref().map(level).transpose()?;
        design.needs = self.needs.as_deref().map(needs).transpose()?;
        design.symmetry = self.symmetry.as_deref().map(symmetry).transpose()?;
        design.minimal = self.minimal;
        let design = api::series(design)
            .ok_or_else(|| invalid("choose a level, or a technique that the puzzle needs"))?;
        design.check().map_err(invalid)?;
        Ok(design)
    }
}

/// The size, the givens, the solutions, and the puzzles if each has rules of its own.
type Made<'py> = (usize, Bound<'py, PyArray1<u8>>, Bound<'py, PyArray1<u8>>, Vec<Puzzle>);

#[pyfunction]
pub(crate) fn generate<'py>(
    py: Python<'py>,
    order: Order,
    numbers: Vec<u32>,
    threads: Option<usize>,
) -> PyResult<Made<'py>> {
    let (design, failure) = (order.design()?, OnceLock::new());
    let made = work::map(py, threads, numbers.len(), |index, options| {
        failure.get().is_none().then_some(())?;
        let made = api::generate_designed(&design, numbers[index], options);
        made.map_err(|fault| failure.set(fault)).ok()
    })?;
    if let Some(fault) = failure.into_inner() {
        return Err(exception(fault.into()));
    }
    let (mut givens, mut solutions, mut puzzles) = (Vec::new(), Vec::new(), Vec::new());
    py.detach(|| {
        for made in made.into_iter().flatten() {
            givens.extend(digits_of(&made.givens));
            solutions.extend(made.solution.iter().flat_map(digits_of));
            puzzles.extend((!design.variant.has_fixed_rules()).then(|| Puzzle::new(made.givens)));
        }
    });
    Ok((design.variant.size(), givens.into_pyarray(py), solutions.into_pyarray(py), puzzles))
}
