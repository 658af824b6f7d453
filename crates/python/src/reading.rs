//! The puzzles of a stream, as objects or as rows of digits.

use std::io::{self, Cursor, Read};
use std::num::NonZeroUsize;

use hanbeon_formats::{Malformed, Options, Record};
use hanbeon_sudoku::Geometry;
use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyIterator;

use crate::puzzle::{Puzzle, digits_of};
use crate::work::watched;

const NO_ROW: &str = "an array holds only digits, and this puzzle has other rules or removed \
    candidates; name its rules with `rules`, or use hanbeon.read";

#[derive(FromPyObject)]
pub(crate) struct Source {
    blocks: Py<PyIterator>,
    rules: Option<Py<Puzzle>>,
    column: Option<NonZeroUsize>,
    skips_faults: bool,
}

/// A line if there is one, a message, and whether a puzzle was lost.
type Remark = (Option<u64>, String, bool);

#[pyfunction]
pub(crate) fn read(py: Python<'_>, source: Source) -> PyResult<(Vec<Puzzle>, Vec<Remark>)> {
    let mut puzzles = Vec::new();
    let remarks = source.visit(py, |record| {
        puzzles.push(Puzzle::new(record.setup().map_err(fault)?));
        Ok(())
    })?;
    Ok((puzzles, remarks))
}

#[pyfunction]
pub(crate) fn read_digits<'py>(
    py: Python<'py>,
    source: Source,
) -> PyResult<(Bound<'py, PyArray1<u8>>, Vec<Remark>)> {
    let rules = source.geometry().unwrap_or_else(Geometry::classic);
    let (is_classic, mut digits) = (rules.is_classic(), Vec::new());
    let remarks = source.visit(py, |record| {
        if let Some(plain) = record.digits().filter(|_| is_classic) {
            digits.extend_from_slice(plain);
            return Ok(());
        }
        let setup = record.setup().map_err(fault)?;
        if !has_rules(setup.givens.geometry(), &rules) || !setup.removed.is_empty() {
            return Err((Some(record.line()), NO_ROW.to_owned(), true));
        }
        digits.extend(digits_of(&setup.grid()));
        Ok(())
    })?;
    Ok((digits.into_pyarray(py), remarks))
}

/// Titles and the symbols for digits are no rules.
fn has_rules(geometry: &Geometry, rules: &Geometry) -> bool {
    let [mut layout, wanted] = [geometry, rules].map(|each| each.layout().clone());
    (layout.symbols, layout.preface) = (wanted.symbols, wanted.preface.clone());
    layout == wanted
}

fn fault(Malformed { line, cause, .. }: Malformed) -> Remark {
    (Some(line), cause.to_string(), true)
}

impl Source {
    fn geometry(&self) -> Option<Geometry> {
        self.rules.as_ref().map(|puzzle| puzzle.get().geometry().clone())
    }

    fn visit(
        &self,
        py: Python<'_>,
        mut take: impl FnMut(&Record) -> Result<(), Remark> + Send,
    ) -> PyResult<Vec<Remark>> {
        let options = self.geometry().into_iter().fold(Options::new(), Options::geometry);
        let options = self.column.into_iter().fold(options, Options::column);
        watched(py, |watch| {
            let (blocks, mut remarks) = (&self.blocks, Vec::new());
            let records = options.read(Blocks { blocks, current: Cursor::default() });
            for record in records.take_while(|_| !watch.is_stopped()) {
                let record = match record.map_err(io::Error::downcast::<PyErr>) {
                    Ok(record) => record,
                    Err(Ok(raised)) => return Err(raised),
                    Err(Err(error)) => return Ok(vec![(None, error.to_string(), true)]),
                };
                let doubts = record.doubts();
                let notes = record.account().chain(doubts.note(doubts.has_drawings));
                remarks.extend(notes.map(|note| (Some(record.line()), note, false)));
                if let Err(fault) = take(&record) {
                    remarks.push(fault);
                    if !self.skips_faults {
                        break;
                    }
                }
            }
            Ok(remarks)
        })?
    }
}

/// The bytes of a Python iterator, which yields no empty block.
struct Blocks<'a> {
    blocks: &'a Py<PyIterator>,
    current: Cursor<Vec<u8>>,
}

impl Read for Blocks<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.current.position() == self.current.get_ref().len() as u64 {
            let next = Python::attach(|py| match self.blocks.bind(py).clone().next() {
                Some(block) => PyResult::Ok(block?.extract::<PyBackedBytes>()?.to_vec()),
                None => Ok(Vec::new()),
            });
            self.current = Cursor::new(next.map_err(io::Error::other)?);
        }
        self.current.read(buffer)
    }
}
