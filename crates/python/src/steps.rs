//! The calls that give or check steps.

use hanbeon_api::{self as api, About, Options, Style};
use hanbeon_present::Picture;
use pyo3::prelude::*;

use crate::errors::choose;
use crate::puzzle::{Puzzle, json, voice};

/// The patterns behind a document's steps, which a picture needs and JSON does not have.
#[pyclass(frozen, module = "hanbeon._native")]
pub(crate) struct Steps(Option<api::Steps>);

#[pymethods]
impl Steps {
    fn svg(&self, py: Python<'_>, index: usize, candidates: bool) -> Option<String> {
        let steps = self.0.as_ref()?;
        py.detach(|| {
            let before = steps.map(|position, _| position.clone()).nth(index)?;
            let mut picture = Picture::new(steps.voice(), candidates);
            picture.add_step(&before, &steps[index], Some(index + 1));
            Some(hanbeon_packs::picture_svg(&picture))
        })
    }
}

#[pyfunction]
pub(crate) fn hint(
    py: Python<'_>,
    puzzle: &Puzzle,
    language: &str,
    cells: &str,
) -> PyResult<(String, Steps)> {
    let voice = voice(language, cells)?;
    puzzle.ask(py, |setup, mut options| {
        options.voice = voice;
        let hint = api::hint(setup, &options)?;
        Ok((json(&About::new(setup, &hint)), Steps(hint.steps)))
    })
}

#[pyfunction]
pub(crate) fn explain(
    py: Python<'_>,
    puzzle: &Puzzle,
    language: &str,
    cells: &str,
    style: &str,
    short: bool,
    assume_unique: bool,
) -> PyResult<(String, Steps)> {
    let (voice, style) = (voice(language, cells)?, choose("style", style, Style::ALL, Style::id)?);
    puzzle.ask(py, |setup, mut options| {
        (options.voice, options.style) = (voice, style);
        (options.short, options.assume_unique) = (short, assume_unique);
        let explanation = api::explain(setup, &options)?;
        Ok((json(&About::new(setup, &explanation)), Steps(Some(explanation.steps))))
    })
}

#[pyfunction]
pub(crate) fn verify(py: Python<'_>, document: &[u8], partial: bool) -> String {
    let mut options = Options::default();
    options.partial = partial;
    py.detach(|| json(&api::verify(document, &options)))
}
