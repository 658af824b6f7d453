//! One puzzle, and the calls on it that give no steps.

use hanbeon_api::{self as api, Move, Options, Refusal, RefusalKind, Subject, Triple};
use hanbeon_formats::{Doubts, Format};
use hanbeon_present::{Language, Notation, Voice};
use hanbeon_sudoku::{Geometry, Grid, Setup, Unrated, Variant};
use pyo3::prelude::*;
use serde::Serialize;

use crate::errors::{choose, exception, invalid, unsupported};
use crate::work::watched;

/// The most solutions that are counted at full speed, which cannot be interrupted.
const QUICK_COUNT: u64 = 1_000_000;

#[pyclass(frozen, module = "hanbeon._native")]
pub(crate) struct Puzzle(pub(crate) Setup);

impl Puzzle {
    /// The moves are put in order, so that equal positions have the same JSON.
    pub(crate) fn new(setup: impl Into<Setup>) -> Self {
        let mut setup = setup.into();
        setup.entries.sort();
        setup.removed.sort();
        setup.removed.dedup();
        Self(setup)
    }

    pub(crate) fn geometry(&self) -> &Geometry {
        self.0.givens.geometry()
    }

    /// Runs a command without the GIL, and raises its refusal.
    pub(crate) fn ask<T: Send>(
        &self,
        py: Python<'_>,
        command: impl FnOnce(&Setup, Options) -> Result<T, Refusal> + Send,
    ) -> PyResult<T> {
        watched(py, |watch| command(&self.0, watch.options()))?.map_err(|mut refusal| {
            let has_rules_text = !self.geometry().layout().preface.rules_text.is_empty();
            let is_flawed = matches!(refusal.error, RefusalKind::None | RefusalKind::Multiple);
            let note = Doubts { has_rules_text, ..Doubts::default() }.note(is_flawed);
            refusal.message.extend(note.map(|note| format!("; {note}")));
            exception(refusal)
        })
    }
}

#[pymethods]
impl Puzzle {
    /// The empty grid of a variant whose puzzles all have the same rules.
    #[staticmethod]
    fn empty(rules: &str) -> PyResult<Self> {
        let geometry = choose("rules", rules, Variant::ALL, Variant::id)?.geometry();
        let lacking = || invalid(format!("each {rules} puzzle has its own rules: pass the Puzzle"));
        Ok(Self::new(Grid::empty(&geometry.ok_or_else(lacking)?)))
    }

    /// A classic puzzle from just its 81 cells, for which the general reader is slow to start.
    #[staticmethod]
    fn from_line(line: &str) -> Option<Self> {
        line.parse::<Grid>().ok().map(Self::new)
    }

    #[staticmethod]
    fn from_json(json: &str) -> PyResult<Self> {
        let object = serde_json::from_str(json).map_err(invalid)?;
        hanbeon_formats::from_json(&object).map(Self::new).map_err(invalid)
    }

    fn to_json(&self) -> String {
        hanbeon_formats::to_json(&self.0).to_string()
    }

    /// The value of `puzzle` in a document: a line if that can hold it, and otherwise JSON.
    fn to_line(&self) -> String {
        api::puzzle_line(&self.0)
    }

    fn cells(&self) -> String {
        self.0.grid().to_string()
    }

    fn digits(&self) -> Vec<u8> {
        digits_of(&self.0.grid())
    }

    /// A set of bits for each cell.
    fn candidates(&self) -> PyResult<Vec<u16>> {
        let position = self.0.position().map_err(invalid)?;
        let bits =
            |cell| position.candidates(cell).iter().map(|it| 1 << (it.value() - 1)).sum::<u16>();
        Ok(self.geometry().cells().map(bits).collect())
    }

    fn size(&self) -> usize {
        self.geometry().size()
    }

    fn variant(&self) -> Option<&'static str> {
        self.geometry().variant().map(Variant::id)
    }

    /// These givens under the same rules.
    fn with_givens(&self, digits: &[u8]) -> Self {
        Self::new(grid_of(self.geometry(), digits))
    }

    fn with_move(&self, mark: Triple, eliminates: bool) -> PyResult<Self> {
        let mut setup = self.0.clone();
        let [row, column, _] = mark;
        let mark = api::read_mark(self.geometry(), mark).map_err(exception)?;
        if eliminates {
            setup.removed.push(mark);
        } else if setup.givens.get(mark.cell).is_some() {
            return Err(invalid(format!("r{row}c{column} holds a given")));
        } else {
            setup.entries.retain(|entry| entry.cell != mark.cell);
            setup.entries.push(mark);
        }
        Ok(Self::new(setup))
    }

    fn solve(&self, py: Python<'_>, first: bool) -> PyResult<Self> {
        self.ask(py, |setup, mut options| {
            options.first = first;
            Ok(Self::new(api::solve(setup, &options)?.solution))
        })
    }

    fn count(&self, py: Python<'_>, limit: u64) -> PyResult<u64> {
        self.ask(py, |setup, options| count(setup, limit, &options))
    }

    fn grade(&self, py: Python<'_>) -> PyResult<String> {
        self.ask(py, |setup, options| Ok(json(&api::grade(setup, &options)?)))
    }

    fn rate(&self, py: Python<'_>) -> PyResult<f64> {
        check_scale(self.geometry()).map_err(unsupported)?;
        self.ask(py, |setup, options| rate(setup, &options))
    }

    fn canonical(&self, py: Python<'_>) -> PyResult<Self> {
        py.detach(|| canonical(&self.0)).map(Self::new).map_err(unsupported)
    }

    fn judge(&self, py: Python<'_>, mark: Triple, eliminates: bool) -> PyResult<String> {
        let moves = [move_of(mark, eliminates)];
        self.ask(py, |setup, options| Ok(json(&api::judge(setup, &moves, &options)?)))
    }

    fn svg(&self, py: Python<'_>, candidates: bool, language: &str) -> PyResult<String> {
        let voice = voice(language, Notation::default().id())?;
        self.ask(py, |setup, mut options| {
            (options.voice, options.candidates) = (voice, candidates);
            Ok(hanbeon_packs::picture_svg(&api::draw(setup, Subject::Position, &options)?.picture))
        })
    }
}

/// The puzzles as the text of one file.
#[pyfunction]
pub(crate) fn convert(py: Python<'_>, puzzles: Vec<Py<Puzzle>>, to: &str) -> PyResult<String> {
    let format = choose("the format", to, Format::ALL, Format::id)?;
    let write = |(index, puzzle): (usize, &Py<Puzzle>)| {
        format.write(&puzzle.get().0).map_err(|lack| match puzzles.len() {
            1 => unsupported(lack),
            _ => unsupported(format!("puzzles[{index}]: {lack}")),
        })
    };
    let texts: PyResult<Vec<_>> = watched(py, |watch| {
        puzzles.iter().enumerate().take_while(|_| !watch.is_stopped()).map(write).collect()
    })?;
    Ok([format.header(), &texts?.join(format.separator()), format.footer()].concat())
}

/// A search that can be stopped lists the solutions of a classic puzzle, which is slower. So it is
/// left for counts that would take long anyway.
pub(crate) fn count(setup: &Setup, limit: u64, options: &Options) -> Result<u64, Refusal> {
    if setup.givens.geometry().is_classic() {
        let quick = api::count(setup, limit.min(QUICK_COUNT), &Options::default())?;
        if !quick.limit_reached || limit <= QUICK_COUNT {
            return Ok(quick.count);
        }
    }
    Ok(api::count(setup, limit, options)?.count)
}

pub(crate) fn check_scale(geometry: &Geometry) -> Result<(), Unrated> {
    (geometry.variant() == Some(Variant::Classic)).then_some(()).ok_or(Unrated::NotClassic)
}

pub(crate) fn rate(setup: &Setup, options: &Options) -> Result<f64, Refusal> {
    let mut options = options.clone();
    options.rating = true;
    Ok(api::grade(setup, &options)?.rating.unwrap_or(Err(Unrated::NotClassic))?.into())
}

/// The format has the words for why there is none.
pub(crate) fn canonical(setup: &Setup) -> Result<Grid, String> {
    let reason = || Format::Canonical.write(setup).err().map(|lack| lack.to_string());
    setup.givens.canonical().ok_or_else(|| reason().unwrap_or_default())
}

pub(crate) fn move_of(mark: Triple, eliminates: bool) -> Move {
    if eliminates { Move::Eliminate(mark) } else { Move::Place(mark) }
}

pub(crate) fn voice(language: &str, cells: &str) -> PyResult<Voice> {
    let language = choose("language", language, Language::ALL, Language::id)?;
    Ok(Voice::new(language, choose("cells", cells, Notation::ALL, Notation::id)?))
}

pub(crate) fn json(document: &impl Serialize) -> String {
    serde_json::to_string(document).expect("documents have only text as keys")
}

pub(crate) fn digits_of(grid: &Grid) -> Vec<u8> {
    let digit = |cell| grid.get(cell).map_or(0, |digit| digit.value() as u8);
    grid.geometry().cells().map(digit).collect()
}

pub(crate) fn grid_of(geometry: &Geometry, digits: &[u8]) -> Grid {
    let mut grid = Grid::empty(geometry);
    for (cell, &value) in geometry.cells().zip(digits) {
        grid.set(cell, geometry.digit(value.into()));
    }
    grid
}
